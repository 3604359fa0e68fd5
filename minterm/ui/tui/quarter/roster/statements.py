"""The sheet of what the witnesses say."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content

from minterm.gameplay.quarter.views import RosterView
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.sheet import Sheet


class Statements(Sheet):
    """One to a line, or short of rows they run on from each other."""

    def __init__(self, roster: RosterView) -> None:
        super().__init__()
        self._title = Caption(self.app.say("route.roster.title", level=roster.level), id="title")
        self._reward, self._text = Caption(id="reward"), Caption()
        self._clues = [
            Content.assemble((str(number), "bold $stamp"), " ", clue.text)
            for number, clue in enumerate(roster.clues, 1)
        ]

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(self._title, self._reward)
        yield self._text

    def show(self, roster: RosterView) -> None:
        self._reward.show(self.app.say("route.roster.reward", count=roster.reward))

    def on_resize(self) -> None:
        width, height = self.size
        spaced, listed, run_on = (Content(gap).join(self._clues) for gap in ("\n\n", "\n", " "))
        settings = (Content("\n") + spaced, Content("\n") + listed, listed)
        fitting = (each for each in settings if each.get_height({}, width) < height)
        self._text.show(next(fitting, run_on))
