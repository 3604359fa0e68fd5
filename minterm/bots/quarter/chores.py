"""Things that are done in a case only because a keepsake pays for them."""

from collections.abc import Iterator, Sequence

from minterm.bots.planner import Wish, cases, loose, wish
from minterm.bots.quarter.drafts import Draft, Drafter
from minterm.gameplay.desk.views import DeskView

# Roughly what each makes of somebody who is searched and let go, in reputation.
_FOR_A_RELEASE = {"tea-glass": 1, "jar-of-jam": 1.5, "collection-tin": 0.5}
_PLANTED = 2


class Chores:
    """Lasts for one case, since some keepsakes answer only once in it."""

    def __init__(self) -> None:
        self._used: set[str] = set()

    def before_closing(self, view: DeskView, drafter: Drafter) -> Iterator[Wish]:
        yield from self._remedies(view, drafter.held - self._used)
        yield from _send_home(view)
        reward = sum(_FOR_A_RELEASE.get(each, 0) for each in drafter.held) * drafter.coin
        for slot, case in cases(view):
            if reward > drafter.search_risk(case) * drafter.dread:
                yield wish("search", slot=slot)

    def _remedies(self, view: DeskView, unused: set[str]) -> Iterator[Wish]:
        for _, case in cases(view):
            papers = [each.material.id for each in case.file if each.provenance == "version"]
            if papers and "stove-tongs" in unused:
                self._used.add("stove-tongs")
                yield wish("burn", version=papers[0].removeprefix("version:"))
            if papers and "night-timetable" in unused:
                self._used.add("night-timetable")
                yield wish("warn", citizen=case.citizen.id)


def _send_home(view: DeskView) -> Iterator[Wish]:
    """A protector's keepsake answers a release by hand, and not the closing of the case."""
    assert view.terms is not None
    rules = " ".join(each.rule for each in view.terms.keepsakes if each.family == "protector")
    seated = {case.citizen.id for _, case in cases(view)}
    for slot, case in cases(view):
        is_paid_for = "on the table" in rules and not seated.isdisjoint(case.links)
        if is_paid_for or ("eleas" in rules and (case.searched or case.file)):
            yield wish("release", slot=slot)


def search_for_a_plant(view: DeskView, drafter: Drafter, drafts: Sequence[Draft]) -> Iterator[Wish]:
    """With the luggage labels, somebody else's find is the best paper to forge with."""
    has_a_find = any(card.material.owner for _, card in loose(view))
    if "luggage-labels" not in drafter.held or has_a_find or not any(d.forged for d in drafts):
        return
    chosen = {each.slot for each in drafts}
    for slot, case in cases(view):
        if slot not in chosen and drafter.search_risk(case) * drafter.dread < _PLANTED:
            yield wish("search", slot=slot)
