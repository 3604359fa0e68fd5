"""The answer key: every member of a cell is pointed to by details that a player can meet."""

from collections.abc import Iterator

from minterm.storage.checks.citizen import IS_SPOKEN
from minterm.storage.checks.fields import texts
from minterm.storage.checks.folder import Clue, Folder
from minterm.storage.faults import Fault, Finding


def check_spoilers(folder: Folder) -> Iterator[Fault]:
    if folder.spoilers is None:
        return
    file = folder.path / "spoilers.toml"
    for id, citizen in folder.cast.items():
        if bool(citizen.cell) != bool(folder.spoilers.get(id)):
            yield Fault(file, id, "should have clues exactly if they are in a cell")
    for id, clues in folder.spoilers.items():
        for index, clue in enumerate(clues):
            yield from (Fault(file, *finding) for finding in _clue(folder, f"{id}[{index}]", clue))


def _clue(folder: Folder, place: str, clue: Clue) -> Iterator[Finding]:
    if len({detail.citizen for detail in clue.details}) < 2:
        yield place, "should compare details from two people or more"
    for detail in clue.details:
        where = f"{detail.field} of {detail.citizen}"
        if not folder.has_file(detail.citizen):
            yield place, f"names {detail.citizen}, who has no file"
        elif detail.field != "find.text" and not IS_SPOKEN.match(detail.field):
            yield place, f"relies on {where}, which a player does not meet at the table"
        elif citizen := folder.cast.get(detail.citizen):
            text = dict(texts(citizen)).get(detail.field, "")
            if detail.quote not in text:
                yield place, f'quotes "{detail.quote}", which is not in {where}'
