"""The large card in the centre, which shows in full whatever is under the cursor."""

from collections.abc import Iterable
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip

from minterm.ui.tui.desk.dossier_text import DossierText
from minterm.ui.tui.desk.fitting import BLANK, first_that_fits, lines, rows_of
from minterm.ui.tui.widgets.card import Card

PHOTOGRAPH, ENLARGED, NO_PICTURE = Region(0, 0, 12, 7), Region(0, 0, 24, 14), Region()
# Any narrower, and the text goes under the photograph. Any larger, and that is doubled.
NARROWEST_BESIDE, ROOM_TO_ENLARGE = 44, Size(62, 14)


class Page(NamedTuple):
    """Where the picture goes, and each passage with its place, from left to right."""

    picture: Region
    passages: list[tuple[Region, Content]]


class Dossier(Card):
    """It changes with every cursor key, so it sets its own text round its picture. As widgets,
    they would have the whole table laid out again whenever a card has no picture."""

    def __init__(self) -> None:
        super().__init__()
        self._text: DossierText | None = None
        self._picture_at = NO_PICTURE

    def show(self, text: DossierText | None) -> None:
        self.set_stock(text.stock if text else "empty")
        self.set_stamp(text.stamp if text else "")
        if text != self._text:
            self._text = text
            self.refresh(self.size.region)

    def render(self) -> Content:
        page = page_for(self._text, self.size) if self._text else Page(NO_PICTURE, [])
        self._picture_at = page.picture
        rows: list[Content] = []
        for place, passage in page.passages:
            for y, row in enumerate(passage.wrap(place.width), place.y):
                rows += [BLANK] * (y + 1 - len(rows))
                rows[y] = rows[y].pad_right(place.x - rows[y].cell_length) + row
        return lines(*rows)

    def render_line(self, y: int) -> Strip:
        line = super().render_line(y)
        if self._text is None:
            return line
        return self.with_picture(line, y, self._text.picture, self._picture_at)


def page_for(text: DossierText, size: Size) -> Page:
    """The picture gives way to words that would not fit otherwise."""
    (width, height), whole, body = size, size.region, text.bodies[-1]
    if text.picture and width >= ROOM_TO_ENLARGE.width and height >= ROOM_TO_ENLARGE.height:
        _, beside = whole.split_vertical(ENLARGED.width + 2)
        return Page(ENLARGED, [_fitted(beside, _versions(text, text.captioned_head))])
    _, beside = whole.split_vertical(PHOTOGRAPH.width + 1)
    _, under = whole.split_horizontal(PHOTOGRAPH.height)
    if text.picture and height >= 2 * PHOTOGRAPH.height and width < NARROWEST_BESIDE:
        beside, _ = beside.split_horizontal(PHOTOGRAPH.height)
        if _fits(body, under) and _fits(text.short_head, beside):
            heads = map(_in_a_column, (text.captioned_head, text.head, text.short_head))
            bodies = lines(BLANK, text.bodies[0]), *text.bodies
            return Page(PHOTOGRAPH, [_fitted(beside, heads), _fitted(under, bodies)])
    elif text.picture and beside.width > 0 and _fits(lines(text.short_head, body), beside):
        if not (under.height > 0 and 0 < text.caption.cell_length <= PHOTOGRAPH.width):
            return Page(PHOTOGRAPH, [_fitted(beside, _versions(text, text.captioned_head))])
        margin = (PHOTOGRAPH.width - text.caption.cell_length) // 2
        caption = Region(margin, under.y, text.caption.cell_length, 1), text.caption
        return Page(PHOTOGRAPH, [caption, _fitted(beside, _versions(text, text.head))])
    return Page(NO_PICTURE, [_fitted(whole, _versions(text, text.captioned_head))] if size else [])


def _versions(text: DossierText, head: Content) -> Iterable[Content]:
    for body in text.bodies:
        yield lines(head, BLANK, body)
        yield lines(head, body)
    yield lines(text.short_head, text.bodies[-1])
    if text.is_named_by_stamp:
        yield text.bodies[-1]


def _fits(passage: Content, place: Region) -> bool:
    return rows_of(passage, place.width) <= place.height


def _fitted(place: Region, versions: Iterable[Content]) -> tuple[Region, Content]:
    return place, first_that_fits(versions, place.size)


def _in_a_column(head: Content) -> Content:
    """What wide gaps keep apart on one line gets a line each."""
    return lines(*head.split("  "))
