"""Where the pinned detail lies, under a line that says how the last try went."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from minterm.gameplay.desk.mystery import DetailView
from minterm.ui.shared.desk.coach import Stage
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.notebook.casebook import Casebook
from minterm.ui.tui.notebook.quoting import on_a_slip
from minterm.ui.tui.typesetting.inset import Inset
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.marked_line import PIN
from minterm.ui.tui.widgets.slip import Slip


class Tray(Vertical):
    """It is the same size full or empty, so that pinning moves nothing on the page."""

    def __init__(self, book: Casebook, how: str) -> None:
        super().__init__()
        self._book, self._how = book, how
        self._remark, self._slip = Caption(id="remark"), Slip(classes="empty")
        self._held: DetailView | None = None
        self._slip.show(*self._when_empty())

    def compose(self) -> ComposeResult:
        yield self._remark
        yield self._slip

    def show(self, cursor: str, outcome: str, is_at_its_subject: bool) -> None:
        book, held = self._book, self._book.held
        if held != self._held:
            self._held = held
            self._slip.set_stock("kraft" if held else "empty")
            self._slip.show(*(on_a_slip(book, held, PIN) if held else self._when_empty()))
        if outcome:
            self._remark.show(Content.styled(outcome, "italic $chalk"))
        elif held and (cursor == held.id or cursor not in book.used):
            subject = book.say(f"terms.subject.{held.subject}")
            key = "notebook.pin.at_subject" if is_at_its_subject else "notebook.pin.held"
            self._remark.show(_with_keys(book.say(key, subject=subject)))
        elif used := book.used.get(cursor):
            versions = book.say("terms.comma").join(used)
            self._remark.show(book.say("notebook.pin.used", versions=versions))
        else:
            self._remark.show("")

    def _when_empty(self) -> list[Inset]:
        """How to pin, or in the first case what the major has to say."""
        stage = self._book.coach()
        if stage and stage.is_for_the_notebook:
            return [Inset(coaching(self._book.say, stage))]
        return [Inset(Content(self._how))]


def coaching(say: Wording, stage: Stage) -> Content:
    heading, said, keys = stage.words_in_the_notebook(say)
    return Content.assemble((heading.upper(), "bold"), " ", said, " ", (keys, "bold"))


def _with_keys(text: str) -> Content:
    return Content(text).highlight_regex(r"\[\S+\]", style="bold $chalk")
