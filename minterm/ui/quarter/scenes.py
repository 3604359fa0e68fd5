"""Which screen a campaign is at."""

from functools import partial

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.inquiry.game import InquiryGame
from minterm.gameplay.mincity.game import MinCityGame
from minterm.gameplay.quarter.game import QuarterGame
from minterm.ui.desk.scene import DeskScene
from minterm.ui.inquiry.scene import InquiryScene
from minterm.ui.mincity.scene import MinCityScene
from minterm.ui.quarter.halt import HaltScene
from minterm.ui.quarter.officer import paint_officer
from minterm.ui.quarter.roster import RosterScene
from minterm.ui.quarter.route import RouteScene
from minterm.ui.scene import Scene


def scene_of_campaign(game: QuarterGame, animate: bool) -> Scene | None:
    """None if it had to move on first, from a case that was already closed."""
    inner = game.inner
    if isinstance(inner, DeskGame) and inner.over:
        game.do("move_on")
        return None
    if isinstance(inner, DeskGame):
        return DeskScene(inner, animate)
    if isinstance(inner, InquiryGame):
        return InquiryScene(inner, None, partial(paint_officer, game))
    if isinstance(inner, MinCityGame):
        return MinCityScene(inner)
    return {"map": RouteScene, "roster": RosterScene}.get(game.view.scene, HaltScene)(game)
