"""The sheet on which details are read. It turns by leaves, so that no passage is cut in two, and
the digits always belong to what is in sight."""

from collections.abc import Sequence
from itertools import chain

from rich.segment import Segment
from rich.style import Style
from textual import events, getters
from textual.content import Content
from textual.message import Message
from textual.strip import Strip

from minterm.ui.shared.keys import LAST_DIGIT
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.notebook.casebook import Casebook, Passage
from minterm.ui.tui.notebook.quoting import on_the_page
from minterm.ui.tui.palette import OLD_BRASS
from minterm.ui.tui.typesetting.inset import Inset
from minterm.ui.tui.widgets.cached_lines import CachedLines
from minterm.ui.tui.widgets.marked_line import DETAIL, NO_DIGIT, PIN


class Leaves(CachedLines):
    app = getters.app(BaseApp)

    class Clicked(Message):
        def __init__(self, detail: str) -> None:
            super().__init__()
            self.detail = detail

    class Wheeled(Message):
        def __init__(self, direction: int) -> None:
            super().__init__()
            self.direction = direction

    def __init__(self, book: Casebook) -> None:
        super().__init__()
        self._book = book
        self._passages: Sequence[Passage] = ()
        self._is_whole, self._cursor, self._instead, self._mark = True, "", "", ""
        # The first passage of each leaf, as far as they have been needed.
        self._firsts = [0]
        self._leaf = self._run = 0
        self._runs: list[list[str]] = []
        self._lines: list[Strip] = []

    @property
    def numbered(self) -> list[str]:
        """The details that have digits. On a leaf with too many, they are those by the cursor."""
        return self._runs[self._run] if self._runs else []

    def show(self, passages: Sequence[Passage], is_whole: bool, cursor: str) -> None:
        """It lies open at the leaf that has the cursor."""
        if passages is not self._passages:
            self._passages, self._is_whole, self._firsts = passages, is_whole, [0]
        self._cursor = cursor
        self._draw()

    def show_blank(self, words: str) -> None:
        self._instead = words
        self.show((), True, "")

    def measure_again(self) -> None:
        """Call `show` afterwards."""
        self._firsts = [0]

    def turned(self, step: int) -> str | None:
        """Where the cursor goes on reading on, or back: to the next digits, or the next leaf."""
        if 0 <= (run := self._run + step) < len(self._runs):
            return self._runs[run][0]
        return self._top_of_leaf(step)

    def render_line(self, y: int) -> Strip:
        if y < len(self._lines):
            return self._lines[y]
        return Strip.blank(self.size.width, self.rich_style)

    def on_resize(self) -> None:
        self.measure_again()
        self._draw()

    def on_click(self, event: events.Click) -> None:
        if detail := event.style.meta.get(DETAIL):
            self.post_message(self.Clicked(detail))

    def on_mouse_scroll_down(self) -> None:
        self.post_message(self.Wheeled(1))

    def on_mouse_scroll_up(self) -> None:
        self.post_message(self.Wheeled(-1))

    def _draw(self) -> None:
        if not self.size:
            return
        passages = self._open_leaf()
        self._runs = _in_nines(passages)
        self._run = next((n for n, run in enumerate(self._runs) if self._cursor in run), 0)
        caps = {detail.id: NO_DIGIT for detail in chain(*passages)}
        caps |= {id: str(digit) for digit, id in enumerate(self.numbered, 1)}
        caps[self._book.game.pinned or ""] = PIN
        insets = [on_the_page(self._book, p, self._is_whole, caps, self._cursor) for p in passages]
        width, lines = self.size.width, []
        rule = Strip([Segment("┄" * width, self.rich_style + Style(color=OLD_BRASS))])
        for inset in insets or [Inset(Content(self._instead))]:
            lines += [rule, *inset.lines(self.app.filter, width, self.visual_style)]
        self._lines = lines[1:]
        # Only a passage that is longer than any leaf is scrolled, once the cursor moves down it.
        if len(self._lines) > self.size.height and self._cursor != passages[0][0].id:
            self._lines = self._lines[-self.size.height :]
        has_more = self._top_of_leaf(1) or len(lines) - 1 > self.size.height
        if (mark := self.app.say("reader.more") if has_more else "") != self._mark:
            self._mark, self.border_subtitle = mark, Content(mark)
        self.refresh()

    def _open_leaf(self) -> Sequence[Passage]:
        holders = (n for n, p in enumerate(self._passages) if any(d.id == self._cursor for d in p))
        if (place := next(holders, None)) is None:
            return ()
        while self._firsts[-1] <= place:
            self._firsts.append(self._end_of_leaf(self._firsts[-1]))
        self._leaf = sum(first <= place for first in self._firsts) - 1
        return self._passages[self._firsts[self._leaf] : self._firsts[self._leaf + 1]]

    def _top_of_leaf(self, step: int) -> str | None:
        first = self._firsts[self._leaf + step] if self._runs and self._leaf + step >= 0 else -1
        return self._passages[first][0].id if 0 <= first < len(self._passages) else None

    def _end_of_leaf(self, first: int) -> int:
        width, room = self.size
        for place in range(first, len(self._passages)):
            passage = self._passages[place]
            caps = {detail.id: NO_DIGIT for detail in passage}
            room -= on_the_page(self._book, passage, self._is_whole, caps).height(width)
            if place > first and room < 0:
                return place
            room -= 1  # for the rule under it
        return len(self._passages)


def _in_nines(passages: Sequence[Passage]) -> list[list[str]]:
    """The details' ids, in runs that the digits can cover. A passage stays together if it can."""
    runs: list[list[str]] = []
    for passage in passages:
        for detail in passage:
            needed = len(passage) if detail is passage[0] else 1
            if not runs or len(runs[-1]) + needed > LAST_DIGIT:
                runs.append([])
            runs[-1].append(detail.id)
    return runs
