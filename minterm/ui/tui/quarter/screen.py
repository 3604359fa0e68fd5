"""Picks the screen that a campaign needs now. Each is imported only when it is reached."""

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.inquiry.game import InquiryGame
from minterm.gameplay.quarter.game import QuarterGame
from minterm.ui.shared.lessons import Tutor
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.game_screen import GameScreen


def screen_for(app: BaseApp, game: QuarterGame, tutor: Tutor) -> GameScreen:
    if isinstance(game.inner, DeskGame) and game.inner.over and not game.over:
        game.do("move_on")  # a closed case has no last screen to come back to
    if game.over:
        from minterm.ui.tui.audit.ending import EndingScreen

        return EndingScreen(game)
    match inner := game.inner:
        case None:
            return _own_screen(app, game)
        case DeskGame():
            from minterm.ui.tui.desk import screen as desk

            return desk.screen_for(app, inner, tutor)
        case InquiryGame():
            from minterm.ui.tui.inquiry.screen import InquiryScreen
            from minterm.ui.tui.quarter.officer import OfficerPanel

            return InquiryScreen(inner, None, OfficerPanel(game))
        case _:
            from minterm.ui.tui.mincity import screen as mincity

            return mincity.screen_for(app, inner, tutor)


def _own_screen(app: BaseApp, game: QuarterGame) -> GameScreen:
    match game.view.scene:
        case "map":
            from minterm.ui.tui.quarter.map.screen import map_screen

            return map_screen(app, game)
        case "roster":
            from minterm.ui.tui.quarter.roster.screen import RosterScreen

            return RosterScreen(game)
        case "banquet":
            from minterm.ui.tui.quarter.halts.banquet import BanquetScreen

            return BanquetScreen(game)
        case _:
            from minterm.ui.tui.quarter.halts.screen import HaltScreen

            return HaltScreen(game)
