"""The far edge of the table: the title, the deadline, and the notebook, help and menu."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from minterm.ui.shared.desk.spots import Spot, Zone
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.desk.fitting import FittedText
from minterm.ui.tui.desk.lettering import Lettering
from minterm.ui.tui.widgets.cached_lines import CachedLines


class Drawer(Lettering[None]):
    """It opens another screen, for those who play with the arrows or the mouse."""

    def piece_changed(self) -> None:
        self.styles.width = self.face().cell_length + 1

    def face(self) -> Content:
        return self.marked(Content(self.say(f"table.{self.spot.zone}.short")))


class TopEdge(Horizontal, CachedLines):
    def __init__(self) -> None:
        super().__init__()
        self._heading = FittedText()
        self._drawers = [Drawer(Spot(zone)) for zone in (Zone.NOTEBOOK, Zone.HELP, Zone.MENU)]

    def compose(self) -> ComposeResult:
        yield from (self._heading, *self._drawers)

    def show(self, say: Wording) -> None:
        title = Content.styled(say("table.title").upper(), "bold $brass")
        deadline = Content(say("table.deadline"))
        self._heading.show(title + "   " + deadline, deadline)
        for drawer in self._drawers:
            drawer.show(say, None)
