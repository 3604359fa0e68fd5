"""What the officer of a campaign brings to the table from a patron or a keepsake, to use once."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.commands import Refusal
from minterm.rules.mincity import events, talk
from minterm.rules.mincity.argument import can_bluff
from minterm.rules.mincity.moves import Move, somebody_else
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import GANG
from minterm.rules.mincity.settlement import AIMED_GIFTS, PLAYER, Favour, Gift, Phase


@dataclass
class UseFavour(Move):
    """It takes none of the things that the player may say. The table sees only what comes of it."""

    verb = "use_favour"
    phases = (Phase.MORNING, Phase.EXILE)
    favour: str
    target: int | None = None

    @classmethod
    def candidates(cls, meeting: Meeting) -> Iterable[Self]:
        for favour in meeting.favours:
            targets = meeting.ledger.free if favour.gift in AIMED_GIFTS else [None]
            yield from (cls(favour.id, target) for target in targets)

    def _held(self, meeting: Meeting) -> Favour | None:
        used = {each.favour for each in meeting.outlooks[PLAYER].favours_used}
        unused = (each for each in meeting.favours if each.id not in used)
        return next((each for each in unused if each.id == self.favour), None)

    def check(self, meeting: Meeting) -> Refusal | None:
        ledger = meeting.ledger
        if (favour := self._held(meeting)) is None:
            return Refusal("no_such_favour")
        if (favour.gift in AIMED_GIFTS) != (self.target is not None):
            return Refusal("unknown_move")
        if favour.gift is Gift.BLUFF and not _has_bluff_to_cover(meeting):
            return Refusal("no_bluff")
        if self.target is None:
            return None
        if favour.gift is Gift.GUARD:
            if self.target not in ledger.free:
                return Refusal("not_free")
            return Refusal("guarded") if ledger.is_guarded(self.target, ledger.round + 1) else None
        if favour.gift is Gift.QUESTION and self.target in ledger.claims:
            return Refusal("has_claimed")
        return somebody_else(meeting, self.target)

    def apply(self, meeting: Meeting) -> None:
        favour = self._held(meeting)
        assert favour is not None
        meeting.add_event(events.FavourUsed(PLAYER, favour.id, favour.gift, self.target))
        _GIFTS[favour.gift](meeting, favour, PLAYER if self.target is None else self.target)


def _has_bluff_to_cover(meeting: Meeting) -> bool:
    """One still to be made, or one made this morning, which may be checked before the exile."""
    ledger = meeting.ledger
    if PLAYER in ledger.bluffers or meeting.outlooks[PLAYER].is_covered:
        return False
    is_pending = not ledger.accused and any(said.bluff for said in ledger.today)
    return is_pending or can_bluff(meeting)


def _words(meeting: Meeting, favour: Favour, _: int) -> None:
    meeting.settlement.words_left += favour.amount


def _coins(meeting: Meeting, favour: Favour, seat: int) -> None:
    meeting.seats[seat].coins += favour.amount
    meeting.add_event(events.Funded(seat, favour.amount))


def _file(meeting: Meeting, _: Favour, target: int) -> None:
    meeting.add_event(events.FileRead(PLAYER, target, meeting.seats[target].role in GANG))


def _guard(meeting: Meeting, _: Favour, target: int) -> None:
    meeting.add_event(events.Guarded(target, meeting.settlement.round + 1))


def _question(meeting: Meeting, _: Favour, target: int) -> None:
    talk.demand_role(meeting, target)


def _bluff(meeting: Meeting, _: Favour, seat: int) -> None:
    meeting.add_event(events.Covered(seat))


_GIFTS: dict[Gift, Callable[[Meeting, Favour, int], None]] = {
    Gift.WORDS: _words,
    Gift.COINS: _coins,
    Gift.FILE: _file,
    Gift.GUARD: _guard,
    Gift.QUESTION: _question,
    Gift.BLUFF: _bluff,
}
