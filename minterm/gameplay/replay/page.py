"""A replay as a page, for wherever two columns cannot stand side by side."""

from minterm.gameplay.document import Entry, Page, Paragraph
from minterm.gameplay.game import AnyGame


def replay_page(game: AnyGame) -> Page:
    words, steps = game.edition.words, game.replay()
    known, truth = (Paragraph("", words(f"replay.lead.{side}")) for side in ("known", "truth"))
    entries = (
        Entry(
            step.title,
            (known, *step.known, truth, *step.truth),
            words("reader.page", page=number, pages=len(steps)),
        )
        for number, step in enumerate(steps, 1)
    )
    return Page("replay", words("replay.title"), tuple(entries))
