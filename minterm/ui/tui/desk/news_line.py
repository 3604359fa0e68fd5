"""The line above the key bar: what has just happened, or else a word of advice."""

from collections.abc import Sequence

from textual.content import Content
from textual.message import Message

from minterm.ui.shared.desk.model import Notice
from minterm.ui.tui.desk.fitting import BLANK, lines, rows_of
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.marked_line import marked_line

FIRED_MARK = "◆"
_TONES = {"plain": "", "good": "$moss", "bad": "$alarm", "memo": "italic $brass", "due": "$brass"}


def _set(notice: Notice) -> Content:
    if notice.details:
        before, line, after = notice.text.partition(notice.details[0].line)
        return Content.assemble(before, marked_line(line, notice.details), after)
    if notice.source:
        return Content.styled(f"{FIRED_MARK} {notice.text}", f"bold {_TONES[notice.tone]}")
    text = Content.styled(notice.text, _TONES[notice.tone])
    return text.highlight_regex(r"\[\S+\]", style="bold $brass")


class NewsLine(Caption):
    """Longer news grows upwards, over the action cards."""

    class Clicked(Message):
        pass

    _notices: Sequence[Notice] = ()

    def tell(self, notices: Sequence[Notice]) -> None:
        self._notices = notices
        self._fit()

    def on_click(self) -> None:
        self.post_message(self.Clicked())

    def on_resize(self) -> None:
        self._fit()

    def _fit(self) -> None:
        """Bad news, or a choice that is due, starts a row rather than be broken across two. A
        keepsake or an opponent always starts one, so that what each did is read beside its line."""
        text, width = BLANK, self.size.width
        for notice in self._notices:
            part = _set(notice)
            run_on = text + " " + part if text else part
            is_broken = notice.tone in ("bad", "due") and rows_of(run_on, width) > rows_of(
                text, width
            )
            text = lines(text, part) if text and (is_broken or notice.source) else run_on
        self.show(text)
        # An automatic height would lay the whole table out again for each new line.
        self.styles.height = rows_of(text, width)
