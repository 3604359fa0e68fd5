"""The sheet on which a halt is told: its title, its prose, and what has happened there."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.content import Content
from textual.message import Message

from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.sheet import Sheet


class ReportText(NamedTuple):
    """If it does not all fit, the latest news comes first, unless it is to be told `in_order`.
    The `verdict` is always in sight."""

    title: str
    prose: str
    news: Sequence[Content] = ()
    advice: str = ""
    verdict: Content | None = None
    in_order: bool = False


class Report(Sheet):
    class Measured(Message):
        """There may be more to read now, or no longer."""

    def __init__(self) -> None:
        super().__init__()
        self._caption = Caption()
        # The same words, set more and more tightly.
        self._settings = [Content()]

    def compose(self) -> ComposeResult:
        yield self._caption

    def show(self, report: ReportText) -> None:
        title, prose, news, advice, verdict, in_order = report
        heading = Content.styled(title.upper(), "bold $stamp")
        heading = Content.assemble(heading, "  ", verdict) if verdict else heading
        fine = Content.styled(advice, "$faded")
        items = [Content.assemble(("· ", "bold"), line) for line in news]
        text = Content(prose or ("" if news or advice else self.app.say("route.no_news")))
        listed, latest = Content("\n").join(items), Content(" ").join(news[::-1])
        tightest = (text, latest) if advice else (latest, text)
        self._settings = [
            Content("\n\n").join(filter(None, (heading, text, listed, fine))),
            Content("\n").join(filter(None, (heading, text, listed, fine))),
            Content("\n").join(filter(None, (heading, *tightest, fine))),
        ]
        if in_order and news:  # the prose is only colour, and is not worth a "more"
            self._settings[-1] = Content("\n").join(filter(None, (heading, listed, fine)))
        self._fit()
        if self.scroll_y:
            self.action_move("home")

    def on_click(self) -> None:
        self.read_on()

    def on_resize(self) -> None:
        self._fit()

    def watch_virtual_size(self) -> None:
        super().watch_virtual_size()
        self.post_message(self.Measured())

    def _fit(self) -> None:
        width, height = self.size
        fitting = (each for each in self._settings if each.get_height({}, width) <= height)
        self._caption.show(next(fitting, self._settings[-1]) if width else self._settings[0])
        self.post_message(self.Measured())
