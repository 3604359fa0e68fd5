"""The zones of the table, arranged. It passes each its piece of the view, and makes no moves."""

from collections.abc import Collection
from functools import cached_property
from typing import Any

from textual.app import ComposeResult
from textual.containers import Container
from textual.geometry import Offset, Region

from minterm.ui.shared.desk.articles import articles_in
from minterm.ui.shared.desk.case_terms import marked
from minterm.ui.shared.desk.model import DeskModel
from minterm.ui.shared.desk.roller import Roller
from minterm.ui.shared.desk.scene import Beat
from minterm.ui.shared.desk.spots import Spot
from minterm.ui.tui.desk.actions import Actions
from minterm.ui.tui.desk.blotter import Blotter
from minterm.ui.tui.desk.centre import Centre
from minterm.ui.tui.desk.dossier_text import stamp_of
from minterm.ui.tui.desk.hand import Hand
from minterm.ui.tui.desk.market import Market
from minterm.ui.tui.desk.piles import Piles
from minterm.ui.tui.desk.place import Place
from minterm.ui.tui.desk.slots import Slots
from minterm.ui.tui.desk.standing import Standing
from minterm.ui.tui.desk.statement import Statement, scene_text, statement_text
from minterm.ui.tui.desk.top_edge import TopEdge
from minterm.ui.tui.widgets.cached_lines import CachedLines


class Table(Container, CachedLines):
    def __init__(self) -> None:
        super().__init__(id="table")
        self.top_edge, self.blotter, self.market = TopEdge(), Blotter(), Market()
        self.centre, self.standing, self.hand, self.piles = Centre(), Standing(), Hand(), Piles()
        self.statement = Statement()
        zones = self.centre, self.standing, self.hand, self.piles, self.statement
        self.middle = Container(*zones, id="middle")
        self.slots, self.actions = Slots(), Actions()

    def compose(self) -> ComposeResult:
        yield self.top_edge
        yield self.blotter
        yield self.market
        yield self.middle
        yield self.slots
        yield self.actions

    @cached_property
    def places(self) -> dict[Spot, Place[Any]]:
        return {place.spot: place for place in self.query(Place)}

    def regions(self) -> dict[Spot, Region]:
        """A smaller window may have put away the place that has the cursor."""
        places = self.places.items()
        return {spot: place.region for spot, place in places if place.display or place.has_cursor}

    def spot_at(self, pointer: Offset) -> Spot | None:
        regions = self.regions().items()
        return next((spot for spot, region in regions if region.contains_point(pointer)), None)

    def deal(self, model: DeskModel, fired: Collection[str] = ()) -> None:
        """Give each card its piece of the view. Before mounting, that saves styling it twice."""
        say, view = model.say, model.view
        self.top_edge.show(say, view)
        self.set_class(view.terms is not None, "-case")
        self.set_class(bool(view.terms and view.terms.opponent), "-opposed")
        self.blotter.show(say, view.terms, fired)
        self.market.show(say, view)
        self.standing.show(say, view, fired)
        self.piles.show(say, view)
        slots = list(view.slots)
        if (scene := model.scene) and scene.beat < Beat.EMPTY_SLOT:
            slots[scene.slot] = scene.case
        self.slots.show(say, slots, articles_in(view.terms), marked(view.terms))
        self.actions.show(say, {offer.verb for offer in model.game.offers})

    def show(
        self, model: DeskModel, roller: Roller, targets: Collection[Spot], fired: Collection[str]
    ) -> None:
        """The keepsakes that have `fired`, and the opponent if they have, are lit."""
        self.deal(model, fired)
        for spot, place in self.places.items():
            place.has_cursor, place.is_target = spot == model.cursor, spot in targets
        self._show_roll(model, roller)
        self.centre.show(model)
        is_rolling = self.middle.has_class("-rolling")
        case, scene = (None, None) if is_rolling else (model.testifying, model.scene)
        self.statement.display = bool(case or scene)
        if scene:
            self.statement.show(scene_text(model.say, scene))
        elif case:
            details = model.marked_in(case.citizen.id, case.statement)
            text = statement_text(model.say, case, details)
            self.statement.show(text._replace(stamp=stamp_of(model, case.citizen, text.stamp)))

    def _show_roll(self, model: DeskModel, roller: Roller) -> None:
        view = roller.landed or model.view
        action = view.action
        # A plea, a deal or a confession is put as a question before any dice come out.
        is_asking = action and not action.dice and (action.decision or action.action == "confess")
        is_rolling = action is not None and not is_asking
        for zone in (self.middle, self.slots, self.actions):  # and so the market is not redrawn
            zone.set_class(is_rolling, "-rolling")
        if not is_rolling:
            self.hand.highlighted = None
            return
        self.hand.show_cards(model, view, is_waiting=roller.pause is None)
        frame = model.game.commands * 10 + roller.tumbling if roller.tumbling else None
        self.centre.tray.show(model.say, view, frame, self.hand.highlighted is None)
