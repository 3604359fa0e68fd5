"""Playing a case: hear the docket, choose a plan, and take its next step."""

from collections.abc import Iterator

from minterm.bots.planner import Wish, cases, loose, wish
from minterm.bots.quarter import odds
from minterm.bots.quarter.charges import ANY
from minterm.bots.quarter.chores import Chores, search_for_a_plant
from minterm.bots.quarter.dice import see_through
from minterm.bots.quarter.drafts import Draft, article_of
from minterm.bots.quarter.plans import File, Plan, Planning
from minterm.bots.quarter.styles import EVERY_METHOD, Style
from minterm.gameplay.desk.views import CaseView, DeskView, TermsView

# An act with fewer links loses points.
LINKS_WANTED, FEW_LINKS = 2, 4
# Walking away before the plan is met brings a reprimand and no KPI, worth this much suspicion.
DISGRACE = 2.5


class CaseWorker:
    """Lasts for one case. `links_before` is how many the act had when it opened."""

    def __init__(self, style: Style, links_before: int) -> None:
        self._style, self._links_before = style, links_before
        self._last_seen: dict[str, CaseView] = {}
        self._chores = Chores()

    def wishes(self, view: DeskView) -> Iterator[Wish]:
        assert view.terms is not None
        self._last_seen |= {case.citizen.id: case for _, case in cases(view)}
        if view.action:
            yield from see_through(view, view.action, self._style)
            return
        yield from self._hear_the_docket(view)
        planning = Planning(view, view.terms, self._files_sent(view))
        plan = self._plan(planning)
        yield from self._links(planning, plan)
        if plan:
            yield from self._carry_out(planning, plan)
        elif view.quota_met:
            yield from self._chores.before_closing(view, planning.drafter)
        yield wish("submit")

    def _hear_the_docket(self, view: DeskView) -> Iterator[Wish]:
        """One slot stays free for paper."""
        for slot, case in cases(view):
            yield from (wish("confront", slot=slot, version=id) for id in case.versions_to_put)
        if view.slots.count(None) > 1 and not view.quota_met:
            yield from _call_the_next(view)

    def _files_sent(self, view: DeskView) -> list[File]:
        assert view.terms is not None
        has_forms = any(each.id == "blank-forms" for each in view.terms.keepsakes)
        files = []
        for case in filter(None, (self._last_seen.get(each.citizen) for each in view.cases)):
            papers = [article_of(piece) for piece in case.file if piece.secured]
            files.append(File(case, (*papers, *[ANY] * bool(has_forms and case.pressure))))
        return files

    def _plan(self, planning: Planning) -> Plan | None:
        """None if it is better to close the case, or to look for somebody else."""
        view, terms, style = planning.view, planning.terms, self._style
        if terms.staying:
            plan = None if terms.staying.arrests else planning.best(1, style.methods)
            return plan if plan and plan.worth + planning.staying_worth() > 0 else None
        worst = -_walking_away(terms) * planning.drafter.dread
        for methods in (style.methods, style.methods if style.is_clean else EVERY_METHOD):
            for people in range(view.quota - view.kpi, 0, -1):
                plan = planning.best(people, methods)
                if plan and (plan.worth > worst or terms.walking_away_arrests):
                    return plan
        return None

    def _links(self, planning: Planning, plan: Plan | None) -> Iterator[Wish]:
        """For somebody to charge, for a trial, for a linked pair, or for the act's score."""
        view, dread = planning.view, planning.drafter.dread
        drafts = plan.drafts if plan else ()
        is_short = len(drafts) < view.quota - view.kpi
        if is_short and (view.citizens or view.citizen_deck):
            yield from _call_the_next(view)
            yield from _make_room(view, drafts)
        worth = FEW_LINKS / 2 * (self._links_before + view.links < LINKS_WANTED and view.quota_met)
        has_pair = planning.chance(File(each.case, each.papers) for each in drafts) > 0
        if planning.wants_a_pair and not has_pair and not view.cases and view.links < 3:
            worth = planning.stake * (0.7 if "forge" in self._style.methods else 0.1)
        if is_short or (plan and planning.terms.links_owed):
            worth = min(DISGRACE, _walking_away(planning.terms)) * dread
        tries = planning.drafter.linking
        chosen = {each.slot for each in drafts}
        for slot, case in sorted(cases(view), key=lambda e: (e[0] in chosen, _difficulty(e[1]))):
            risk = odds.backfires(tries) + odds.hardening(4, case.citizen.resistance, tries)
            risk += planning.drafter.leniency
            if not case.links_exhausted and worth > risk * dread:
                yield wish("link", slot=slot)
                yield from _make_room(view, drafts, keep=slot)

    def _carry_out(self, planning: Planning, plan: Plan) -> Iterator[Wish]:
        """Finds come first, because the other papers are picked to go with them."""
        view = planning.view
        for draft in (each for each in plan.drafts if each.find):
            for source, card in loose(view):
                if card.material.owner == draft.case.citizen.id:
                    yield wish("attach", source=source, slot=draft.slot)
            yield wish("search", slot=draft.slot)
            yield from _make_room(view, plan.drafts)
        yield from search_for_a_plant(view, planning.drafter, plan.drafts)
        if planning.charge and view.material_deck and sum(len(d.forged) for d in plan.drafts) > 1:
            # The whole tray is seen before a paper is attached, since that cannot be undone.
            yield wish("take_material")
            yield from _make_room(view, plan.drafts)
        for draft in plan.drafts:
            false_first = sorted(draft.stitch, key=lambda n: not draft.case.file[n].falsified)
            yield from (wish("stitch", slot=draft.slot, piece=n) for n in false_first)
            if draft.forged:
                yield from _forge(planning, plan, draft)
        # A full file counts twice once its contact has gone, so the thinner goes first.
        for draft in sorted(plan.drafts, key=lambda each: len(each.papers)):
            yield wish("confess" if draft.confess else "hand_over", slot=draft.slot)


def _walking_away(terms: TermsView) -> float:
    """Its cost in suspicion, beyond that of missing the indictment, which a plan may do too."""
    missed = terms.indictment.suspicion if terms.indictment else 0
    return terms.walking_away - missed + (0 if terms.excused else DISGRACE)


def _difficulty(case: CaseView) -> int:
    return case.citizen.resistance + case.citizen.alibi


def _call_the_next(view: DeskView) -> Iterator[Wish]:
    by_ease = sorted(enumerate(view.citizens), key=lambda each: each[1].alibi + each[1].resistance)
    yield from (wish("take_citizen", index=index) for index, _ in by_ease)
    yield wish("take_citizen")


def _make_room(view: DeskView, drafts: tuple[Draft, ...], keep: int = -1) -> Iterator[Wish]:
    """On a full table, gives up a person or a paper that the plan can do without."""
    if None in view.slots:
        return
    owners = {each.case.citizen.id for each in drafts}
    spare = [(n, case) for n, case in cases(view) if case.citizen.id not in owners and n != keep]
    spare.sort(key=lambda each: (len(each[1].file), -_difficulty(each[1])))
    # The hardest go first, but one is kept in reserve for as long as there is paper to shelve.
    yield from (wish("release", slot=n) for n, case in spare[:-1] if not case.file)
    yield from (wish("release", slot=n) for n, c in loose(view) if c.material.owner not in owners)
    yield from (wish("release", slot=n) for n, _ in spare)


def _forge(planning: Planning, plan: Plan, draft: Draft) -> Iterator[Wish]:
    """Goes through the tray for a paper under the right article."""
    view, articles = planning.view, planning.articles_for(plan, draft)
    owners = {each.case.citizen.id for each in plan.drafts}

    lying = [(n, card.material) for n, card in loose(view) if card.material.owner not in owners]
    ways = [(paper, wish("attach", source=n, slot=draft.slot)) for n, paper in lying]
    ways += [(paper, wish("take_material", index=n)) for n, paper in enumerate(view.materials)]
    planted = 2 * ("luggage-labels" in planning.drafter.held)
    ways.sort(key=lambda way: -way[0].value - planted * bool(way[0].owner))
    yield from (way for paper, way in ways if paper.article in articles)
    yield wish("take_material")
    yield from _make_room(view, plan.drafts)
