"""How MinCity is played, with the player's own role first."""

from itertools import chain

from minterm.gameplay.document import Entry, Figures, Page, Paragraph
from minterm.gameplay.mincity.game import MinCityGame
from minterm.ui.mincity.sheet import your_role
from minterm.ui.reader import Reader
from minterm.ui.voice import Voice


def how_to_play(game: MinCityGame, say: Voice) -> Reader:
    view, figures, words = game.view, game.figures(), say.edition.words
    (title, _), *lines = your_role(view, say, figures)
    entries = [Entry(title, tuple(Paragraph(text) for text, _ in lines if text))]
    for topic in words.entry("lamp_room.help.topics"):
        key = f"lamp_room.help.topics.{topic}"
        paragraphs = say.paragraphs(f"{key}.text", **figures)
        entries.append(Entry(say(f"{key}.title"), tuple(map(Paragraph, paragraphs))))
    roles = tuple(
        Paragraph(say(f"mincity.role.{role}.power"), lead=say(f"mincity.role.{role}.lead"))
        for role in dict.fromkeys(chain(view.roles, *view.one_of))
    )
    keys = tuple(
        (say(f"lamp_room.help.key.{key}.cap"), say(f"lamp_room.help.key.{key}.does"))
        for key in words.entry("lamp_room.help.key")
    )
    entries.insert(2, Entry(say("lamp_room.help.roles"), roles))
    entries.append(Entry(say("lamp_room.help.keys"), (Figures((), keys),)))
    return Reader(say.edition, [Page("help", say("lamp_room.help.title"), tuple(entries))])
