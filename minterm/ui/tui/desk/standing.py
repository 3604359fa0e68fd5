"""How the officer stands: KPI, reputation, suspicion, warrants, the assignment, and the report."""

from collections.abc import Collection

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from minterm.gameplay.desk.views import DeskView, OpponentView
from minterm.ui.shared.desk.spots import Spot, Zone
from minterm.ui.shared.keys import Key
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.desk.assignment import Assignment
from minterm.ui.tui.desk.fitting import lines, shortened
from minterm.ui.tui.desk.lettering import Lettering
from minterm.ui.tui.desk.piles import Pile, PileLabel
from minterm.ui.tui.widgets.cached_lines import CachedLines


class Kpi(Lettering[tuple[int, int]]):
    """A docket for each KPI earned, and an empty place for each that the quota still wants."""

    def face(self) -> Content:
        (kpi, quota), (width, height) = self.piece, self.size
        label = Content(self.say("table.kpi.label", kpi=kpi, quota=quota))
        if height > 1:
            earned = Content.styled("+1", "bold $stamp on $lit-paper")
            wanted, room = Content.styled("··", "$dust on $board"), width // 3
        else:
            earned, wanted = Content.styled("■", "$lit-paper"), Content("□")
            room = (width - 1 - label.cell_length) // 2
        dockets = ([earned] * kpi + [wanted] * (quota - kpi))[:room]
        row = Content(" ") + Content(" ").join(dockets)
        return lines(self.marked(label), row) if height > 1 else self.marked(label + row)


class Meter(Lettering[int]):
    """A name, a number, and its pips if there is room for them all."""

    def __init__(self, zone: Zone, pip: str, colour: str) -> None:
        super().__init__(Spot(zone))
        self._pip, self._colour = pip, colour

    def face(self) -> Content:
        zone, level, width = self.spot.zone, self.piece, self.size.width - 1
        reading = self.say(f"table.{zone}.level", count=level)
        name = shortened(Content(self.say(f"table.{zone}.title")), width - len(reading) - 1)
        pips = self._pip * level if level <= width - name.cell_length - len(reading) - 2 else ""
        reading = f" {reading} {pips}".rstrip()
        return self.marked(name + Content.styled(reading, self._colour if level else ""))


class Warrants(Lettering[int]):
    """With the key that opens the register."""

    def face(self) -> Content:
        cap, count = f"{self.say.cap(Key.REGISTER)} ", f" {self.piece}"
        room = self.size.width - 1 - len(cap) - len(count)
        name = shortened(Content(self.say("table.warrants.title")), room)
        return self.marked(Content.assemble((cap, "bold $brass"), name, (count, "bold")))


class Standing(Vertical, CachedLines):
    def __init__(self) -> None:
        super().__init__()
        self._kpi = Kpi(Spot(Zone.KPI))
        self._reputation = Meter(Zone.REPUTATION, "▮", "$brass")
        self._suspicion = Meter(Zone.SUSPICION, "●", "$alarm")
        self._warrants = Warrants(Spot(Zone.WARRANTS))
        self._assignment = Assignment(Spot(Zone.ASSIGNMENT))
        self._report = Pile(Zone.REPORT, "board")

    def compose(self) -> ComposeResult:
        yield from (self._kpi, self._reputation, self._suspicion, self._warrants)
        yield from (self._assignment, self._report)

    def show(self, say: Wording, view: DeskView, fired: Collection[str]) -> None:
        self._kpi.show(say, (view.kpi, view.quota))
        self._reputation.show(say, view.reputation)
        self._suspicion.show(say, view.suspicion)
        self._warrants.show(say, view.warrants)
        self._warrants.set_class(view.terms is not None, "-unissued")
        terms = (view.terms.opponent or view.terms.conditions[0]) if view.terms else None
        self._assignment.has_answered = isinstance(terms, OpponentView) and terms.id in fired
        self._assignment.show(say, terms or view.assignment or view.assignments_left)
        self._report.show(say, PileLabel(has_key=True, is_due=view.quota_met))
