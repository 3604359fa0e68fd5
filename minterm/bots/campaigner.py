"""Bots for the Quarter. Three use one method and a random route; the careerist chooses both."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from minterm.bots.planner import Planner, Wish, cases, first_offered, wish
from minterm.bots.simple import Brute, Forger, Honest
from minterm.bots.townsman import sit_at_the_table
from minterm.gameplay.desk.views import DeskView, DiceCard
from minterm.gameplay.game import Offer
from minterm.gameplay.quarter.views import HaltView, NodeView, QuarterView

# With more than this against them, nobody takes on an extra case.
SAFE_SUSPICION = 5


class _CaseWorker(Planner):
    """Plays a case by its own method where that is allowed, and otherwise by any that works."""

    def __init__(self, method: Planner) -> None:
        self._methods = method, Honest(), Forger(), Brute()

    def work(self, view: DeskView) -> Iterator[Wish]:
        assert view.terms is not None
        if view.kpi >= view.quota:
            return
        if view.terms.links_owed:
            yield from (wish("link", slot=slot) for slot, _ in cases(view))
        # Nobody is let go while the quota might still depend on them.
        can_spare = len(view.citizens) + view.citizen_deck >= view.quota - view.kpi
        for method in self._methods:
            if _is_open_to(method, view):
                yield from (each for each in method.work(view) if can_spare or each[0] != "release")
                yield wish("take_citizen")


def _is_open_to(method: Planner, view: DeskView) -> bool:
    if isinstance(method, Forger):
        return bool(view.materials or view.material_deck)
    return not isinstance(method, Brute) or bool(view.terms and view.terms.confessions)


class Campaigner:
    def __init__(self, seed: int, method: Planner) -> None:
        self._random = Random(seed)
        self._method = method

    def choose(self, view: QuarterView, offers: Sequence[Offer]) -> Offer:
        if offers[0].verb == "move_on":
            return offers[0]
        if view.case:
            return _CaseWorker(self.method(view)).choose(view.case, offers)
        if view.mincity:
            return sit_at_the_table(view.mincity, offers)
        if view.scene == "map":
            return self.turning(view, offers)
        # A story's terms are in its prose, which no bot reads.
        return first_offered(self._at(view, view.halt), offers) if view.halt else self._any(offers)

    def method(self, view: QuarterView) -> Planner:
        return self._method

    def turning(self, view: QuarterView, offers: Sequence[Offer]) -> Offer:
        return self._any(offers)

    def _any(self, offers: Sequence[Offer]) -> Offer:
        return offers[int(self._random.random() * len(offers))]

    def _at(self, view: QuarterView, halt: HaltView) -> Iterator[Wish]:
        by_worth = sorted(range(len(halt.cards)), key=lambda index: -_worth(halt.cards[index]))
        yield from (wish("take_card", index=index) for index in by_worth)
        yield from (wish("buy", index=index) for index in by_worth if _worth(halt.cards[index]) > 1)
        if view.suspicion <= SAFE_SUSPICION:
            yield wish("lift", index=0)
        yield wish("lift")
        yield from (wish("upgrade", index=index) for index in range(len(view.boosts)))
        yield wish("copy", index=0)
        yield wish("leave")


def _worth(card: DiceCard) -> int:
    lasts = {"permanent": 2, "resting": 1}.get(card.wear, 0)
    return lasts * sum({"stitch": 2, "search": 1}.get(action, 0) for action in set(card.actions))


class Careerist(Campaigner):
    """Takes the cheapest route that fills the plan, and forges only where it goes unnoticed."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed, Honest())

    def method(self, view: QuarterView) -> Planner:
        assert view.case is not None
        assert view.case.terms is not None
        terms = view.case.terms
        in_force = {condition.id for condition in view.conditions}
        is_watched = bool(in_force & {"inspector", "hill", "files", "stocktaking"})
        is_safe = terms.district == "pits" and not is_watched and terms.memory < 2
        return Forger() if is_safe else Honest()

    def turning(self, view: QuarterView, offers: Sequence[Offer]) -> Offer:
        @cache
        def cost(floor: int, place: int, owed: int) -> float:
            """In suspicion, roughly, from this node to the end of the act."""
            node = view.floors[floor][place]
            owed = max(0, owed - node.quota)
            onward = [cost(floor + 1, onto, owed) for onto in node.next]
            return _risk(view, node) + min(onward, default=owed)

        owed = view.plan - view.kpi
        return min(offers, key=lambda offer: cost(len(view.path), offer.args["node"], owed))


def _risk(view: QuarterView, node: NodeView) -> float:
    if node.district is None:
        return 0.2 if node.kind == "unknown" else 0.0
    trial = node.trial.id if node.trial else ""
    hardship = {"inspector": 0.4, "bare-desk": 0.4, "group-case": 0.3}
    ease = 0.2 if node.district in ("boom", "pits") else 0.0
    ease -= 0.05 * view.districts[node.district].memory
    return node.quota * (0.5 + hardship.get(trial, 0.1 if trial else 0.0) - ease)
