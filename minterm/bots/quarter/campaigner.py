"""A bot for a whole campaign, which hands each scene to the part of it that plays such scenes."""

from collections.abc import Sequence
from itertools import chain
from random import Random
from typing import TYPE_CHECKING, cast

from minterm.bots.planner import first_offered
from minterm.bots.quarter.case_worker import CaseWorker
from minterm.bots.quarter.fine_print import choice_worth
from minterm.bots.quarter.halts import at_a_halt
from minterm.bots.quarter.reader import Reader
from minterm.bots.quarter.route import turning
from minterm.bots.quarter.styles import Style
from minterm.bots.townsman import sit_at_the_table
from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.views import DeskView
from minterm.gameplay.game import Offer
from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.views import QuarterView

if TYPE_CHECKING:
    from minterm.gameplay.views import View

_IN_THE_NOTEBOOK = ("pin", "warn", "burn")


class Campaigner:
    """It has the game for the labels of a story's choices, and for the notebook if it reads."""

    def __init__(self, game: QuarterGame, style: Style) -> None:
        self._game, self._style, self._random = game, style, Random(game.view.seed)
        self._reader = Reader(game) if style.reads else None
        self._workers: dict[tuple[int, int], CaseWorker] = {}
        self._links: dict[tuple[int, int], int] = {}

    def choose(self, view: "View", offers: Sequence[Offer]) -> Offer:
        assert view.mode == "quarter"
        if offers[0].verb == "move_on":
            return offers[0]
        if view.case:
            return self._in_a_case(view, view.case, offers)
        if view.mincity:
            return sit_at_the_table(view.mincity, offers)
        if view.scene == "map":
            return turning(view, offers, self._style)
        if view.halt:
            return first_offered(at_a_halt(view, view.halt, self._style), offers)
        return max(offers, key=lambda offer: self._promise(view, offer))

    def _in_a_case(self, view: QuarterView, case: DeskView, offers: Sequence[Offer]) -> Offer:
        stop = view.act, len(view.path)
        if stop not in self._workers:
            links = sum(count for (act, _), count in self._links.items() if act == view.act)
            self._workers = {stop: CaseWorker(self._style, links)}
        self._links[stop] = case.links
        pins = self._reader.wishes(case) if self._reader and not case.action else ()
        table = cast(DeskGame, self._game.inner)
        return next(
            offer
            for verb, args in chain(pins, self._workers[stop].wishes(case))
            for offer in (table.notebook_offers if verb in _IN_THE_NOTEBOOK else offers)
            if offer.verb == verb and offer.args == args
        )

    def _promise(self, view: QuarterView, offer: Offer) -> float:
        """Chance settles ties, so that no story holds it for ever."""
        label = self._game.label(offer) if view.story else ""
        return choice_worth(label, view) + self._random.random()
