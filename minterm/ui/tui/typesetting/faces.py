"""A photograph with a name under it, as lines of the screen."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.geometry import Size
from textual.strip import Strip

from minterm.gameplay.edition import Edition
from minterm.gameplay.portraits import WIDTH, Picture
from minterm.ui.tui.palette import BONE, FADED, INK, STAMP
from minterm.ui.tui.themes import TrueColour
from minterm.ui.tui.widgets.picture import face_of

LABEL_ROWS = 2


class Face(NamedTuple):
    """The `note` goes under the name, and the `tag` across the foot of the photograph."""

    person: str
    note: str
    is_stamped: bool = False
    tag: str = ""


@lru_cache(256)
def photograph(theme: TrueColour, edition: Edition, person: str, size: Size) -> tuple[Strip, ...]:
    return framed(theme, face_of(edition, person), size)


@lru_cache(256)
def framed(theme: TrueColour, picture: Picture, size: Size) -> tuple[Strip, ...]:
    """Enlarged to the width. Where the height is short, a face loses the collar and the hat."""
    scale = max(1, size.width // WIDTH)
    rows = [row for row in picture for _ in range(scale)]
    height = min(2 * size.height, len(rows))
    rows = rows[(len(rows) - height) // 2 :][:height]
    return tuple(
        Strip(cell._replace(text=cell.text * scale) for cell in map(theme.pixels, upper, lower))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )


@lru_cache(256)
def face_lines(
    theme: TrueColour, edition: Edition, face: Face, size: Size, stock: str
) -> Sequence[Strip]:
    width = size.width
    lines = list(photograph(theme, edition, face.person, Size(width, size.height - LABEL_ROWS)))
    if face.tag:
        lines[-1] = _label(face.tag, width, Style(color=INK, bgcolor=BONE, italic=True))
    names = [edition.name(face.person)] if width > WIDTH else []
    names.append(edition.initialled(face.person))
    name = next((each for each in names if cell_len(each) <= width), edition.surname(face.person))
    lines.append(_label(name, width, Style(color=INK, bgcolor=stock, bold=True)))
    if face.is_stamped:
        return [*lines, _label(face.note.upper(), width, Style(color=BONE, bgcolor=STAMP))]
    return [*lines, _label(face.note, width, Style(color=FADED, bgcolor=stock))]


def _label(text: str, width: int, style: Style) -> Strip:
    label = Text(text, overflow="ellipsis")
    label.align("center", width)
    return Strip([Segment(label.plain, style)], width)
