"""The five action cards along the bottom of the table."""

from collections.abc import Collection

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from minterm.ui.shared.desk.spots import ACTIONS, Spot, Zone
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.desk.fitting import shortened
from minterm.ui.tui.desk.place import Place
from minterm.ui.tui.widgets.cached_lines import CachedLines


class ActionCard(Place[bool]):
    """Its piece of the view is whether there is anybody to play it on."""

    @property
    def can_be_dragged(self) -> bool:
        return True

    def face(self) -> Content:
        say, key, width = self.say, ACTIONS[self.spot.place], self.size.width
        # Either all five have their full names, or none has.
        has_room = all(len(say(f"terms.action.{each}")) + 2 <= width for each in ACTIONS)
        name = say(f"terms.action.{key}" if has_room else f"table.action.{key}.short")
        style = "bold" if self.piece else "$dust"
        label = Content.assemble((say.cap(key), "bold $brass"), " ", (name.upper(), style))
        return shortened(label, width)


class Actions(Horizontal, CachedLines):
    def __init__(self) -> None:
        super().__init__()
        self._cards = {
            key: ActionCard(Spot(Zone.ACTION, place), "board") for place, key in enumerate(ACTIONS)
        }

    def compose(self) -> ComposeResult:
        yield from self._cards.values()

    def show(self, say: Wording, offered: Collection[str]) -> None:
        for verb, card in self._cards.items():
            card.show(say, verb in offered)
