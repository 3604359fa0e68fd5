"""How MinCity is played, with the player's own role first."""

from minterm.gameplay.document import Entry, Figures, Page
from minterm.gameplay.mincity.game import MinCityGame
from minterm.ui.shared.mincity.briefing import help_entries
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.reader import Reader


def how_to_play(game: MinCityGame, say: Wording) -> Reader:
    entries, words = help_entries(game.view, say, game.figures()), say.edition.words
    keys = tuple(
        (say(f"lamp_room.help.key.{key}.cap"), say(f"lamp_room.help.key.{key}.does"))
        for key in words.entry("lamp_room.help.key")
    )
    entries.append(Entry(say("lamp_room.help.keys"), (Figures((), keys),)))
    return Reader([Page("help", say("lamp_room.help.title"), tuple(entries))])
