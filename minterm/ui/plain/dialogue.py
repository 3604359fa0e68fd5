"""Putting a numbered question to the player, who may answer with a letter instead."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from minterm.gameplay.player.settings import key_typed
from minterm.ui.plain.console import Leave, LineConsole
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.wording import Wording

# A list is read out whole up to the first length. Past it, it comes in parts of the second.
LONGEST_LIST, PART = 11, 7

Letters = Mapping[str, Callable[[], object]]
"""What can be had on demand, by its name in `plain.letters`."""

# What an option returns when the player has come back out of the list that it opened.
_CAME_BACK = object()


class Option(NamedTuple):
    """A list in which every option has a `number` goes by those, and may skip some."""

    label: str
    choose: Callable[[], object]
    number: int = 0


class ToTheMenu(Exception):  # noqa: N818 (a wish, and no error)
    pass


class Outdated(Exception):  # noqa: N818
    """A move was made from the notebook, so the list that it was opened from may not hold."""


class Quit(Leave):
    """The player asked to go, and so is still there to be asked about an unsaved game."""


class Dialogue:
    def __init__(self, console: LineConsole, say: Wording) -> None:
        self.console = console
        self.tell = console.tell
        self.say = say
        self.letters: Letters = {}
        # What goes with every question of a game: its lessons, and the way to skip them.
        self.teach: Callable[[], object] = lambda: None
        self.skip_lessons: Callable[[], object] | None = None
        self._answering: set[str] = set()
        spellings = say.edition.words.entry("plain.letters")
        self._names: dict[str, str] = {
            typed: name for name, some in spellings.items() for typed in some
        }

    def offer(self, question: str, options: Sequence[Option], back: str = "") -> bool:
        """Do what is chosen. `back` is the label of 0, and False means that it was taken."""
        labels, numbers = [each.label for each in options], [each.number for each in options]
        while True:
            if all(numbers):
                chosen = self._ask(question, labels, back, numbers)
            else:
                chosen = self.ask(question, labels, back)
            if chosen is None:
                return False
            if options[chosen].choose() is not _CAME_BACK or not back:
                return True

    def opening(self, label: str, question: str, options: Sequence[Option]) -> Option:
        """An option that opens a further list."""
        back = self.say("menu.back")
        return Option(label, lambda: self.offer(question, options, back) or _CAME_BACK)

    def ask_or_do(self, question: Confirmation | None, do: Callable[[], object]) -> None:
        self.confirm(question) if question else do()

    def confirm(self, question: Confirmation) -> bool:
        """Asks before a move that cannot be undone. Only a word confirms, never a number."""
        say, entry = self.say, self.say.edition.words.entry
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
            typed = self._listen()
            if typed == "0" or typed in entry("plain.answers.no"):
                question.cancel()
                return False
            if {typed, key_typed(typed)} & set(entry("plain.answers.yes")):
                question.do()
                return True
            if typed and self._answer(typed):
                self.tell(say("plain.wrong.unconfirmed"), say("plain.yes_or_no"))
            else:
                self.tell(*asked)

    def ask(self, question: str, labels: Sequence[str], back: str = "") -> int | None:
        if len(labels) <= LONGEST_LIST:
            return self._ask(question, labels, back)
        start = 0
        while True:
            part, left = labels[start : start + PART], max(0, len(labels) - start - PART)
            chosen = self._ask(question, [*part, self.say("plain.more", count=left)], back)
            if chosen != len(part):
                return None if chosen is None else start + chosen
            start = start + PART if left else 0

    def ask_for_words(self, *asked: str) -> str:
        """What is typed, unless it is one of the letters. Their full words are not taken so."""
        while True:
            self.tell(*asked)
            typed = self._listen()
            if len(typed) > 1 or typed not in self._names:
                return typed
            if wrong := self._answer(typed):
                self.tell(self.say(f"plain.wrong.{wrong}"))

    def tell_letters(self) -> None:
        more = self.say("plain.route.how") if "keepsakes" in self.letters else ""
        self.tell(self.say("plain.how"), more)

    def _ask(
        self, question: str, labels: Sequence[str], back: str, numbers: Sequence[int] = ()
    ) -> int | None:
        say, numbers = self.say, numbers or range(1, len(labels) + 1)
        numbered = {str(n): label for n, label in sorted(zip(numbers, labels, strict=True))}
        numbered |= {"0": back} if back else {}
        lines = [say("plain.choice", number=n, label=label) for n, label in numbered.items()]
        first, last = 0 if back else min(numbers, default=1), max(numbers, default=0)
        prompt = say("plain.prompt", count=len(numbered), first=first, last=last)
        if not self._answering:
            self.teach()
        self.tell(question, *lines, prompt)
        while True:
            typed = self._listen()
            if typed in numbered:
                return numbers.index(int(typed)) if typed != "0" else None
            if typed and (wrong := self._answer(typed)):
                self.tell(say(f"plain.wrong.{wrong}"), prompt)
            else:
                self.tell(question, *lines, prompt)

    def _listen(self) -> str:
        typed = self.console.listen().lower().removesuffix(".")
        self.console.skip_a_line()
        return typed

    def _answer(self, typed: str) -> str:
        """Give what a letter asks for, or else return what is wrong with it."""
        name = self._names.get(typed)
        if name is None:
            return "number" if typed.lstrip("-").isdigit() else "word"
        if name == "quit":
            raise Quit
        if name == "menu":
            raise ToTheMenu
        if name == "skip" and self.skip_lessons:
            self.skip_lessons()
            return ""
        if name in self._answering:
            return "open"
        if name not in self.letters:
            return name
        self._answering.add(name)
        try:
            self.letters[name]()
        finally:
            self._answering.remove(name)
        return ""
