"""Choosing whom to hand over in a case, and on what, with the indictment in mind."""

from collections.abc import Iterable, Sequence
from itertools import combinations, product
from typing import NamedTuple

from minterm.bots.planner import cases
from minterm.bots.quarter.charges import ANY, ARTICLES, Papers, chance_of, swapped
from minterm.bots.quarter.drafts import GRAVE, Draft, Drafter
from minterm.gameplay.desk.views import CaseView, DeskView, IndictmentView, TermsView

# The points that a missed indictment loses, and the worth of a choice of keepsake and a merit.
UNPROVED, KEEPSAKE, MERIT = 3, 2, 2
# Only the most promising are tried in pairs, unless the indictment is for a linked one.
SHORT_LIST = 3


class File(NamedTuple):
    case: CaseView
    papers: Papers


class Plan(NamedTuple):
    worth: float
    drafts: tuple[Draft, ...]


def indictment_worth(indictment: IndictmentView, coin: float, dread: float) -> float:
    """Between meeting it and missing it."""
    pay = MERIT if indictment.merit else indictment.pay * coin
    return pay + indictment.suspicion * dread + UNPROVED + KEEPSAKE


class Planning:
    """One look at the table. `sent` are the files already handed over in this case."""

    def __init__(self, view: DeskView, terms: TermsView, sent: Sequence[File]) -> None:
        self.view, self.terms, self.drafter, self._sent = view, terms, Drafter(view, terms), sent
        charge, coin, dread = terms.indictment, self.drafter.coin, self.drafter.dread
        self.charge = charge if charge and not charge.met else None
        self.stake = indictment_worth(self.charge, coin, dread) if self.charge else 0.0
        if self.charge and terms.opponent and terms.opponent.id == "rival":
            self.stake += 3 * coin

    def best(self, people: int, methods: frozenset[str]) -> Plan | None:
        """The best way to hand over so many."""
        drafts = [list(self.drafter.drafts(*each, methods)) for each in cases(self.view)]
        drafts = sorted(filter(None, drafts), key=lambda some: -max(d.worth for d in some))
        if people > 1 and not self.wants_a_pair:
            drafts = drafts[:SHORT_LIST]
        sets = (each for group in combinations(drafts, people) for each in product(*group))
        plans = (Plan(self._worth(each), each) for each in sets)
        return max(plans, key=lambda plan: plan.worth, default=None)

    @property
    def wants_a_pair(self) -> bool:
        return self.charge is not None and self.charge.pattern == "linked"

    def staying_worth(self) -> float:
        """Of one more person past the quota, apart from their file."""
        staying, drafter, opponent = self.terms.staying, self.drafter, self.terms.opponent
        assert staying is not None
        worth = staying.reputation * drafter.coin - staying.suspicion * drafter.dread
        if all(case.kpi for case in self.view.cases):
            worth += MERIT * ("honour-board" in drafter.held)
            worth -= GRAVE * drafter.dread * bool(opponent and opponent.id == "auditor")
        return worth

    def articles_for(self, plan: Plan, draft: Draft) -> list[str]:
        """Those under which the draft's next forged paper would serve the plan best."""
        if ANY not in draft.forged:
            return list(draft.forged)
        others = [File(each.case, each.papers) for each in plan.drafts if each is not draft]
        chances = {
            article: self.chance([*others, File(draft.case, swapped(draft.papers, ANY, article))])
            for article in ARTICLES
        }
        return [article for article in ARTICLES if chances[article] == max(chances.values())]

    def chance(self, planned: Iterable[File]) -> float:
        """That these files, with those sent, meet an indictment that is still open."""
        if self.charge is None:
            return 0
        files, asked = [*self._sent, *planned], (self.charge.articles, self.charge.papers)
        if not self.wants_a_pair:
            return chance_of(self.charge.pattern, *asked, tuple([each.papers for each in files]))
        pairs = ((a.papers, b.papers) for a, b in combinations(files, 2) if _linked(a, b))
        return max((chance_of("linked", *asked, pair) for pair in pairs), default=0)

    def _worth(self, drafts: Sequence[Draft]) -> float:
        chance = self.chance(File(each.case, each.papers) for each in drafts)
        return sum(each.worth for each in drafts) + chance * self.stake


def _linked(one: File, other: File) -> bool:
    return one.case.citizen.id in other.case.links or other.case.citizen.id in one.case.links
