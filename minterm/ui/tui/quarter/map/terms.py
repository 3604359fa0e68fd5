"""The sheet under the map, which gives the terms of the node under the cursor."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from minterm.gameplay.desk.views import IndictmentView
from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.views import NodeView
from minterm.ui.export.chart import SIGNS
from minterm.ui.shared.quarter.indictment_words import stakes
from minterm.ui.tui.widgets.sheet import Sheet


class TermsText(Widget):
    """A title, with what the node is wanted for at its right, over some lines."""

    def __init__(self) -> None:
        super().__init__()
        self._title = self._wanted = Content()
        self._written: Sequence[Content] = ()

    def show(self, title: str, wanted: Content, lines: Sequence[Content], room: int) -> None:
        """Laying the screen out is slow, and needed only if the text overflows its `room`."""
        self._title = Content.styled(title, "bold $stamp")
        self._wanted, self._written = wanted, lines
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

    def show(self, game: QuarterGame, node: NodeView, with_opponent: bool) -> None:
        say, wanted = self.app.say, Content()
        title = f"{SIGNS[node.kind]} {game.node_title(node).upper()}"
        if node.district:
            memory = say("route.remembers_briefly", count=game.view.districts[node.district].memory)
            quota = say(f"route.wanted.{node.kind}", quota=node.quota)
            wanted = Content.assemble((memory and f"{memory}  ", "$stamp"), (quota, "bold"))
        self._text.show(title, wanted, self._written(game, node, with_opponent), self.size.height)
        if self.scroll_y:
            self.action_move("home")

    def _written(self, game: QuarterGame, node: NodeView, with_opponent: bool) -> list[Content]:
        say = self.app.say
        if not node.district:
            about = Content(say(f"route.about.{node.kind}", **game.figures()))
            if node.about and node.kind == "boss":
                return [about.stylize("bold"), Content(node.about.rule)]
            return [Content.styled(node.about.rule, "bold"), about] if node.about else [about]
        lines = self._indictment(node.indictment) if node.indictment else []
        if (opponent := node.opponent) and with_opponent:
            lead = say("route.opponent", name=opponent.name)
            lines.append(Content.assemble((lead, "bold $stamp"), f" {opponent.rule}"))
        if trial := node.trial:
            lead = say("route.trial_lead", name=trial.name)
            lines.append(Content.assemble((lead, "bold"), f" {trial.rule}"))
        return [*lines, Content.styled(game.view.districts[node.district].habit.rule, "$faded")]

    def _indictment(self, indictment: IndictmentView) -> list[Content]:
        say = self.app.say
        asks = say("route.indictment.asks", rule=indictment.rule)
        met, missed = stakes(say, indictment)
        return [
            Content.assemble((say("route.indictment.lead"), "bold"), f" {asks}"),
            Content.assemble((met, "$green-ink"), " ", (missed, "$stamp")),
        ]
