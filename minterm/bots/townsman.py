"""A bot for a City seat in MinCity. It reports its findings, and votes with the majority."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from minterm.bots.planner import Wish, first_offered, wish
from minterm.gameplay.game import Offer

if TYPE_CHECKING:  # every command lists the bots, and few play MinCity
    from minterm.gameplay.mincity.views import MinCityView


def sit_at_the_table(view: "MinCityView", offers: Sequence[Offer]) -> Offer:
    return first_offered(_wishes(view), offers)


def _wishes(view: "MinCityView") -> Iterator[Wish]:
    found = {finding.target: finding.finding for finding in view.findings}
    against = Counter(stance.target for stance in view.stances if stance.against)
    against.update(vote.target for vote in view.votes if vote.round == view.round and vote.target)

    def guilt(seat: int) -> tuple[bool, bool, int]:
        is_known = found.get(seat) == "criminal" or view.seats[seat].caught
        return is_known, seat not in found, against[seat]

    suspects = sorted(range(1, len(view.seats)), key=guilt, reverse=True)
    known = [seat for seat in suspects if guilt(seat)[0]]
    yield wish("skip")
    if any(n and seat.claim == view.role != "resident" for n, seat in enumerate(view.seats)):
        yield wish("claim", role=view.role)
    for seat in known:
        yield from (wish(verb, target=seat) for verb in ("jail", "shoot"))
        if seat in found:
            yield wish("report", target=seat, finding="criminal")
    if view.seats[view.you].accused:
        yield wish("claim", role=view.role)
    detectives = [n for n, seat in enumerate(view.seats) if seat.claim == "oneil"]
    yield from (wish("shield", target=seat) for seat in (*detectives, view.you, *suspects[::-1]))
    for verb in ("check", "watch"):
        yield from (wish(verb, target=seat) for seat in suspects if seat not in found)
    if view.phase == "exile" or known:
        yield from (wish("vote", target=seat) for seat in suspects)
    yield from map(wish, ("sleep", "end_talk", "abstain"))
