"""The sheet of a story: its prose set for reading, and the choices beneath."""

from typing import NamedTuple

from rich.text import Text

from minterm.gameplay.game import Offer
from minterm.gameplay.inquiry.game import InquiryGame
from minterm.gameplay.inquiry.views import InquiryView
from minterm.ui.drawing.canvas import Cell, typeset
from minterm.ui.drawing.colours import BRASS, FADED, INK, STAMP, Pen
from minterm.ui.drawing.lines import BODY, FINE, NEWS, Line, hanging
from minterm.ui.keys import LAST_DIGIT
from minterm.ui.shared.wording import Wording

_GUTTER = 4


class Turning(NamedTuple):
    """An offer, or the number of a statement to challenge. `heading` goes above it."""

    label: str
    action: Offer | int
    heading: str = ""


class Sheet(NamedTuple):
    rows: list[list[Cell]]
    # The rows that each choice takes up.
    spans: list[range]


def choices_of(game: InquiryGame, say: Wording) -> list[Turning]:
    choices, speaker = [], None
    for number, statement in enumerate(game.view.statements):
        heading = (
            say("inquiry.speaker", speaker=statement.speaker)
            if statement.speaker != speaker
            else ""
        )
        choices.append(
            Turning(
                say(
                    "inquiry.refuted" if statement.refuted else "inquiry.statement",
                    text=statement.text,
                ),
                number,
                heading,
            )
        )
        speaker = statement.speaker
    return choices + [Turning(game.label(offer), offer) for offer in game.ways]


def prose_of(view: InquiryView, say: Wording, found_before: set[str] | None) -> list[Line]:
    paragraphs = [(text, BODY) for text in view.text.split("\n\n") if text]
    if view.fault:
        paragraphs.append((view.fault.message, NEWS))
    if view.ending and found_before is not None:
        found = sorted({*found_before, view.ending})
        tally = say("inquiry.endings", count=len(found), total=view.endings)
        paragraphs.append((f"— {view.ending.upper()} —", NEWS))
        paragraphs.append(("\n".join([tally, *(f"· {title}" for title in found)]), FINE))
    return paragraphs


def set_sheet(paragraphs: list[Line], choices: list[Turning], chosen: int, width: int) -> Sheet:
    rows: list[list[Cell]] = []
    for text, pen in paragraphs:
        rows += [*typeset(Text(text, pen.style), width), []]
    spans = []
    for number, choice in enumerate(choices):
        if choice.heading:
            rows += typeset(Text(choice.heading, Pen(FADED).style), width)
        accuses = isinstance(choice.action, Offer) and choice.action.verb == "accuse"
        pen = Pen(
            STAMP if accuses else INK, bold=number == chosen, italic=isinstance(choice.action, int)
        )
        gutter = f"{'▸' if number == chosen else ' '}{number + 1 if number < LAST_DIGIT else ''}"
        first = len(rows)
        for line in hanging(gutter.ljust(_GUTTER), choice.label, width):
            ground = BRASS if number == chosen else None
            (row,) = typeset(Text(line.ljust(width), pen.style, no_wrap=True), width)
            rows.append([(char, ink, ground) for char, ink, _ in row])
        spans.append(range(first, len(rows)))
    return Sheet(rows if choices else rows[:-1], spans)
