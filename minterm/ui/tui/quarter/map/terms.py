"""The sheet under the map, which gives the terms of the node under the cursor."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.views import NodeView
from minterm.ui.export.chart import SIGNS
from minterm.ui.tui.widgets.sheet import Sheet


class TermsText(Widget):
    """A title, with what the node is wanted for at its right, over some lines."""

    def __init__(self) -> None:
        super().__init__()
        self._title = self._wanted = Content()
        self._written: Sequence[Content] = ()

    def show(self, title: str, wanted: str, lines: Sequence[Content], room: int) -> None:
        """Laying the screen out is slow, and needed only if the text overflows its `room`."""
        self._title = Content.styled(title, "bold $stamp")
        self._wanted, self._written = Content.styled(wanted, "bold"), lines
        width, height = self.size
        fits = width > 0 and max(height, self.render().get_height({}, width)) <= room
        self.refresh(layout=not fits)

    def render(self) -> Content:
        gap = max(1, self.size.width - self._title.cell_length - self._wanted.cell_length)
        heading = self._title + self._wanted.pad_left(gap) if self._wanted else self._title
        return Content("\n").join((heading, *self._written))


class Terms(Sheet):
    def __init__(self) -> None:
        super().__init__()
        self._text = TermsText()

    def compose(self) -> ComposeResult:
        yield self._text

    def show(self, game: QuarterGame, node: NodeView) -> None:
        say = self.app.say
        title = f"{SIGNS[node.kind]} {game.node_title(node).upper()}"
        wanted = say(f"route.wanted.{node.kind}", quota=node.quota) if node.district else ""
        self._text.show(title, wanted, self._written(game, node), self.size.height)
        if self.scroll_y:
            self.action_move("home")

    def _written(self, game: QuarterGame, node: NodeView) -> list[Content]:
        say = self.app.say
        if not node.district:
            about = Content(say(f"route.about.{node.kind}", **game.figures()))
            return [Content.styled(node.about.rule, "bold"), about] if node.about else [about]
        district = game.view.districts[node.district]
        trial = Content.styled(say("route.no_trial"), "$faded")
        if node.trial:
            terms = say("route.trial", name=node.trial.name, rule=node.trial.rule)
            trial = Content.styled(terms, "bold")
        memory = say("route.remembers", count=district.memory)
        return [
            Content(district.habit.rule),
            trial,
            Content.styled(memory, "$stamp" if district.memory else "$faded"),
        ]
