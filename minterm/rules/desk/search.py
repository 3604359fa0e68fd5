"""Search: turn up a citizen's own find."""

from minterm.rules.cards import find_id
from minterm.rules.commands import Refusal
from minterm.rules.desk.action import ActionCard
from minterm.rules.desk.play import Desk
from minterm.rules.desk.speech import Own, say
from minterm.rules.desk.table import Attempt, Slot
from minterm.rules.dice import Needs
from minterm.rules.history import Found


class Search(ActionCard):
    verb = "search"

    def check(self, desk: Desk) -> Refusal | None:
        if refusal := desk.require_citizen(self.slot):
            return refusal
        if desk.person_in(self.slot).searched:
            return Refusal("already_found", {"citizen": desk.citizen_in(self.slot)})
        return desk.require_room()

    @staticmethod
    def needs(desk: Desk, attempt: Attempt) -> Needs:
        return Needs(desk.tuning.rolls.search, negative=desk.tuning.rolls.search_negative)

    @staticmethod
    def succeed(desk: Desk, attempt: Attempt, cause: int) -> None:
        turn_up(desk, attempt.citizen, cause)


def turn_up(desk: Desk, citizen: str, cause: int) -> None:
    find = find_id(citizen)
    desk.city.met[citizen].searched = True
    desk.table.place(Slot(material=find))
    say(desk, citizen, Own.SEARCH, desk.add_event(Found(citizen, find, cause=cause)))
