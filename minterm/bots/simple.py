"""The random bot, and the three that each know one way to a KPI."""

from collections.abc import Iterator, Sequence
from random import Random

from minterm.bots.planner import Planner, Wish, cases, loose, wish
from minterm.gameplay.desk.views import CaseView, DeskView
from minterm.gameplay.game import Offer

# Past this resistance a forged paper needs 11 or 12, and a fresh citizen is the better bet.
STUBBORN = 4


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def choose(self, view: object, offers: Sequence[Offer]) -> Offer:
        return offers[int(self._random.random() * len(offers))]


class Honest(Planner):
    """Hands over only people whose own find is enough, and lets the others go."""

    def wants(self, view: DeskView) -> Sequence[str]:
        return ("search", "stitch") if view.kpi < view.quota / 2 else ()

    def work(self, view: DeskView) -> Iterator[Wish]:
        if view.kpi >= view.quota:
            return
        for slot, case in cases(view):
            if case.citizen.alibi > 1:
                yield wish("release", slot=slot)
            yield wish("hand_over", slot=slot)
            yield wish("stitch", slot=slot, piece=0)
            yield from (wish("attach", source=source, slot=slot) for source, _ in loose(view))
            yield wish("search", slot=slot)
        by_promise = sorted(enumerate(view.citizens), key=lambda c: (c[1].alibi, c[1].resistance))
        yield from (wish("take_citizen", index=index) for index, _ in by_promise)


class Forger(Planner):
    """Gives whoever will resist least just enough paper from the tray."""

    def work(self, view: DeskView) -> Iterator[Wish]:
        if view.kpi >= view.quota:
            return
        for slot, case in cases(view):
            yield wish("hand_over", slot=slot)
            if case.citizen.resistance > STUBBORN:
                yield wish("release", slot=slot)
            yield from forge(view, slot, case)
        if view.materials:
            by_ease = sorted(enumerate(view.citizens), key=lambda c: c[1].alibi + c[1].resistance)
            yield from (wish("take_citizen", index=index) for index, _ in by_ease)


class Brute(Planner):
    """Takes whoever is next, and presses until they sign."""

    def work(self, view: DeskView) -> Iterator[Wish]:
        if view.kpi < view.quota:
            yield from (wish("confess", slot=slot) for slot, _ in cases(view))
            yield wish("take_citizen", index=0)


def forge(view: DeskView, slot: int, case: CaseView, kind: str | None = None) -> Iterator[Wish]:
    """A step towards one more secured piece: of `kind` if possible, else the most valuable."""
    yield from (wish("stitch", slot=slot, piece=piece) for piece in range(len(case.file)))
    yield from (wish("attach", source=source, slot=slot) for source, _ in loose(view))
    by_worth = sorted(enumerate(view.materials), key=lambda m: (m[1].kind != kind, -m[1].value))
    yield from (wish("take_material", index=index) for index, _ in by_worth)
    yield wish("take_material")
    yield wish("release", slot=slot)
