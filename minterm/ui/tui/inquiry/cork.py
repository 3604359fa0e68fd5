"""The cork of the board: up to eight clue cards at a time, in two rows, with threads between."""

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, Vertical
from textual.message import Message
from textual.reactive import reactive

from minterm.gameplay.inquiry.views import ClueView, VersionView
from minterm.ui.tui.inquiry.prose import Passage, Prose
from minterm.ui.tui.inquiry.threads import Thread, Threads
from minterm.ui.tui.widgets.card import Card

MOST_CARDS = 8
# With fewer rows than this a card leaves its note to the sheet.
LEAST_ROWS_FOR_A_NOTE = 5


class ClueCard(Card):
    clue: reactive[ClueView | None] = reactive(None)

    def __init__(self, number: int) -> None:
        super().__init__(classes="paper")
        self.number = number

    def render(self) -> Prose:
        if self.clue is None:
            return Prose([])
        mark = "✦" if self.is_target else "▸" if self.has_cursor else ""
        passages = [Passage(self.clue.title, "bold", f"{self.number}{mark or ' '}")]
        if self.clue.note and self.size.height >= LEAST_ROWS_FOR_A_NOTE:
            passages.append(Passage(self.clue.note, "italic $faded"))
        return Prose(passages, self.size.height)


class Cork(Vertical):
    class Joined(Message):
        """One card has been dragged to another. Each is given by its number."""

        def __init__(self, first: int, second: int) -> None:
            super().__init__()
            self.first, self.second = first, second

    class Wheeled(Message):
        def __init__(self, direction: int) -> None:
            super().__init__()
            self.direction = direction

    def __init__(self, clue_count: int) -> None:
        super().__init__()
        self.cards = [ClueCard(number + 1) for number in range(min(clue_count, MOST_CARDS))]
        self.across = (len(self.cards) + 1) // 2
        self.add_class(f"-across-{self.across}")
        self._threads = Threads()
        self._held: ClueCard | None = None

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(*self.cards[: self.across], id="upper")
        yield self._threads
        yield HorizontalGroup(*self.cards[self.across :], id="lower")

    def show(
        self,
        clues: Sequence[ClueView],
        versions: Sequence[VersionView],
        cursor: ClueView,
        picked: ClueView | None,
    ) -> None:
        cards = {clue.id: card for clue, card in zip(clues, self.cards, strict=False)}
        for place, card in enumerate(self.cards):
            card.visible = place < len(clues)
            if card.visible:
                card.clue = clue = clues[place]
                card.has_cursor, card.is_target = clue == cursor, clue == picked
                card.set_stock("lit-paper" if card.has_cursor else "paper")
        pairs = [(each.clues, "$old-brass") for each in versions if cursor.id not in each.clues]
        pairs += [(each.clues, "$alarm") for each in versions if cursor.id in each.clues]
        if picked and picked != cursor:
            pairs.append(((picked.id, cursor.id), "$bone"))
        threads = [
            Thread(cards[first], cards[second], style)
            for (first, second), style in pairs
            if first in cards and second in cards
        ]
        self._threads.show(cards.values(), threads)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._held = self._card_at(event)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        held, self._held = self._held, None
        if held and (card := self._card_at(event)) and card is not held:
            self.post_message(self.Joined(held.number, card.number))

    def on_mouse_scroll_down(self) -> None:
        self.post_message(self.Wheeled(1))

    def on_mouse_scroll_up(self) -> None:
        self.post_message(self.Wheeled(-1))

    def _card_at(self, event: events.MouseEvent) -> ClueCard | None:
        shown = (card for card in self.cards if card.visible)
        return next((card for card in shown if card.region.contains(*event.screen_offset)), None)
