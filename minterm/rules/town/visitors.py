"""Who comes to the desk, and receiving them. A visitor waits for ever, and blocks nothing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from minterm.rules.commands import Play, Refusal
from minterm.rules.desk.hand import require_reputation
from minterm.rules.desk.play import Desk, DeskCommand
from minterm.rules.desk.standing import gain_reputation, raise_suspicion, spend_reputation
from minterm.rules.history import Received, Visited
from minterm.rules.town.deeds import Done, is_due, is_noticed, sets_off
from minterm.rules.town.memos import kinds_sent
from minterm.rules.town.written import MemoKind, TableDeed


def visits(play: Play) -> list[tuple[Visited, str | None]]:
    """Everybody who has come, in order, with the answer that they were given."""
    answers = {event.visitor: event.answer for event in play.events_of(Received)}
    return [(event, answers.get(event.visitor)) for event in play.events_of(Visited)]


def waiting(play: Play) -> list[Visited]:
    return [visit for visit, answer in visits(play) if answer is None]


def _is_waiting(play: Play, visitor: str) -> bool:
    has_come = visitor in [event.visitor for event in play.events_of(Visited)]
    return has_come and visitor not in [event.visitor for event in play.events_of(Received)]


def bring_visitor(play: Play, deeds: Sequence[Done]) -> None:
    """Nobody comes twice, and no two come about the same person."""
    came = [visit for visit, _ in visits(play)]
    if not is_due(play, play.tuning.town.visitors_after, len(came)):
        deeds = [done for done in deeds if _is_first_remedy(play, done, came)]
    if not deeds:
        return
    written, chapters = play.scenario.visitors(), kinds_sent(play).count(MemoKind.STORY)
    yet_to_come = sorted(written.keys() - {visit.visitor for visit in came})
    for done in deeds:
        if any(visit.citizen == done.citizen for visit in came):
            continue
        fitting = [id for id in yet_to_come if sets_off(play, done, written[id], chapters)]
        if fitting and is_noticed(play, done, "visitors"):
            # One who belongs to Stroyev's story has few chances to come, and so gets more lots.
            lots = [id for id in fitting for _ in range(1 + written[id].after)]
            visitor = play.chance.pick("visitors", lots)
            play.add_event(Visited(visitor, done.citizen, cause=done.place))
            return


def _is_first_remedy(play: Play, done: Done, came: Iterable[Visited]) -> bool:
    """Warning and burning are done late, when everybody else who was due has come."""
    return done.deed in (TableDeed.WARNED, TableDeed.BURNED) and all(
        play.scenario.visitors()[visit.visitor].deed is not done.deed for visit in came
    )


@dataclass
class Receive(DeskCommand):
    verb = "receive"
    visitor: str
    answer: str

    @classmethod
    def candidates(cls, desk: Desk) -> Iterable[Self]:
        for id in (visit.visitor for visit in waiting(desk)):
            yield from (cls(id, answer) for answer in desk.scenario.visitors()[id].answers)

    def check(self, desk: Desk) -> Refusal | None:
        if not _is_waiting(desk, self.visitor):
            return Refusal("not_waiting")
        if (answer := desk.scenario.visitors()[self.visitor].answers.get(self.answer)) is None:
            return Refusal("no_such_answer")
        return require_reputation(desk, -answer.reputation)

    def apply(self, desk: Desk) -> None:
        answer = desk.scenario.visitors()[self.visitor].answers[self.answer]
        received = desk.add_event(Received(self.visitor, self.answer))
        if answer.reputation > 0:
            gain_reputation(desk, answer.reputation, "visitor", received)
        elif answer.reputation:
            spend_reputation(desk, -answer.reputation, "spent", received)
        raise_suspicion(desk, answer.suspicion, "visitor", received)
