"""The files of keepsakes, opponents and indictments, and whether their words fit the screen."""

from collections.abc import Container, Iterator, Mapping

from minterm.rules.quarter.script import Indictment
from minterm.rules.quarter.triggers.written import Keepsake, Opponent
from minterm.storage.checks.cards import BAD_ID, ID
from minterm.storage.checks.fields import blanks, texts
from minterm.storage.checks.folder import Folder
from minterm.storage.checks.indictments import indictment_findings
from minterm.storage.checks.triggers import keepsake_findings, opponent_findings
from minterm.storage.faults import Fault, Finding

LONGEST = {"name": 20, "office": 24, "rule": 130, "text": 100, "says": 100}
# The game adds a sentence to say what it gives at the mine.
RULE_BESIDE_A_FAVOUR = 80
# An opponent is not confined to a card.
LONGEST_FOR_AN_OPPONENT = LONGEST | {"rule": 120, "text": 130}


def check_keepsakes(folder: Folder, patrons: Container[str] = ()) -> Iterator[Fault]:
    keepsakes = folder.read("quarter/keepsakes.toml", dict[str, Keepsake]) or {}
    opponents = folder.read("quarter/opponents.toml", dict[str, Opponent]) or {}
    indictments = folder.read("quarter/indictments.toml", dict[str, Indictment])
    cards = {*(folder.boosts or ()), *(folder.result_cards or ())}
    findings = {
        "keepsakes.toml": [*keepsake_findings(keepsakes, cards), *_words(folder, keepsakes)],
        "opponents.toml": [*opponent_findings(opponents, folder.art), *_words(folder, opponents)],
    }
    clashes = (id for id in keepsakes if id in patrons)
    findings["keepsakes.toml"] += ((id, "is already the id of a patron") for id in clashes)
    if indictments is not None:
        found = [*indictment_findings(indictments), *_words(folder, indictments)]
        findings["indictments.toml"] = found
    for name, found in findings.items():
        yield from (Fault(folder.path / "quarter" / name, *finding) for finding in found)


def _words(
    folder: Folder, rows: Mapping[str, Keepsake | Opponent | Indictment]
) -> Iterator[Finding]:
    yield from blanks(rows)
    for id, row in rows.items():
        if not ID.fullmatch(id):
            yield id, BAD_ID
        limits = LONGEST_FOR_AN_OPPONENT if isinstance(row, Opponent) else LONGEST
        if isinstance(row, Keepsake) and row.mine:
            limits = limits | {"rule": RULE_BESIDE_A_FAVOUR}
        for field, longest in limits.items():
            yield from folder.fits(f"{id}.{field}", getattr(row, field, None) or "", longest)
        for index, trigger in enumerate(getattr(row, "triggers", ())):
            for place, line in texts(trigger.says, f"{id}.triggers[{index}].says"):
                yield from folder.fits(place, line, LONGEST["says"])
