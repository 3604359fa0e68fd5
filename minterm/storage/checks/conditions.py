"""The kits, and the wording of any other condition."""

from collections.abc import Iterator
from dataclasses import asdict

from minterm.rules.conditions import Condition, Kit
from minterm.storage.checks.adjustments import MOST_ADJUSTMENT, added_pair_findings
from minterm.storage.checks.cards import BAD_ID, ID, start_findings
from minterm.storage.checks.fields import blanks, within
from minterm.storage.checks.folder import Folder
from minterm.storage.faults import Fault, Finding

LONGEST_RULE, LONGEST_KIT_RULE = 90, 200


def check_kits(folder: Folder) -> Iterator[Fault]:
    for id, kit in (folder.read("kits.toml", dict[str, Kit]) or {}).items():
        if not ID.fullmatch(id):
            yield Fault(folder.path / "kits.toml", id, BAD_ID)
        findings = [
            *wording_findings(folder, id, kit, LONGEST_KIT_RULE),
            *_numbers(folder, id, kit),
            *start_findings(folder, f"{id}.start", kit.start),
        ]
        yield from (Fault(folder.path / "kits.toml", *finding) for finding in findings)


def wording_findings(
    folder: Folder, place: str, condition: Condition, longest: int = LONGEST_RULE
) -> Iterator[Finding]:
    yield from ((f"{place}.{field}", cause) for field, cause in blanks(condition))
    yield from folder.fits(f"{place}.rule", condition.rule, longest)


def _numbers(folder: Folder, id: str, kit: Kit) -> Iterator[Finding]:
    tuning = asdict(folder.tuning) if folder.tuning else None
    for section, amounts in kit.adjust.items():
        for name, amount in amounts.items():
            place = f"{id}.adjust.{section}.{name}"
            yield from within(place, amount, -MOST_ADJUSTMENT, MOST_ADJUSTMENT)
            if tuning and not isinstance(tuning.get(section, {}).get(name), int):
                yield place, "is not a number in tuning.toml"
    yield from added_pair_findings(id, kit)
