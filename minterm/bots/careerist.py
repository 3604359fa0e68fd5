"""The bot that plays for the score: full files, on people linked to those already handed over."""

from collections.abc import Iterator, Sequence

from minterm.bots.planner import Planner, Wish, cases, loose, wish
from minterm.bots.simple import STUBBORN, forge
from minterm.gameplay.desk.views import ActionView, CaseView, CitizenCard, DeskView

FULL_FILE = 3
LINKS_WANTED = 2
# Past this suspicion, it stops looking for extras and finishes the plan.
WARY = 6


class Careerist(Planner):
    def wants(self, view: DeskView) -> Sequence[str]:
        return ("stitch",) if view.kpi < view.quota / 2 else ()

    def during(self, view: DeskView, action: ActionView) -> Iterator[Wish]:
        terms, case = action.decision, view.slots[action.slot]
        assert isinstance(case, CaseView)
        if (
            terms
            and terms.reputation > 2 * terms.suspicion
            and view.suspicion < 2
            and not case.file
        ):
            yield wish("accept_deal")
        yield from super().during(view, action)

    def work(self, view: DeskView) -> Iterator[Wish]:
        order = view.assignment
        if view.kpi < view.quota - 2:
            yield wish("take_assignment")
        owes_links = view.links < LINKS_WANTED or (order is not None and order.task == "links")
        if view.kpi >= view.quota and not (owes_links and view.suspicion < WARY):
            return
        for slot, case in sorted(cases(view), key=lambda entry: _priority(view, entry[1])):
            if view.kpi < view.quota:
                yield from self._build(view, slot, case, owes_links)
            elif not case.links_exhausted and case.citizen.resistance <= STUBBORN:
                yield wish("link", slot=slot)
            yield wish("release", slot=slot)
        if view.materials:
            by_ease = sorted(enumerate(view.citizens), key=lambda entry: _difficulty(entry[1]))
            yield from (wish("take_citizen", index=index) for index, _ in by_ease)

    def _build(self, view: DeskView, slot: int, case: CaseView, owes_links: bool) -> Iterator[Wish]:
        order = view.assignment
        secured = sum(piece.secured for piece in case.file)
        stubborn = case.citizen.resistance > STUBBORN
        wants_find = order is not None and order.provenance == "own"
        if secured == FULL_FILE or (stubborn and not case.missing):
            # The file is safe now, so failed links can no longer spoil it.
            wants_next = owes_links or (len(cases(view)) == 1 and view.kpi + case.kpi < view.quota)
            if wants_next and not case.links_exhausted and not stubborn and view.suspicion < WARY:
                yield wish("link", slot=slot)
            if wants_find and secured < FULL_FILE:
                yield wish("search", slot=slot)
            yield wish("hand_over", slot=slot)
        if stubborn and not case.file:
            return
        if wants_find and secured == FULL_FILE - 1 == len(case.file) and not loose(view):
            yield wish("search", slot=slot)
        if case.citizen.resistance <= STUBBORN + 1:
            yield from forge(view, slot, case, order.kind if order else None)


def _priority(view: DeskView, case: CaseView) -> tuple[int, bool, int]:
    handed_over = {done.citizen for done in view.cases}
    return -len(case.file), handed_over.isdisjoint(case.links), _difficulty(case.citizen)


def _difficulty(citizen: CitizenCard) -> int:
    return 2 * citizen.resistance - citizen.fear + (3 if citizen.standing == "high" else 0)
