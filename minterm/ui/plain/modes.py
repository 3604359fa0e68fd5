"""The table of modes for plain play. Only the mode in play is imported."""

from pkgutil import resolve_name

from minterm.gameplay.game import AnyGame
from minterm.gameplay.player.profile import Profile
from minterm.ui.plain.dialogue import Dialogue

# Each is a function of that mode's game, the dialogue and the profile.
MODES = {
    "desk": "minterm.ui.plain.desk:play",
    "inquiry": "minterm.ui.plain.inquiry:play",
    "mincity": "minterm.ui.plain.mincity:play",
    "quarter": "minterm.ui.plain.quarter:play",
}


def play_to_the_end(game: AnyGame, talk: Dialogue, profile: Profile) -> None:
    resolve_name(MODES[game.view.mode])(game, talk, profile)
