"""What a patron or a keepsake gives to use at the mine."""

import re
from collections.abc import Iterator

from minterm.rules.mincity.settlement import AIMED_GIFTS, COUNTED_GIFTS, MOST_GIVEN
from minterm.rules.quarter.triggers.written import MineFavour
from minterm.storage.checks.fields import fits, within
from minterm.storage.faults import Finding

LONGEST_LINE = 160


def favour_findings(id: str, favour: MineFavour | None) -> Iterator[Finding]:
    if favour is None:
        return
    if favour.gift in COUNTED_GIFTS:
        yield from within(f"{id}.mine.amount", favour.amount, 1, MOST_GIVEN)
    elif favour.amount:
        yield f"{id}.mine.amount", f"means nothing for the gift {favour.gift}"
    if not favour.says.strip():
        yield f"{id}.mine.says", "is empty"
    known = {"{name}"} if favour.gift in AIMED_GIFTS else set()
    for field in sorted(set(re.findall(r"\{[^{}]*\}", favour.says)) - known):
        yield f"{id}.mine.says", f"has {field}, which the gift {favour.gift} cannot fill in"
    yield from fits(f"{id}.mine.says", favour.says, LONGEST_LINE)
