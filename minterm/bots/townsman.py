"""A bot for a City seat in MinCity. It reports its findings, argues from the ledger without
bluffing, rallies the table behind its vote, and uses its favours."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from minterm.bots.planner import Wish, first_offered, wish
from minterm.gameplay.game import Offer

if TYPE_CHECKING:  # every command lists the bots, and few play MinCity
    from minterm.gameplay.mincity.views import MinCityView

# What each true reason says of somebody, in accusations by others.
_WEIGHTS = {
    **dict.fromkeys(("betrayed", "impostor", "slander"), 8),
    "named": 5,
    "went_out": 3,
    **dict.fromkeys(("sided", "sheltered", "rival", "bluffed"), 2),
    **dict.fromkeys(("hounded", "silenced", "baseless"), 1),
    **dict.fromkeys(("hunted", "targeted", "uncharged"), -1),
    "unrivalled": -4,
    "cleared": -4,
}
# As weights: somebody known to be in the gang or outside it, and a case worth making aloud.
_PROOF, _A_CASE = 100, 2


def sit_at_the_table(view: "MinCityView", offers: Sequence[Offer]) -> Offer:
    townsman = _Townsman(view, offers)
    return first_offered(townsman.wishes(), townsman.offers)


class _Townsman:
    def __init__(self, view: "MinCityView", offers: Sequence[Offer]) -> None:
        self.view = view
        self.found = {finding.target: finding.finding for finding in view.findings}
        # It speaks once a day for or against each person, to have words left for a rally.
        said = {
            ("accuse" if s.against else "defend", s.target)
            for s in view.stances
            if s.seat == view.you
        }
        self.offers = [o for o in offers if (o.verb, o.args.get("target")) not in said]
        self.facts = [
            offer
            for offer in self.offers
            if offer.args.get("ground") in _WEIGHTS and not offer.args.get("bluff")
        ]
        others = [n for n, seat in enumerate(view.seats) if n != view.you and seat.state == "free"]
        self.guilt = self._guilt(others)
        self.suspects = sorted(others, key=lambda seat: -self.guilt[seat])
        self.known = [seat for seat in self.suspects if self.guilt[seat] > _PROOF / 2]
        self.unsure = [seat for seat in self.suspects if abs(self.guilt[seat]) < _PROOF / 2]
        self.detectives = [n for n in others if view.seats[n].claim == "oneil"]

    def _guilt(self, others: list[int]) -> Counter[int]:
        view = self.view
        guilt = Counter(stance.target for stance in view.stances if stance.against)
        guilt.update(vote.target for vote in view.votes if vote.round == view.round and vote.target)
        for offer in self.facts:
            guilt[offer.args["target"]] += _WEIGHTS[offer.args["ground"]]
        for n in others:
            seat, finding = view.seats[n], self.found.get(n)
            if seat.vouched or seat.in_gang is False:
                guilt[n] -= _PROOF
            elif seat.in_gang or seat.caught or finding == "criminal":
                guilt[n] += _PROOF
            elif finding and finding != "out":
                guilt[n] -= _PROOF // 10
        return guilt

    def wishes(self) -> Iterator[Wish]:
        view = self.view
        yield wish("skip")
        yield from self._favours()
        if any(n and seat.claim == view.role != "resident" for n, seat in enumerate(view.seats)):
            yield wish("claim", role=view.role)
        for seat in self.known:
            yield from (wish(verb, target=seat) for verb in ("jail", "shoot"))
            if self.found.get(seat) == "criminal":
                yield wish("report", target=seat, finding="criminal")
        if view.seats[view.you].accused:
            yield wish("claim", role=view.role)
            yield from self._facts("defend", view.you)
        yield from self._arguments()
        if view.silence_warning:
            yield from (wish("ask", target=seat) for seat in self.suspects)
        wards = (*self.detectives, view.you, *self.suspects[::-1])
        yield from (wish("shield", target=n) for n in wards if not view.seats[n].guarded)
        for verb in ("check", "watch"):
            yield from (wish(verb, target=seat) for seat in self.unsure if seat not in self.found)
        rallied = view.seats[view.you].leans if view.seats[view.you].pledged else None
        if rallied is not None:
            yield wish("vote", target=rallied)
        if view.phase == "exile" or self.known:
            yield from (wish("vote", target=seat) for seat in (*self.known, *self.unsure))
        yield from map(wish, ("sleep", "end_talk", "abstain"))

    def _arguments(self) -> Iterator[Wish]:
        """Against the chief suspect, if there is a case, and for anybody cleared who is accused."""
        seats, is_exile = self.view.seats, self.view.phase == "exile"
        among = [seat for seat in self.suspects if seats[seat].accused or not is_exile]
        for chief in among[:1]:
            facts = self._facts("accuse", chief)
            if chief in self.known or (facts and self.guilt[chief] >= _A_CASE):
                yield from [] if is_exile else facts or [wish("accuse", target=chief)]
                yield wish("rally", target=chief)
        under_fire = {stance.target for stance in self.view.stances if stance.against}
        for seat in among[::-1]:
            if seat in under_fire and self.guilt[seat] < 0:
                yield from self._facts("defend", seat)

    def _facts(self, verb: str, target: int) -> list[Wish]:
        about = (offer for offer in self.facts if offer.args["target"] == target)
        return [wish(verb, **offer.args) for offer in about if offer.verb == verb]

    def _favours(self) -> Iterator[Wish]:
        """It never bluffs, so it leaves that one."""
        view = self.view
        aims = {
            "file": [] if self.known else self.unsure,
            "question": [seat for seat in self.unsure if view.seats[seat].accused],
            "guard": [*self.detectives, *([view.you] if view.seats[view.you].claim else [])],
        }
        is_wanted = {"coins": True, "words": bool(self.known) and not view.words_left}
        for favour in view.favours:
            if is_wanted.get(favour.gift):
                yield wish("use_favour", favour=favour.id)
            for seat in aims.get(favour.gift, ()):
                yield wish("use_favour", favour=favour.id, target=seat)
