"""The map screen: looking ahead, and taking a turning."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical

from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.views import NodeView
from minterm.ui.export.chart import Spot
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.keymap import binding, paging_keys
from minterm.ui.tui.quarter.campaign_screen import CampaignScreen
from minterm.ui.tui.quarter.keepsakes import KeepsakeRow
from minterm.ui.tui.quarter.map.act_map import ActMap
from minterm.ui.tui.quarter.map.cursor import along_floor, first_turning, on_floor
from minterm.ui.tui.quarter.map.folder import Folder
from minterm.ui.tui.quarter.map.margin import Districts, Legend
from minterm.ui.tui.quarter.map.node import MapNode
from minterm.ui.tui.quarter.map.opponent import OpponentCard
from minterm.ui.tui.quarter.map.read_ahead import read_ahead
from minterm.ui.tui.quarter.map.terms import Terms
from minterm.ui.tui.widgets.caption import Caption


def map_screen(app: BaseApp, game: QuarterGame) -> "MapScreen":
    """The map stays mounted while the player is at a stop, so that coming back is quick."""
    kept = app.kept(MapScreen)
    if kept and kept.game is game and kept.is_reusable:
        kept.catch_up()
        return kept
    return app.keep(MapScreen(game))


class MapScreen(CampaignScreen):
    CSS_PATH = "map.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.UP, "turn(-1)"),
        binding(Key.DOWN, "turn(1)"),
        binding(Key.NEXT, "turn(1)"),
        binding(Key.LEFT, "look(-1)"),
        binding(Key.RIGHT, "look(1)"),
        binding(Key.BACK, "come_back"),
        binding(Key.ENTER, "go"),
        binding(Key.READ_ON, "scroll_terms('pagedown')"),
        binding(Key.READ_BACK, "scroll_terms('pageup')"),
        *paging_keys("scroll_terms"),
    ]

    def __init__(self, game: QuarterGame) -> None:
        super().__init__(game)
        self.cursor = first_turning(game.view)
        self._made_for = (game.view.act, self.say, self.app.size)

    @property
    def node(self) -> NodeView:
        floor, place = self.cursor
        return self.game.view.floors[floor][place]

    @property
    def is_reusable(self) -> bool:
        """A screen that is put away hears of no new act, settings or size of window."""
        return self._made_for == (self.game.view.act, self.say, self.app.size)

    def compose_middle(self) -> ComposeResult:
        self.map = ActMap(self.game.view, self.cursor)
        self.terms, self.folder, self.opponent = Terms(), Folder(), OpponentCard()
        self.legend, self.keepsakes = Legend(), KeepsakeRow()
        self.districts, self.notice = Districts(), Caption(id="notice")
        yield self.map
        with Vertical(id="foot"):
            yield from (self.legend, self.districts, self.keepsakes, self.notice)
            yield Horizontal(self.terms, self.folder, self.opponent)

    def on_mount(self) -> None:
        self._show_held()
        self._describe()
        self.run_worker(read_ahead(self.say.edition))

    def on_resize(self, event: events.Resize) -> None:
        self.call_later(self._describe)  # once the screen has its new classes

    def catch_up(self) -> None:
        self.cursor = first_turning(self.game.view)
        self.map.show(self.game.view, self.cursor)
        self._describe()
        self.changed()

    def changed(self) -> None:
        self._show_held()
        super().changed()

    def own_hints(self) -> list[Hint]:
        return [
            self.hint(Key.DOWN, "turning", "↑↓"),
            self.hint(Key.RIGHT, "look", "←→"),
            self.hint(Key.ENTER, "go"),
        ]

    def standing_hints(self) -> list[Hint]:
        """The narrowest window has no room for one of them, and help matters more than the menu."""
        menu, help, quit = super().standing_hints()
        return [help, menu, quit]

    def action_turn(self, step: int) -> None:
        self.point_at(along_floor(self.game.view, self.cursor, step))

    def action_look(self, step: int) -> None:
        self.point_at(on_floor(self.game.view, self.cursor, self.cursor[0] + step))

    def action_come_back(self) -> None:
        self.point_at(on_floor(self.game.view, self.cursor, len(self.game.view.path)))

    def action_scroll_terms(self, where: str) -> None:
        self.terms.action_move(where)

    def action_go(self) -> None:
        floor, place = self.cursor
        if floor != len(self.game.view.path):
            self._describe(self.say("route.too_far" if self.node.open else "refusals.no_way"))
        elif refusal := self.game.do("go", node=place).refusal:
            self._describe(refusal.message)
        else:
            self.finish()

    def on_map_node_clicked(self, message: MapNode.Clicked) -> None:
        """The first click looks, and the second goes."""
        if message.spot == self.cursor:
            self.action_go()
        else:
            self.point_at(message.spot)

    def on_folder_clicked(self) -> None:
        self.action_open_file()

    def point_at(self, spot: Spot) -> None:
        self.cursor = spot
        self.map.point_at(self.game.view, spot)
        self._describe()

    def _show_held(self) -> None:
        self.folder.show(self.game.view)
        self.keepsakes.show(self.game.view)

    def _describe(self, notice: str = "") -> None:
        game, node = self.game, self.node
        self.notice.show(notice)
        self.notice.display, self.keepsakes.display = bool(notice), not notice
        self.districts.show_memory(game.view, game.figures()["case_most_memory"], node.district)
        on_a_card = node.opponent if self.has_class("-large") else None
        if on_a_card:
            self.opponent.show(on_a_card)
        self.opponent.display = on_a_card is not None
        self.legend.set_class(node.opponent is not None, "-opposed")
        self.folder.set_class(on_a_card is not None, "-covered")
        self.terms.show(game, node, with_opponent=on_a_card is None)
