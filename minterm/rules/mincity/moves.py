"""What the player's commands in MinCity share: when each may be made, and at whom."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Self

from minterm.rules.commands import Command, Refusal
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.settlement import PLAYER, Phase

SAID = Refusal("already_said")


class Move(Command[Meeting]):
    phases: ClassVar[tuple[Phase, ...]]

    @classmethod
    def gate(cls, meeting: Meeting) -> Refusal | None:
        if not meeting.player_is_in:
            return Refusal("you_are_out")
        return None if meeting.settlement.phase in cls.phases else Refusal("wrong_phase")


@dataclass
class Aimed(Move):
    target: int

    @classmethod
    def candidates(cls, meeting: Meeting) -> Iterable[Self]:
        return map(cls, meeting.ledger.free)


class Word(Move):
    """It takes one of the few things that the player may say."""

    phases = (Phase.MORNING, Phase.EXILE)

    @classmethod
    def gate(cls, meeting: Meeting) -> Refusal | None:
        is_silent = not meeting.settlement.words_left
        return super().gate(meeting) or (Refusal("said_enough") if is_silent else None)


def somebody_else(meeting: Meeting, target: int) -> Refusal | None:
    if target not in meeting.ledger.free:
        return Refusal("not_free")
    return Refusal("not_yourself") if target == PLAYER else None
