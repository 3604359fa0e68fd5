"""The far edge of the table: the title, what scrutiny has left there, visitors and drawers."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from minterm.gameplay.desk.views import DeskView
from minterm.ui.shared.desk.spots import Spot, Zone
from minterm.ui.shared.keys import Key
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.desk.fitting import FittedText
from minterm.ui.tui.desk.lettering import Lettering
from minterm.ui.tui.widgets.cached_lines import CachedLines

_THINGS = {
    "searched": "$chalk on $board",
    "inspected": "bold $stamp on $lit-paper",
    "avoided": "bold $bone on $stamp",
}


class Drawer(Lettering[None]):
    """It opens another screen, for those who play with the arrows or the mouse."""

    def piece_changed(self) -> None:
        self.styles.width = self.face().cell_length + 1

    def face(self) -> Content:
        return self.marked(Content(self.say(f"table.{self.spot.zone}.short")))


class CallingCard(Lettering[int]):
    """A card while so many visitors wait, and otherwise the way to the memos."""

    def piece_changed(self) -> None:
        self.styles.width = self.face().cell_length + 1
        self.set_class(self.piece > 0, "-waiting")

    def face(self) -> Content:
        name = self.say("table.visitors.short", count=self.piece)
        return self.marked(Content.assemble((self.say.cap(Key.VISITORS), "bold"), " ", name))


def _things(say: Wording, steps: tuple[str, ...]) -> Content:
    names = {step: say(f"town.scrutiny.{step}.thing") for step in steps}
    return Content(" ").join(Content.styled(f" {names[s]} ", _THINGS[s]) for s in steps)


class TopEdge(Horizontal, CachedLines):
    def __init__(self) -> None:
        super().__init__()
        self._heading = FittedText()
        self._card = CallingCard(Spot(Zone.VISITORS))
        self._drawers = [Drawer(Spot(zone)) for zone in (Zone.NOTEBOOK, Zone.HELP, Zone.MENU)]

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._card, *self._drawers)

    def show(self, say: Wording, view: DeskView) -> None:
        title = Content.styled(say("table.title").upper(), "bold $brass")
        deadline = Content(say("table.deadline"))
        brief = Content(say("table.deadline_short"))
        headings = [title + "   " + deadline, deadline, brief]
        if steps := view.scrutiny.steps:
            things = _things(say, steps)
            headings = [heading + "  " + things for heading in headings]
            headings += (brief + "  " + _things(say, steps[-count:]) for count in (2, 1))
        self._heading.show(*headings, brief)
        self.set_class(bool(steps), "-searched")
        # The cursor must not be left on a place that has gone.
        self._card.display = bool(view.visitors or view.memos or self._card.has_cursor)
        self._card.show(say, len(view.visitors))
        for drawer in self._drawers:
            drawer.show(say, None)
