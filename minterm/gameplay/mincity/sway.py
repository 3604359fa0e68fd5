"""Whether a vote would have gone otherwise if the player had said nothing."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from minterm.rules.mincity.events import Exiled, Indicted, Spared, Voted
from minterm.rules.mincity.hindsight import SWAYED, unargued_target
from minterm.rules.mincity.votes import ACCUSED

Result = Indicted | Exiled | Spared


class Sway(NamedTuple):
    """The `voters` whom the player's words moved. But for them, those in `condemned` would not
    have been accused or exiled, and those in `saved` would. Those `by_lot` were level for a
    place among the accused, so luck had the last word on them."""

    voters: tuple[int, ...]
    condemned: tuple[int, ...]
    saved: tuple[int, ...]
    by_lot: tuple[int, ...] = ()

    @property
    def outright(self) -> "Sway":
        """Only what owed nothing to the lot."""
        condemned, saved = (
            tuple(seat for seat in seats if seat not in self.by_lot)
            for seats in (self.condemned, self.saved)
        )
        return Sway(self.voters, condemned, saved)

    @property
    def turned(self) -> bool:
        return bool(self.condemned or self.saved)


def sway_of(votes: Sequence[Voted], result: Result) -> Sway:
    """What came of the votes that went the way that the player argued."""
    return _owed_to([vote for vote in votes if vote.ground in SWAYED], votes, result)


def cost_of(votes: Sequence[Voted], result: Result) -> Sway:
    """What came of those that the player's words drove the other way."""
    return _owed_to([vote for vote in votes if vote.backfired], votes, result)


def _owed_to(some: Sequence[Voted], votes: Sequence[Voted], result: Result) -> Sway:
    """Votes won and votes lost may cancel out, and then neither has done anything."""
    alone, in_all = _without(some, votes, result), _without(votes, votes, result)
    return Sway(
        alone.voters,
        tuple(seat for seat in alone.condemned if seat in in_all.condemned),
        tuple(seat for seat in alone.saved if seat in in_all.saved),
        _level(votes, result),
    )


def _level(votes: Sequence[Voted], result: Result) -> tuple[int, ...]:
    """Those between whom a lot was drawn."""
    if not isinstance(result, Indicted):
        return ()
    sure, possible = placed(Counter(v.target for v in votes if v.target is not None), ACCUSED)
    return tuple(seat for seat in possible if seat not in sure)


def placed(tally: Counter[int], places: int) -> tuple[list[int], list[int]]:
    """Who is sure of one of the first `places`, and who is at least level for one."""
    sure = [s for s, n in tally.items() if sum(m >= n for m in tally.values()) <= places]
    return sure, [s for s, n in tally.items() if sum(m > n for m in tally.values()) < places]


def chosen_by(result: Result) -> Sequence[int]:
    """Whom a poll accused or exiled."""
    if isinstance(result, Indicted):
        return result.seats
    return (result.seat,) if isinstance(result, Exiled) else ()


def _without(moved: Sequence[Voted], votes: Sequence[Voted], result: Result) -> Sway:
    """The player's own vote stands. What would have been left to the lot is not counted."""
    targets = (unargued_target(vote) if vote in moved else vote.target for vote in votes)
    unswayed = Counter(target for target in targets if target is not None)
    sure, possible = placed(unswayed, ACCUSED if isinstance(result, Indicted) else 1)
    if not isinstance(result, Indicted):  # a tie exiles nobody
        possible = sure
    chosen = chosen_by(result)
    return Sway(
        tuple(vote.seat for vote in moved),
        tuple(seat for seat in chosen if seat not in possible),
        tuple(seat for seat in sure if seat not in chosen),
    )
