"""What a page offers: statements to challenge, and the ways on."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from textual import events
from textual.widgets.option_list import Option

from minterm.gameplay.game import Offer
from minterm.gameplay.inquiry.game import InquiryGame
from minterm.ui.shared.keys import LAST_DIGIT
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.inquiry.prose import BLANK, Passage, Prose
from minterm.ui.tui.widgets.choices import Choices


class Choice(NamedTuple):
    """`move` is an offer, or the number of a statement to challenge."""

    label: str
    move: Offer | int
    style: str = ""
    speaker: str | None = None


def choices_of(game: InquiryGame, say: Wording) -> Iterator[Choice]:
    for number, statement in enumerate(game.view.statements):
        wording = "inquiry.refuted" if statement.refuted else "inquiry.statement"
        yield Choice(say(wording, text=statement.text), number, "italic", statement.speaker)
    for offer in game.ways:
        yield Choice(game.label(offer), offer, "$stamp" if offer.verb == "accuse" else "")


class StoryChoices(Choices, can_focus=False):
    """It is as tall as its choices, since it scrolls with the prose above it. The name of whoever
    is speaking is an option that cannot be chosen."""

    def __init__(self) -> None:
        super().__init__()
        self.choices: list[Choice] = []
        self._prompts: list[Prose] = []
        # The index of each choice's option.
        self._indexes: list[int] = []

    @property
    def cursor(self) -> int:
        return 0 if self.highlighted is None else self._indexes.index(self.highlighted)

    @cursor.setter
    def cursor(self, place: int) -> None:
        self.highlighted = self._indexes[place % len(self._indexes)] if self._indexes else None

    def offer(self, choices: list[Choice], numbered: bool, cursor: int) -> None:
        self.choices, self._prompts, self._indexes = choices, [], []
        speaker = None
        for number, choice in enumerate(choices, 1):
            if choice.speaker != speaker:
                self._prompts.append(self._heading(speaker := choice.speaker))
            digit = number if numbered and number <= LAST_DIGIT else "·"
            self._indexes.append(len(self._prompts))
            self._prompts.append(Prose([Passage(choice.label, choice.style, f" {digit}  ")]))
        can_be_chosen = set(self._indexes)
        self.set_options(
            Option(prompt, disabled=index not in can_be_chosen)
            for index, prompt in enumerate(self._prompts)
        )
        self.cursor = min(cursor, len(choices) - 1)
        self.refresh(layout=True)

    def rows(self) -> list[range]:
        """The rows that each choice takes up."""
        heights = (len(prompt.lines(self.size.width)) for prompt in self._prompts)
        tops = list(accumulate(heights, initial=0))
        return [range(tops[index], tops[index + 1]) for index in self._indexes]

    def scroll_to_highlight(self, top: bool = False) -> None:
        """The page does the scrolling."""

    def on_click(self, event: events.Click) -> None:
        event.stop()
        if event.chain > 1:  # it would choose from a page that has not been read
            event.prevent_default()

    def _heading(self, speaker: str | None) -> Prose:
        if speaker is None:
            return Prose([BLANK])
        return Prose([Passage(self.app.say("inquiry.speaker", speaker=speaker), "$faded")])
