"""Sets the screen that a game needs next, clearing a finished scene of a campaign away.

A mode's screens are imported only when it is played.
"""

from typing import Any

from minterm.gameplay.game import AnyGame
from minterm.gameplay.store import GameStore
from minterm.ui.keys import Key
from minterm.ui.scene import Scene
from minterm.ui.shared.lessons import Tutor


def scene_for(game: AnyGame, store: GameStore, animate: bool) -> Scene:
    """With the lessons that go with it, and the keys that it gains when the game is over."""
    tutor = Tutor(store.profile, game)
    scene = _scene_of(game, store, animate and store.profile.settings.animation, tutor)
    scene.tutor = tutor
    keys = (Key.REPLAY, *[Key.EXPORT] * store.profile.can_export)
    scene.last_keys = lambda: keys * game.over
    return scene


def _scene_of(game: Any, store: GameStore, animate: bool, tutor: Tutor) -> Scene:
    mode = game.view.mode
    if mode == "desk":
        from minterm.ui.tui.desk.screen import screen_for

        table: Any = screen_for(game, tutor)
        return table  # type: ignore[no-any-return]
    return _scene_of_campaign(game, store, animate, tutor)


def _scene_of_campaign(game: Any, store: GameStore, animate: bool, tutor: Tutor) -> Scene:
    from minterm.ui.quarter.route import RouteScene
    from minterm.ui.tui.quarter.halts.banquet import BanquetScreen
    from minterm.ui.tui.quarter.halts.screen import HaltScreen
    from minterm.ui.tui.quarter.roster.screen import RosterScreen

    scene, inner = game.view.scene, game.inner
    if scene == "case" and inner.over:  # a closed case has no last screen to come back to
        move_on(game)
        return _scene_of(game, store, animate, tutor)
    if scene == "story":
        from minterm.ui.tui.inquiry.screen import InquiryScreen
        from minterm.ui.tui.quarter.officer import OfficerPanel

        story: Any = InquiryScreen(inner, None, OfficerPanel(game))
        return story  # type: ignore[no-any-return]
    if inner:
        return _scene_of(inner, store, animate, tutor)
    screens: dict[str, Any] = {"map": RouteScene, "roster": RosterScreen, "banquet": BanquetScreen}
    return screens.get(scene, HaltScreen)(game)  # type: ignore[no-any-return]


def move_on(game: AnyGame) -> None:
    """The player has seen how a scene of a campaign ended."""
    if game.offers and game.offers[0].verb == "move_on":
        game.do("move_on")
