"""The sheet on which details are read. Each leaf starts at the head of a passage, and is filled to
its foot. A detail keeps its digit on every leaf, and the digit works while it is out of sight."""

from collections.abc import Sequence
from itertools import chain, takewhile

from rich.segment import Segment
from rich.style import Style
from textual import events, getters
from textual.content import Content
from textual.geometry import clamp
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
        self._leaf = 0
        self._listed: Sequence[str] = ()
        self.numbered: dict[int, str] = {}
        self._strips: list[Strip] = []

    def show(
        self, passages: Sequence[Passage], is_whole: bool, cursor: str, listed: Sequence[str]
    ) -> None:
        """It lies open at the leaf that has the cursor. The details `listed` are given digits."""
        if passages is not self._passages:
            self._passages, self._is_whole, self._firsts = passages, is_whole, [0]
        self._cursor, self._listed = cursor, listed
        self._draw()

    def show_blank(self, words: str) -> None:
        self._instead = words
        self.show((), True, "", ())

    def measure_again(self) -> None:
        """Call `show` afterwards."""
        self._firsts = [0]

    def turned(self, step: int) -> str | None:
        """Where the cursor goes on reading on, or back: to the top of that leaf, if any."""
        has_leaf = self._passages and self._strips and self._leaf + step >= 0
        first = self._firsts[self._leaf + step] if has_leaf else -1
        return self._passages[first][0].id if 0 <= first < len(self._passages) else None

    def render_line(self, y: int) -> Strip:
        if y < len(self._strips):
            return self._strips[y]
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
        (width, height), passages = self.size, self._open_leaf()
        self.numbered = _digits(self._listed, passages[0][0].id if passages else "", self._cursor)
        caps = {detail.id: NO_DIGIT for detail in chain(*passages)}
        caps |= {id: str(digit) for digit, id in self.numbered.items()}
        caps[self._book.game.pinned or ""] = PIN
        insets = [on_the_page(self._book, p, self._is_whole, caps, self._cursor) for p in passages]
        lines = []
        rule = Strip([Segment("┄" * width, self.rich_style + Style(color=OLD_BRASS))])
        for inset in insets or [Inset(Content(self._instead))]:
            lines += [rule, *inset.lines(self.app.filter, width, self.visual_style)]
        self._strips = lines[1:]
        # Only a passage that is longer than any leaf is scrolled, once the cursor moves down it.
        if passages and self._cursor != passages[0][0].id:
            self._strips = self._strips[max(0, insets[0].height(width) - height) :]
        self._mark_more(bool(self.turned(1)) or len(self._strips) > height)
        self.refresh()

    def _mark_more(self, has_more: bool) -> None:
        """The edge also gives the digits of the details further down."""
        say, height = self.app.say, self.size.height
        styles = (part.style for line in self._strips[:height] for part in line)
        seen = {style.meta.get(DETAIL) for style in styles if style} if has_more else set()
        unseen = takewhile(lambda pair: pair[1] not in seen, reversed(self.numbered.items()))
        below = [str(digit) for digit, _ in unseen][::-1] if has_more else []
        mark = say("reader.more") if has_more else ""
        if below:
            mark = say("notebook.details.below", digits=say("terms.comma").join(below), more=mark)
        if mark != self._mark:
            self._mark, self.border_subtitle = mark, Content(mark)

    def _open_leaf(self) -> Sequence[Passage]:
        holders = (n for n, p in enumerate(self._passages) if any(d.id == self._cursor for d in p))
        if (place := next(holders, None)) is None:
            return ()
        while self._firsts[-1] <= place:
            self._firsts.append(self._end_of_leaf(self._firsts[-1]))
        self._leaf = sum(first <= place for first in self._firsts) - 1
        # The passage that starts the next leaf is begun on this one, in what room is left.
        return self._passages[self._firsts[self._leaf] : self._firsts[self._leaf + 1] + 1]

    def _end_of_leaf(self, first: int) -> int:
        (width, room), digits = self.size, LAST_DIGIT
        for place in range(first, len(self._passages)):
            passage = self._passages[place]
            caps = {detail.id: NO_DIGIT for detail in passage}
            room -= on_the_page(self._book, passage, self._is_whole, caps).height(width)
            digits -= 0 if self._is_whole else len(passage)
            if place > first and min(room, digits) < 0:
                return place
            room -= 1  # for the rule under it
        return len(self._passages)


def _digits(listed: Sequence[str], top: str, cursor: str) -> dict[int, str]:
    """A digit comes of the place in the list alone. In a list of more than nine they go round
    again, and those in use are from the `top` of the leaf on, or else up to the cursor."""
    if cursor not in listed:
        return {}
    at, first = listed.index(cursor), listed.index(top) if top in listed else 0
    first = clamp(max(first, at + 1 - LAST_DIGIT), 0, max(0, len(listed) - LAST_DIGIT))
    return {n % LAST_DIGIT + 1: id for n, id in enumerate(listed[first:][:LAST_DIGIT], first)}
