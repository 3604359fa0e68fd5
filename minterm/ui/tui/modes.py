"""The screens of each mode. A mode's package is imported only when it is played."""

from importlib import import_module

from minterm.gameplay.game import AnyGame
from minterm.ui.shared.lessons import Tutor
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.game_screen import GameScreen

# Each has `screen_for(app, game, tutor)`, which returns the screen that its game needs now.
MODES: dict[str, str] = {
    "desk": "minterm.ui.tui.desk.screen",
    "inquiry": "minterm.ui.tui.inquiry.screen",
    "mincity": "minterm.ui.tui.mincity.screen",
    "quarter": "minterm.ui.tui.quarter.screen",
}


def screen_for(app: BaseApp, game: AnyGame) -> GameScreen:
    tutor = Tutor(app.store.profile, game)
    screen: GameScreen = import_module(MODES[game.view.mode]).screen_for(app, game, tutor)
    screen.tutor, screen.whole_game = tutor, game
    return screen


def move_on(game: AnyGame) -> None:
    """The player has seen how an activity of a campaign ended."""
    if game.offers and game.offers[0].verb == "move_on":
        game.do("move_on")
