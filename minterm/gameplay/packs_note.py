"""Names the packs that a game needs, for whoever reads its audit."""

from minterm.gameplay.document import Entry, Page, Paragraph
from minterm.gameplay.words import Words
from minterm.rules.state import GameState


def packs_note(state: GameState, words: Words) -> str:
    """Empty if it needs none."""
    if not state.packs:
        return ""
    return words("replay.export.packs", count=len(state.packs), packs=words.series(state.packs))


def naming_packs(page: Page, state: GameState, words: Words) -> Page:
    if not (note := packs_note(state, words)):
        return page
    entry = Entry(words("menu.packs.title"), (Paragraph(note),))
    return page._replace(entries=(*page.entries, entry))
