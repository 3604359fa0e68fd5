"""Confront somebody with a version that concerns them. No roll."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.cards import Provenance, paper_id
from minterm.rules.commands import Refusal
from minterm.rules.desk.play import Desk, DeskCommand
from minterm.rules.history import Confronted
from minterm.rules.mystery.april import burnt, pages_put
from minterm.rules.mystery.written import concerned_by
from minterm.rules.officer_and_city import Piece


def versions_to_put(desk: Desk, citizen: str) -> list[str]:
    """Those that concern a person, and that they have yet to answer."""
    waiting = (each.version for each in desk.state.notebook.versions if not each.confronted)
    theirs = [version for version in waiting if concerned_by(version) == citizen]
    gone = burnt(desk) if theirs else ()
    return [version for version in theirs if version not in gone]


def would_put_down_for_april(desk: Desk, citizen: str) -> bool:
    """Whether one more confronting would be the one that does it."""
    return pages_put(desk)[citizen] + 1 == desk.tuning.mystery.april_versions


@dataclass
class Confront(DeskCommand):
    """They answer, and the version goes into their file as true paper if there is room."""

    verb = "confront"
    slot: int
    version: str

    @classmethod
    def candidates(cls, desk: Desk) -> Iterable[Self]:
        for slot in desk.table.citizen_slots():
            yield from (cls(slot, each) for each in versions_to_put(desk, desk.citizen_in(slot)))

    def check(self, desk: Desk) -> Refusal | None:
        if refusal := desk.require_citizen(self.slot):
            return refusal
        citizen = desk.citizen_in(self.slot)
        if self.version not in versions_to_put(desk, citizen):
            return Refusal("nothing_to_put", {"citizen": citizen})
        return None

    def apply(self, desk: Desk) -> None:
        formed, file = desk.state.notebook.formed(self.version), desk.table.slots[self.slot].file
        assert formed is not None
        formed.confronted = True
        if has_room := len(file) < desk.tuning.table.file_places:
            file.append(Piece(paper_id(self.version), Provenance.VERSION))
        desk.add_event(Confronted(desk.citizen_in(self.slot), self.version, filed=has_room))
