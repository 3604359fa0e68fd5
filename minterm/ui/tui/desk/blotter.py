"""What lies along the top of the table in a case of the Quarter, where nothing can cover it:
the indictment, the docket's slip, and the officer's keepsakes."""

from collections.abc import Collection

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from minterm.gameplay.desk.views import IndictmentView, KeepsakeView, TermsView
from minterm.ui.shared.desk.spots import Spot, Zone
from minterm.ui.shared.keys import Key
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.desk.fitting import FittedText, shortened, spread, stamp
from minterm.ui.tui.desk.news_line import FIRED_MARK
from minterm.ui.tui.desk.place import Place
from minterm.ui.tui.widgets.cached_lines import CachedLines

# A desk has room for so many keepsakes. With more than a few, their label gives way to them.
_PLACES, _FEW = 5, 3


class Indictment(Place[IndictmentView]):
    """A box for each paper asked for: full once handed over, and half full once secured."""

    def face(self) -> Content:
        say, charge, width = self.say, self.piece, self.size.width
        boxes = ("■" * charge.made).ljust(charge.secured, "◐").ljust(charge.papers, "□")
        state = Content.styled(" ".join(boxes), "bold $stamp")
        if charge.met:
            state = stamp(say("case.indictment.stamp"))
        pays = "case.indictment.pays_merit" if charge.merit else "case.indictment.pays"
        right = state + "  " + say(pays, pay=charge.pay)
        cap, rule = Content.styled(f"{say.cap(Key.ASSIGNMENT)} ", "bold"), Content(charge.rule)
        label = say("case.indictment.label")
        leads = say("case.indictment.label_named", name=charge.name), label
        lefts = [cap + Content.styled(f"{lead} ", "bold") + rule for lead in leads]
        room = width - right.cell_length - 1
        left = next((each for each in lefts if each.cell_length <= room), cap + rule)
        return spread(shortened(left, room), right, width)


class Docket(Place[int]):
    """It says how many versions the docket's statements still hide."""

    def face(self) -> Content:
        cap = Content.styled(f"{self.say.cap(Key.REGISTER)} ", "bold")
        texts = [
            cap + self.say(f"case.docket.{key}", count=self.piece) for key in ("slip", "short")
        ]
        fitting = (text for text in texts if text.cell_length <= self.size.width)
        return next(fitting, shortened(texts[-1], self.size.width))


class Keepsake(Place[tuple[KeepsakeView, bool]]):
    """It is also told whether it has just fired, and then it is lit."""

    def piece_changed(self) -> None:
        self.set_class(self.piece[1], "-fired")

    def face(self) -> Content:
        (keepsake, has_fired), width = self.piece, self.size.width
        name = Content(keepsake.name)
        if has_fired:
            name = Content.styled(FIRED_MARK + keepsake.name, "bold")
        if keepsake.every == 1:
            return shortened(name, width)
        tally = Content.styled(f"{keepsake.tally}/{keepsake.every}", "bold")
        return spread(shortened(name, width - tally.cell_length - 1), tally, width)


class Blotter(Vertical, CachedLines):
    def __init__(self) -> None:
        super().__init__()
        self._indictment = Indictment(Spot(Zone.INDICTMENT), "lit-paper")
        self._docket = Docket(Spot(Zone.DOCKET), "carbon")
        self._label = FittedText("keepsakes")
        self._keepsakes = [Keepsake(Spot(Zone.KEEPSAKE, n), "board") for n in range(_PLACES)]

    def compose(self) -> ComposeResult:
        yield Horizontal(self._indictment, self._docket)
        yield Horizontal(self._label, *self._keepsakes)

    def show(self, say: Wording, terms: TermsView | None, fired: Collection[str]) -> None:
        held = terms.keepsakes if terms else ()
        self.display = self._docket.display = terms is not None
        self._indictment.display = bool(terms and terms.indictment)
        for place, card in enumerate(self._keepsakes):
            card.display = place < len(held)
        if terms is None:
            return
        if terms.indictment:
            self._indictment.show(say, terms.indictment)
        self._docket.show(say, terms.versions_left)
        for card, keepsake in zip(self._keepsakes, held, strict=False):
            card.show(say, (keepsake, keepsake.id in fired))
        cap = Content.styled(say.cap(Key.REQUISITION), "bold $brass")
        self._label.show(cap + " " + say("case.keepsakes.label", count=len(held)), cap)
        self.set_class(len(held) > _FEW, "-crowded")
