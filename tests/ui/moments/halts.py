from minterm.gameplay.modes import Posting
from minterm.rules.quarter.campaign import Place
from tests.ui.moments.moment import Moment, at_once
from tests.ui.moments.quarter import on_the_route

_QUARTER = Posting()
_TO_DINNER = ("enter", "4", "1", "y", "1", "1")


def _asked_for_a_roster(game) -> None:
    """A bot may cross the whole city without meeting one."""
    game.do("leave")
    game._play.stop_at(Place.INVITATION)
    vars(game).pop("view", None)


def _is_rewarded(view) -> bool:
    return view.scene == "outcome" and bool(view.halt.cards)


MOMENTS = {
    "briefing": Moment(at_once, (), _QUARTER),
    "keepsakes": Moment(at_once, ("end", "enter", "right"), _QUARTER),
    "result": Moment(_is_rewarded, (), _QUARTER),
    "reward": Moment(_is_rewarded, ("enter",), _QUARTER),
    "shop": Moment(on_the_route("shop"), ("right", "right"), _QUARTER),
    "chest": Moment(on_the_route("chest", 8), (), _QUARTER),
    "turn": Moment(on_the_route("camp"), (), _QUARTER),
    "camp": Moment(on_the_route("camp"), ("enter",), _QUARTER),
    "upgrades": Moment(on_the_route("camp"), ("enter", "1", "right"), _QUARTER),
    "patrons": Moment(on_the_route("camp"), ("enter", "4"), _QUARTER),
    "banquet": Moment(on_the_route("camp"), _TO_DINNER, _QUARTER),
    "close": Moment(on_the_route("review"), (), _QUARTER),
    "review": Moment(on_the_route("review"), ("end", "enter"), _QUARTER),
    "invitation": Moment(at_once, (), _QUARTER, first_moves=_asked_for_a_roster),
    "roster": Moment(at_once, ("1", *"hhhhh"), _QUARTER, first_moves=_asked_for_a_roster),
}
