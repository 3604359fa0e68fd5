"""A slip of carbon paper on which something is explained. Any key puts it away."""

from textual import events
from textual.app import ComposeResult
from textual.content import Content

from minterm.ui.shared.keys import Hint, Key
from minterm.ui.shared.lessons import Explanation, Tutor
from minterm.ui.tui.modals.modal import Modal
from minterm.ui.tui.widgets.caption import Caption

# These do nothing else. Nor does a digit, since the slip may hide what it would choose.
_ONLY_DISMISS = ("enter", "space", "escape")


def with_keys(text: str) -> Content:
    """Each key in brackets, such as `[f]`, stands out."""
    return Content(text).highlight_regex(r"\[\S+\]", style="bold $stamp")


class Lesson(Modal[None]):
    def __init__(
        self, tutor: Tutor, note: Explanation, on_top: bool, rows_clear: int, over_a_field: bool
    ) -> None:
        super().__init__()
        self._tutor, self._note, self._over_a_field = tutor, note, over_a_field
        # Over a field, the letter that skips may be the first of an answer.
        self._can_skip = bool(note.lesson) and not over_a_field
        self._rows_clear = rows_clear
        self.set_class(on_top, "-on-top")

    def compose_body(self) -> ComposeResult:
        note = self._note
        parts = [Content.styled(note.title.upper(), "bold $stamp"), with_keys(note.text)]
        if note.keys:
            parts.append(with_keys(note.keys).stylize_before("bold"))
        slip = Caption(Content("\n").join(parts), classes="slip")
        slip.styles.margin = 0, 0, self._rows_clear, 0
        yield slip

    def hints(self) -> list[Hint]:
        hints = [Hint(Key.ENTER, self.say("lessons.key.read"))]
        if self._can_skip:
            hints.append(Hint(Key.SKIP, self.say("lessons.key.skip")))
        return hints

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if self._can_skip and self.say.cap(Key.SKIP).lower() in (event.key, event.character):
            self._tutor.skip()
            self.answer()
            return
        self._put_away()
        if event.key not in _ONLY_DISMISS and (self._over_a_field or not event.key.isdigit()):
            self.app.press(event.key, event.character)

    def on_click(self, event: events.Click) -> None:
        if event.widget is not self.key_bar:
            self._put_away()

    def _put_away(self) -> None:
        self._tutor.was_read(self._note)
        self.answer()
