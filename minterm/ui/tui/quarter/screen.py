"""Picks the screen that a campaign needs now. Each is imported only when it is reached."""

from typing import TYPE_CHECKING, cast

from minterm.gameplay.quarter.game import QuarterGame
from minterm.ui.shared.lessons import Tutor
from minterm.ui.tui.game_screen import GameScreen
from minterm.ui.tui.modes import move_on, screen_of_mode

if TYPE_CHECKING:
    from minterm.gameplay.inquiry.game import InquiryGame


def screen_for(game: QuarterGame, tutor: Tutor) -> GameScreen:
    if game.over:
        from minterm.ui.tui.audit.screen import AuditScreen  # a game in play starts without it

        return AuditScreen(game)
    inner = game.inner
    if inner is None:
        return _own_screen(game)
    if game.view.scene == "case" and inner.over:  # a closed case has no last screen to come back to
        move_on(game)
        return screen_for(game, tutor)
    if game.view.scene == "story":
        from minterm.ui.tui.inquiry.screen import InquiryScreen
        from minterm.ui.tui.quarter.officer import OfficerPanel

        return InquiryScreen(cast("InquiryGame", inner), None, OfficerPanel(game))
    return screen_of_mode(inner, tutor)


def _own_screen(game: QuarterGame) -> GameScreen:
    match game.view.scene:
        case "map":
            from minterm.ui.tui.quarter.map.screen import map_screen

            return map_screen(game)
        case "roster":
            from minterm.ui.tui.quarter.roster.screen import RosterScreen

            return RosterScreen(game)
        case "banquet":
            from minterm.ui.tui.quarter.halts.banquet import BanquetScreen

            return BanquetScreen(game)
        case _:
            from minterm.ui.tui.quarter.halts.screen import HaltScreen

            return HaltScreen(game)
