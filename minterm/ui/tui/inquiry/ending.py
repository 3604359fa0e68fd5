"""The foot of a story's last page: the stamp, and the endings found so far."""

from textual.app import ComposeResult
from textual.containers import Center, VerticalGroup

from minterm.ui.shared.wording import Wording
from minterm.ui.tui.inquiry.prose import BLANK, Passage, Prose
from minterm.ui.tui.widgets.caption import Caption


class Ending(VerticalGroup):
    def __init__(
        self, say: Wording, title: str, found_before: set[str] | None, total: int, credit: str
    ) -> None:
        """A trial run has no `found_before`, and counts no endings."""
        super().__init__()
        self._stamp = Prose([Passage(title.upper())])
        signed = [BLANK, Passage(credit, "$faded")] if credit else []
        if found_before is None:
            self._tally = Prose([Passage(say("inquiry.trial_run"), "$faded"), *signed])
            return
        found = sorted({*found_before, title})
        tally = [Passage(say("inquiry.endings", count=len(found), total=total), "bold")]
        tally += [Passage(each, "$stamp" if each == title else "", "● ") for each in found]
        if total > len(found):
            tally.append(Passage(say("inquiry.unfound", count=total - len(found)), "$faded", "○ "))
        self._tally = Prose([*tally, *signed])

    def compose(self) -> ComposeResult:
        yield Center(Caption(self._stamp, classes="stamp"))
        yield Center(Caption(self._tally, classes="tally"))
