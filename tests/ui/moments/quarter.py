from collections.abc import Callable
from typing import Any

from minterm.gameplay.modes import Posting
from minterm.rules.quarter.campaign import HeldKeepsake, Kind, Patronage
from tests.ui.moments.moment import Moment, at_once


def on_the_route(scene: str, floor: int = 0, act: int = 1) -> Callable[[Any], bool]:
    return lambda view: view.scene == scene and view.act >= act and len(view.path) > floor


def _towards_a_major_case(game) -> None:
    """Every turning leads to the longest terms."""
    for node in game._play.campaign.floors[1]:
        node.kind, node.district = Kind.ELITE, "works"
        node.indictment, node.opponent = "centre", "rival"
    game.do("take_card", index=0)
    game.do("leave")


def _before_the_mine(game) -> None:
    """With as many favours as can be held."""
    game.do("leave")
    campaign = game._play.campaign
    campaign.patronage, campaign.tips = Patronage("bulygin", "plain", True), 1
    held = ("tram-tickets", "wastepaper-basket", "desk-lamp", "abacus", "spare-ribbon")
    campaign.keepsakes[:] = map(HeldKeepsake, held)
    while len(campaign.path) < len(campaign.floors) - 1:
        campaign.path.append(campaign.node.next[0])
    vars(game).pop("view", None)
    vars(game).pop("offers", None)


def _is_morning_at_the_mine(view) -> bool:
    return view.scene == "mincity" and view.mincity.phase == "morning"


_QUARTER = Posting()

MOMENTS = {
    "map": Moment(on_the_route("map", 3, act=2), ("down", "right"), _QUARTER),
    "setting-out": Moment(at_once, (), _QUARTER, first_moves=_towards_a_major_case),
    "case": Moment(on_the_route("case", 2, act=2), ("enter", "t", "1"), _QUARTER),
    "event": Moment(on_the_route("story"), (), _QUARTER),
    "file-rank": Moment(on_the_route("map"), ("o", *["down"] * 6), Posting(rank=10)),
    "file": Moment(on_the_route("map", 3, act=2), ("o", "down", "down"), _QUARTER),
    "file-score": Moment(on_the_route("map", 9, act=2), ("o",), _QUARTER),
    "before-the-mine": Moment(at_once, (), _QUARTER, first_moves=_before_the_mine),
    "favours": Moment(
        _is_morning_at_the_mine, ("escape", "9"), _QUARTER, first_moves=_before_the_mine
    ),
    "lesson": Moment(on_the_route("map"), (), _QUARTER, is_new=True),
}
