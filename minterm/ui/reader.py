"""A screen for reading: an index at the side, and one entry at a time on a sheet of paper."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from minterm.gameplay.document import Entry, Figures, Page
from minterm.gameplay.edition import Edition
from minterm.ui.drawing.canvas import Canvas, Rows
from minterm.ui.drawing.colours import BRASS, CHALK, DUST, INK, LIT_PAPER, STAMP, Pen
from minterm.ui.drawing.pages import next_sheet, set_entry, sheet_end, text_area
from minterm.ui.drawing.props import card
from minterm.ui.keys import Key, Press
from minterm.ui.scene import Hint, Scene
from minterm.ui.shared.wording import Wording

LONGEST_LINE = 72
WHEEL_ROWS = 3


class IndexLine(NamedTuple):
    entry: int


def keys_entry(say: Wording, hints: Sequence[Hint]) -> Entry:
    """Every hint of a screen, since its bottom line may not have room for them all."""
    keys = tuple((hint.shown(say), hint.label) for hint in hints)
    return Entry(say("rules.keys.title"), (Figures((), keys),))


class Reader(Scene):
    def __init__(self, edition: Edition, pages: Sequence[Page], entry: int = 0) -> None:
        super().__init__(edition)
        self.pages = pages
        self.page_at = 0
        self.entry_at = entry
        self.top_row = 0
        self.opens_at_the_end = False
        self._set: tuple[Entry, int, Rows] | None = None

    @property
    def page(self) -> Page:
        return self.pages[self.page_at]

    def entry(self) -> Entry:
        return self.page.entries[self.entry_at]

    def leave(self) -> None:
        self.app.pop_screen()

    def index_label(self, place: int) -> str:
        return self.page.entries[place].title

    def hints(self) -> list[Hint]:
        return [Hint(Key.BACK, self.say("reader.key.back"))]

    def press(self, key: Press) -> None:
        step = {Key.UP: -1, Key.DOWN: 1}.get(key) if isinstance(key, Key) else None
        if step and len(self.page.entries) > 1:
            self.open(self.page_at, (self.entry_at + step) % len(self.page.entries))
        elif step:
            self._scroll(step)
        elif key in (Key.LEFT, Key.RIGHT):
            self.open(self.page_at + (1 if key is Key.RIGHT else -1), 0)
        elif key in (Key.READ_ON, Key.ENTER):
            self._read_on()
        elif key is Key.READ_BACK:
            self._read_back()
        elif key is Key.BACK:
            self.leave()

    def open(self, page: int, entry: int) -> None:
        if 0 <= page < len(self.pages):
            self.page_at, self.top_row = page, 0
            self.entry_at = entry % len(self.page.entries)

    def let_go(self, grabbed: object, under: object) -> None:
        if isinstance(under, IndexLine):
            self.open(self.page_at, under.entry)
        super().let_go(grabbed, under)

    def on_mouse_scroll_down(self) -> None:
        self._scroll(WHEEL_ROWS)
        self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self._scroll(-WHEEL_ROWS)
        self.redraw()

    def _scroll(self, rows: int) -> None:
        text = self._text_area(self.area)
        last = max(self.top_row, len(self._rows(text.width)) - text.height)
        self.top_row = max(0, min(self.top_row + rows, last))

    def _leaves(self) -> list[tuple[int, int]]:
        """The page and entry of everything that reading straight through takes in."""
        return [
            (page_at, entry_at)
            for page_at, page in enumerate(self.pages)
            for entry_at, entry in enumerate(page.entries)
            if not entry.optional
        ]

    def _next_leaf(self) -> tuple[int, int] | None:
        here, entries = (self.page_at, self.entry_at), self.page.entries
        if entries[self.entry_at].optional and self.entry_at + 1 < len(entries):
            return self.page_at, self.entry_at + 1
        return next((leaf for leaf in self._leaves() if leaf > here), None)

    def _read_on(self) -> None:
        # A whole sheet at a time, so that reading always goes on from the top line.
        text = self._text_area(self.area)
        if top := next_sheet(self._rows(text.width), self.top_row, text.height):
            self.top_row = top
        elif leaf := self._next_leaf():
            self.open(*leaf)

    def _read_back(self) -> None:
        if self.top_row:
            self._scroll(-self._text_area(self.area).height)
        elif earlier := [leaf for leaf in self._leaves() if leaf < (self.page_at, self.entry_at)]:
            self.open(*earlier[-1])

    def _rows(self, width: int) -> Rows:
        entry = self.entry()
        if self._set is None or self._set[:2] != (entry, width):
            self._set = entry, width, set_entry(self.edition, entry, width)
        return self._set[2]

    def _sheet_area(self, area: Region) -> Region:
        index = area.width // 4 + 2 if len(self.page.entries) > 1 else 0
        width = min(area.width - index, LONGEST_LINE + 10)
        left = area.x + index + (0 if index else (area.width - width) // 2)
        return Region(left, area.y + 1, width, area.height - 2)

    def _text_area(self, area: Region) -> Region:
        return text_area(self._sheet_area(area), LONGEST_LINE, foot=2)

    def paint(self, canvas: Canvas, area: Region) -> None:
        several = len(self.pages) > 1
        place = self.say("reader.page", page=self.page_at + 1, pages=len(self.pages))
        self.paint_rim(canvas, area, self.page.title, place if several else "")
        sheet, text = self._sheet_area(area), self._text_area(area)
        face = card(canvas, sheet, LIT_PAPER)
        canvas.hotspot(sheet, Key.READ_ON)
        rows = self._rows(text.width)
        if self.opens_at_the_end:
            self.top_row, self.opens_at_the_end = max(0, len(rows) - text.height), False
        self.top_row = min(self.top_row, len(rows) - 1)  # the sheet may have grown wider
        canvas.paste(
            text.x, text.y, rows[self.top_row : sheet_end(rows, self.top_row, text.height)]
        )
        more = self.top_row + text.height < len(rows)
        ended = not more and self._next_leaf() is None
        if more or (ended and several):
            corner = self.say("reader.more" if more else "reader.end")
            canvas.line(face.shrink((0, 1, 0, 1)), -1, corner, Pen(STAMP, bold=True), "right")
        hints = [] if ended else [Hint(Key.READ_ON, self.say("reader.key.read_on"))]
        if len(self.page.entries) > 1:
            self._paint_index(canvas, Region(area.x, face.y, sheet.x - area.x, face.height))
            hints.append(Hint(Key.DOWN, self.say("reader.key.choose"), "↑↓"))
        if several:
            hints.append(Hint(Key.RIGHT, self.say("reader.key.turn"), "←→"))
        self.paint_hints(canvas, area, hints + self.hints(), kept=2)

    def _paint_index(self, canvas: Canvas, area: Region) -> None:
        count = len(self.page.entries)
        if count > area.height:
            position = self.say("reader.page", page=self.entry_at + 1, pages=count)
            canvas.line(area.shrink((0, 1, 0, 1)), -1, position, Pen(DUST), "right")
            area = area.shrink((0, 0, 1, 0))
        first = max(0, min(self.entry_at - area.height // 2, count - area.height))
        for row, place in enumerate(range(first, min(count, first + area.height))):
            line, chosen = Region(area.x, area.y + row, area.width, 1), place == self.entry_at
            if chosen:
                canvas.fill(line, BRASS)
                canvas.write(line.x, line.y, "▸", Pen(INK))
            pen = (
                Pen(INK, bold=True)
                if chosen
                else Pen(DUST if self.page.entries[place].optional else CHALK)
            )
            canvas.line(line.shrink((0, 0, 0, 1)), 0, self.index_label(place), pen)
            canvas.hotspot(line, IndexLine(place))
