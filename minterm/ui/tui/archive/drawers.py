"""The drawers of the archive. Each holds the surnames from one letter to another."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from textual.content import Content
from textual.reactive import reactive

from minterm.ui.shared.wording import Wording
from minterm.ui.tui.widgets.card import Card

DRAWERS = 6


class Drawer(Card):
    """A wooden front with a brass label. `people` are those in it who have been met."""

    is_open = reactive(False)

    def __init__(self, letters: str, share: str, people: Sequence[str]) -> None:
        super().__init__(classes="board")
        self.people = people
        self._letters, self._share = letters, share

    def watch_is_open(self) -> None:
        self.set_stock("kraft" if self.is_open else "board")

    def render(self) -> Content:
        if self.is_open:
            label = Content.styled(f" ▼ {self._letters} ▼ ", "bold $bone on $stamp")
        else:
            label = Content.styled(
                f" {self._letters} ", "$ink on $brass" if self.people else "$dust"
            )
        return Content.assemble(label, "\n", self._share)


def drawers(say: Wording, surnames: Mapping[str, str], met: Sequence[str]) -> Iterator[Drawer]:
    """Of about one size, with no letter divided between two."""
    initials = sorted(surname[:1] for surname in surnames.values())

    def drawer_of(letter: str) -> int:
        middle = initials.index(letter) + initials.count(letter) // 2
        return middle * DRAWERS // len(initials)

    for _, run in groupby(initials, drawer_of):
        letters = list(run)
        people = [person for person in met if surnames[person][:1] in letters]
        share = say("player.archive.share", count=len(people), total=len(letters))
        yield Drawer("–".join(dict.fromkeys((letters[0], letters[-1]))), share, people)
