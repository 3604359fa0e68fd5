"""The screens of each mode. A mode's package is imported only when it is played."""

from importlib import import_module

from textual.screen import Screen

from minterm.gameplay.game import AnyGame
from minterm.gameplay.store import GameStore
from minterm.ui.shared.lessons import Tutor
from minterm.ui.stagehand import scene_for
from minterm.ui.tui.game_screen import GameScreen

# Each has `screen_for(game, tutor)`, which returns the screen that its game needs now.
MODULES: dict[str, str] = {
    "desk": "minterm.ui.tui.desk.screen",
    "inquiry": "minterm.ui.tui.inquiry.screen",
    "mincity": "minterm.ui.tui.mincity.screen",
}


def screen_for(game: AnyGame, store: GameStore, animate: bool) -> Screen[None]:
    if game.view.mode in ("desk", "quarter") and game.over:
        from minterm.ui.tui.audit.screen import AuditScreen

        return AuditScreen(game)
    shown = game.inner if game.inner and game.inner.view.mode == "mincity" else game
    if shown.view.mode not in MODULES:
        return scene_for(game, store, animate)
    tutor = Tutor(store.profile, game)
    screen: GameScreen = import_module(MODULES[shown.view.mode]).screen_for(shown, tutor)
    screen.tutor, screen.whole_game = tutor, game
    return screen
