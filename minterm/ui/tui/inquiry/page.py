"""The page of a story: one sheet, with the prose and under it the choices or the ending."""

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region

from minterm.gameplay.inquiry.views import InquiryView
from minterm.ui.tui.inquiry.choices import StoryChoices
from minterm.ui.tui.inquiry.prose import BLANK, Passage, Prose
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.sheet import Sheet

# The stylesheet sets the prose to the same width.
LONGEST_LINE = 76


class StoryPage(Sheet):
    def __init__(self) -> None:
        super().__init__()
        self.list = StoryChoices()
        self._prose = Prose([])
        self._letterhead, self._text = Caption(id="letterhead"), Caption(id="prose")

    def compose(self) -> ComposeResult:
        yield self._letterhead
        yield self._text
        yield self.list

    def render(self) -> Content:
        """Ruled lines, which show where the page is not written on."""
        if not self.app.filter.has_shades or self.app.filter.ascii_only:
            return Content()
        rule = ("▁" * min(self.size.width, LONGEST_LINE)).center(self.size.width)
        return Content.styled(f"\n{rule}\n" * (self.size.height // 2), "$paper")

    def show(self, view: InquiryView, heading: str) -> None:
        paragraphs = (
            Passage(each.text, emphasis=each.emphasis, is_centred=each.tone == "break")
            for each in view.paragraphs
        )
        passages = [passage for each in paragraphs for passage in (BLANK, each)][1:]
        if view.fault:
            passages += [BLANK, Passage(view.fault.message, "bold $stamp")]
        self._prose = Prose(passages)
        self._letterhead.show(Content(heading.upper()))
        self._text.show(self._prose)
        self._text.display = bool(passages)

    def in_sight(self) -> list[int]:
        """The places of the choices whose first lines can be seen."""
        window = self._window
        return [place for place, rows in enumerate(self._choice_rows()) if rows.start in window]

    def is_ahead(self, place: int) -> bool:
        """Whether the reader has yet to read as far as that choice."""
        return self._choice_rows()[place].start >= self._window.stop

    def move_cursor(self, step: int) -> None:
        """With no choice in sight, the arrows scroll instead."""
        choices, in_sight = self.list, self.in_sight()
        if choices.cursor in in_sight:
            choices.cursor += step
        elif in_sight:
            choices.cursor = in_sight[0]
        elif choices.choices and not self.is_ahead(choices.cursor):
            choices.cursor += step  # the sheet is in the middle of a very long choice
        else:
            self.read_on() if step > 0 else self.read_back()
            return
        self.reveal_cursor()

    def reveal_cursor(self) -> None:
        rows = self._choice_rows()[self.list.cursor]
        region = Region(0, rows.start, 1, min(len(rows), self.size.height))
        self.scroll_to_region(region, animate=False, immediate=True, x_axis=False)

    def read_on(self) -> bool:
        """From the start of the paragraph that the foot of the sheet cut, if that is not far up."""
        window, top = self._window, self._text.virtual_region.y
        lines = self._prose.lines(self._text.size.width)
        for row in reversed(window[len(window) // 2 :]) if self.has_more else ():
            if 0 <= row - top < len(lines) and not lines[row - top].text:
                self.scroll_to(y=row + 1, animate=False, immediate=True)
                return True
        return super().read_on()

    @property
    def _window(self) -> range:
        return range(self.scroll_offset.y, self.scroll_offset.y + self.size.height)

    def _choice_rows(self) -> list[range]:
        top = self.list.virtual_region.y
        return [range(top + rows.start, top + rows.stop) for rows in self.list.rows()]
