"""Putting a question to the player, who answers with a number, a letter or words."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from minterm.gameplay.player.settings import key_typed
from minterm.ui.plain.listener import Listener, Redirected
from minterm.ui.plain.lists import PART, is_long
from minterm.ui.plain.options import Listing, Option, Words
from minterm.ui.shared.confirmation import Confirmation

# What an option returns when the player has come back out of the list that it opened.
_CAME_BACK = object()


class Outdated(Exception):  # noqa: N818
    """A move was made from the notebook, or a story reloaded, so the list in hand may not hold."""


class Dialogue(Listener):
    def turn(self, listing: Listing) -> bool:
        """Offer a mode's main list. Its words work from every list that is opened within it."""
        again = partial(self._again, listing.options)
        self.main = listing = listing._replace(verbs={"again": again, **listing.verbs})
        move: Callable[[], object] | None = None
        try:
            while True:
                try:
                    if move is None:
                        return self._offer(listing)
                    move()
                    return True
                except Redirected as redirected:
                    move = redirected.move
        finally:
            self.main = None

    def offer(
        self, question: str, options: Sequence[Option], back: str = "", place: str = ""
    ) -> bool:
        """Do what is chosen. `back` is the label of 0, and False means that it was taken."""
        return self._offer(Listing(question, options, back, place))

    def opening(
        self, label: str, question: str, options: Sequence[Option], place: str = ""
    ) -> Option:
        """An option that opens a further list."""
        offer = partial(self.offer, question, options, self.say("menu.back"), place)
        return Option(label, lambda: offer() or _CAME_BACK, inner=options)

    def numbered(self, options: Sequence[Option], place: str) -> Sequence[Option]:
        """With the numbers that they have in a place, however few of them are then offered."""
        return self.lists.numbered(Listing("", options, place=place)).options

    def pick(
        self, words: Words, question: str, options: Sequence[Option], among: str = "choices"
    ) -> None:
        """Do what the words after a verb name. If that is several, or there are none, ask."""
        is_named = bool(self.known.telling(words))
        found = self.known.matching(words, options) if is_named else options
        if not found:
            self.tell(self.not_understood(words, self.known.all_names(options), among))
        elif is_named and len(found) == 1:
            found[0].choose()
        else:
            self.offer(question, found, self.say("menu.back"))

    def ask(self, question: str, choices: Sequence[str | Option], back: str = "") -> int | None:
        """The index of the label or option that is chosen, or None for going back."""
        options = (Option(each) if isinstance(each, str) else each for each in choices)
        keyed = [option._replace(key=index) for index, option in enumerate(options)]
        chosen = self._choose(Listing(question, keyed, back))
        return chosen.key if chosen and isinstance(chosen.key, int) else None

    def ask_or_do(self, question: Confirmation | None, do: Callable[[], object]) -> None:
        if question:
            self.confirm(question)
        else:
            do()

    def confirm(self, question: Confirmation) -> bool:
        """Asks before a move that cannot be undone. Only a word confirms, never a number."""
        say = self.say
        no = question.cancel_label or say("plain.no")
        asked = (
            question.title,
            *question.text,
            say("plain.yes", action=question.label),
            say("plain.choice", number=0, label=no),
            say("plain.yes_or_no"),
        )
        self.tell(*asked)
        while True:
            typed = self.listen()
            if typed in ("0", *self.known.no, *self.known.letters["back"]):
                question.cancel()
                return False
            if {typed, key_typed(typed)} & set(self.known.yes):
                question.do()
                return True
            if not typed:
                self.aside(*asked)
            elif letter := self.letter_for(typed):
                self.answer_letter(letter, asked, say("plain.yes_or_no"))
            else:
                self.aside(say("plain.wrong.unconfirmed", question=question.title), asked[-1])

    def ask_for_words(self, *asked: str) -> str:
        """What is typed, unless it is one of the letters. Their full words are not taken so."""
        self.tell(*asked)
        while len(typed := self.listen()) == 1 and (letter := self.letter_for(typed)):
            self.answer_letter(letter, asked, *asked)
        return typed

    def _offer(self, listing: Listing) -> bool:
        while chosen := self._choose(listing):
            if self._take(chosen) is not _CAME_BACK or not listing.back:
                return True
        return False

    def _again(self, options: Sequence[Option], words: Words) -> None:
        if words:
            self.tell(self.say("plain.wrong.alone"))
        elif same := [each for each in _leaves(options) if each.identity == self._last_move]:
            same[0].choose()
        else:
            self.tell(self.say("plain.wrong.again"))

    def _choose(self, listing: Listing) -> Option | None:
        in_parts, start = is_long(listing), 0
        listing = self.lists.numbered(listing)
        if not self.answering:
            self.teach()
        if not in_parts:
            return self.hear_a_choice(listing, listing)
        while True:
            part = self.lists.part(listing, start)
            # A choice may be taken from any part, and not only from the one that was read.
            more = part.options[-1]._replace(name=self.known.verbs["more"][0])
            chosen = self.hear_a_choice(part, listing._replace(options=[*listing.options, more]))
            if chosen is not more:
                return chosen
            start = start + PART if start + PART < len(listing.options) else 0


def _leaves(options: Sequence[Option]) -> Iterator[Option]:
    for option in options:
        yield from _leaves(option.inner) if option.inner else [option]
