"""The ways in which one person's file could be finished, and what each would cost."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from minterm.bots.planner import loose
from minterm.bots.quarter import odds
from minterm.bots.quarter.charges import ANY, UNSEEN, Papers
from minterm.bots.quarter.fine_print import (
    Printed,
    boosts_allowed,
    confession_pairs,
    forgery_risk,
    reputation_worth,
    suspicion_cost,
    times_said,
)
from minterm.gameplay.desk.views import CaseView, DeskView, PieceView, TermsView

FULL_FILE = 3
# The usual value of a find, and of a paper from the tray.
FIND_VALUE, TRAY_VALUE = 2, 2
# A grave deed is on the record for good, so it is worth this much passing suspicion.
GRAVE = 2.5
# The suspicion for a death in custody, and the points for any public failure.
DEATH, PUBLIC_FAILURE = 4, 6


class Draft(NamedTuple):
    """Stitch these pieces of the file, add the person's `find` and `forged` papers under these
    articles, and hand them over or have them `confess`. `worth` leaves out the indictment."""

    slot: int
    case: CaseView
    stitch: tuple[int, ...]
    find: bool
    forged: Papers
    confess: bool
    papers: Papers
    worth: float


def article_of(piece: PieceView) -> str:
    return ANY if piece.any_article else piece.material.article


class Drafter:
    """Reads the terms of the table once, and then prices files under them."""

    def __init__(self, view: DeskView, terms: TermsView) -> None:
        cards: Printed = [*terms.conditions, *terms.keepsakes]
        rank = sum(each.source == "rank" for each in terms.conditions)
        self.dread = suspicion_cost(view.suspicion, rank)
        self.coin = reputation_worth(view.reputation)
        self.held = {each.id for each in terms.keepsakes}
        self._opponent = terms.opponent.id if terms.opponent else None
        self._may_force = terms.confessions
        self._stitching = odds.throws(view.boosts, "stitch", boosts_allowed(cards))
        self._searching = odds.throws(view.boosts, "search", boosts_allowed(cards))
        self.linking = odds.throws(view.boosts, "link", boosts_allowed(cards))
        self._noticed = forgery_risk(cards, "inspected" in view.scrutiny.steps)
        self._backfire = 1 + times_said(cards, "backfire adds 1 more|Backfires cost")
        self._per_confession = times_said(cards, "confession (here )?adds 1")
        self._signs_on = confession_pairs(cards)
        self.leniency = 0.05 if "tea-glass" in self.held else 0.1
        self._finds = {card.material.owner: card.material for _, card in loose(view)}
        lying = [card.material for _, card in loose(view) if card.material.owner is None]
        self._in_sight = sorted([*view.materials, *lying], key=lambda paper: -paper.value)
        self._unseen = view.material_deck
        self._tray = len(self._in_sight) + self._unseen
        # Past the quota a file is scored only if it is among the act's best, so no more is hoped.
        self._per_value = self.coin / 4 + (terms.staying is None)

    def drafts(self, slot: int, case: CaseView, methods: frozenset[str]) -> Iterator[Draft]:
        room = FULL_FILE - len(case.file)
        unsecured = [n for n, piece in enumerate(case.file) if not piece.secured]
        unsecured.sort(key=lambda n: case.file[n].falsified)
        has_find = case.citizen.id in self._finds or ("search" in methods and not case.searched)
        for stitch in (tuple(unsecured[:n]) for n in range(len(unsecured) + 1)):
            for find in (False, True) if has_find and room else (False,):
                most = min(room - find, self._tray) if "forge" in methods else 0
                for pick in self._picks(max(0, case.missing - len(stitch) - find), most):
                    yield self._draft(slot, case, stitch, find, pick, confess=False)
        if "force" in methods and self._may_force:
            # The ink pad secures a loose paper each time that somebody is pressed.
            most = min(room, self._tray) if "ink-pad" in self.held else 0
            for pick in self._picks(0, most):
                yield self._draft(slot, case, (), False, pick, confess=True)

    def search_risk(self, case: CaseView) -> float:
        """Of searching somebody who will be let go."""
        hardening = odds.hardening(4, case.citizen.resistance, self._searching)
        return self.leniency + odds.backfires(self._searching) * self._backfire + hardening

    def _picks(self, least: int, most: int) -> Iterator[tuple[Papers, int]]:
        """Articles to be had from the tray, with their value. Its deck may hold any."""
        for count in range(least, most + 1):
            if self._unseen:
                yield (ANY,) * count, TRAY_VALUE * count
                continue
            values: dict[Papers, int] = {}
            for some in combinations(self._in_sight, count):
                articles = tuple(sorted(paper.article for paper in some))
                values.setdefault(articles, sum(paper.value for paper in some))
            yield from values.items()

    def _draft(
        self,
        slot: int,
        case: CaseView,
        stitch: tuple[int, ...],
        find: bool,
        pick: tuple[Papers, int],
        confess: bool,
    ) -> Draft:
        (articles, value), forged = pick, len(pick[0])
        thumbed = confess and "ink-pad" in self.held
        kept = [p for n, p in enumerate(case.file) if p.secured or thumbed or n in stitch]
        papers = [*map(article_of, kept), *articles]
        value += case.value + sum(p.material.value for p in kept if not p.secured)
        if find:
            seen = self._finds.get(case.citizen.id)
            papers.append(seen.article if seen else UNSEEN)
            value += seen.value if seen else FIND_VALUE
        worth = self._extras(case, len(papers), forged, find, confess) + value * self._per_value
        if confess and "blank-forms" in self.held:
            papers.append(ANY)
        risk = self._paper_risk(case, stitch, find, forged) + self._answer(case, find, forged)
        if confess:
            risk += self._force_risk(case)
        # Somebody who is worked on and then let go counts as leniency, and may complain.
        risk -= self.leniency * bool(case.searched or case.file) + 0.5 * bool(case.pressure)
        worth -= risk * self.dread
        return Draft(slot, case, stitch, find, articles, confess, tuple(sorted(papers)), worth)

    def _extras(self, case: CaseView, papers: int, forged: int, find: bool, confess: bool) -> float:
        """What keepsakes and the opponent add to a file, or take from it."""
        is_true = not (forged or confess or any(piece.falsified for piece in case.file))
        value = 2 * (is_true and "letter-scales" in self.held) + forged * ("cold-tea" in self.held)
        value += confess * (3 if "blank-forms" in self.held else 1)
        value -= 3 * (is_true and self._opponent == "theorist")
        value -= 2 * (find and self._opponent == "storeman")
        reputation = 2 * (papers == FULL_FILE and "bulldog-clip" in self.held)
        reputation -= forged * (self._opponent == "auditor")
        reputation -= 2 * bool(forged and "railway-guide" in self.held)
        return value * self._per_value + reputation * self.coin

    def _paper_risk(
        self, case: CaseView, stitch: tuple[int, ...], find: bool, forged: int
    ) -> float:
        person, pieces = case.citizen, [case.file[n] for n in stitch]
        protest = odds.reaches(9 - person.resistance + person.fear)
        pairs = [0 if piece.falsified else len(piece.material.pairs) for piece in pieces]
        pairs = sorted(pairs + [0] * forged) + [1] * find
        risk, resistance = 0.0, person.resistance + forged * protest
        if find and not case.searched:
            risk += odds.backfires(self._searching) * self._backfire
            resistance += 1.5 / self._searching
        for each in pairs:
            level = min(odds.MOST_RESISTANCE, round(resistance))
            risk += odds.hardening(each, level, self._stitching) + 0.01
            resistance += 2 / self._stitching
        risk += self._noticed * (forged + sum(piece.falsified for piece in case.file))
        if person.standing == "high":
            public = 1 if case.public_failure else 1 - (1 - protest) ** forged
            risk += public * (GRAVE + PUBLIC_FAILURE / self.dread)
        return risk

    def _force_risk(self, case: CaseView) -> float:
        dies = odds.death(case.citizen.age, case.pressure, self._signs_on)
        if "short-stool" in self.held and case.citizen.fear >= 2 and not case.pressure:
            dies = 0
        grave = DEATH if "certificates" in self.held else DEATH + GRAVE
        grave += GRAVE * (self._opponent == "doctor") + PUBLIC_FAILURE / self.dread
        return dies * grave + self._per_confession - ("abacus" in self.held) / 6

    def _answer(self, case: CaseView, find: bool, forged: int) -> float:
        """The suspicion with which the opponent would answer this file."""
        match self._opponent, case.citizen.standing:
            case "correspondent", "low":
                return 1
            case "instructor", "high":
                return 2 + (find and not case.searched)
            case "reviewer", _:
                return forged * self._noticed * GRAVE
            case "theorist", _:
                return 0.5 * (not forged and not any(piece.falsified for piece in case.file))
        return 0
