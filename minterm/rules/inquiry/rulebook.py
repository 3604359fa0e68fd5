"""The reader's commands. Every guess is offered alike, so that the offers give nothing away."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations, product
from typing import Self

from minterm.rules.commands import Command, Refusal, Rulebook
from minterm.rules.inquiry.answers import opens
from minterm.rules.inquiry.interpreter import Move
from minterm.rules.inquiry.limits import MOST_CLUES, MOST_STATEMENTS
from minterm.rules.inquiry.progress import Missed
from minterm.rules.inquiry.reading import Reading
from minterm.rules.inquiry.scanner import tidy
from minterm.rules.inquiry.story import BoardLink

_UNKNOWN = Refusal("unknown_move")


@dataclass
class _Leave(Command[Reading]):
    """`index` is its place among the ways out that are open, so a closed one leaves no gap."""

    index: int

    @classmethod
    def candidates(cls, reading: Reading) -> Iterable[Self]:
        return (cls(n) for n, exit in enumerate(reading.exits()) if exit.verb == cls.verb)

    def check(self, reading: Reading) -> Refusal | None:
        exits = reading.exits()
        is_open = 0 <= self.index < len(exits) and exits[self.index].verb == self.verb
        return None if is_open else _UNKNOWN

    def apply(self, reading: Reading) -> None:
        reading.make(self.verb, reading.exits()[self.index])


class Choose(_Leave):
    verb = "choice"


class Examine(_Leave):
    verb = "examine"


class Travel(_Leave):
    verb = "map_move"


class Accuse(_Leave):
    verb = "accuse"


class Bypass(_Leave):
    verb = "bypass"


def _offered_clues(reading: Reading) -> list[str]:
    """An old save may hold more than the limit. The rest can be used, but are not listed."""
    return reading.clues[-MOST_CLUES:]


def _guess(reading: Reading, verb: str, right: Move | None) -> None:
    if right is None:
        reading.add_event(Missed(verb))
    else:
        reading.make(verb, right)


@dataclass
class LinkClues(Command[Reading]):
    verb = "board_link"
    first: str
    second: str

    @classmethod
    def candidates(cls, reading: Reading) -> Iterable[Self]:
        return (cls(*pair) for pair in combinations(_offered_clues(reading), 2))

    def check(self, reading: Reading) -> Refusal | None:
        held = reading.holds(self.first) and reading.holds(self.second)
        return None if held and self.first != self.second else _UNKNOWN

    def apply(self, reading: Reading) -> None:
        pair = reading.story.clues[self.first] | reading.story.clues[self.second]
        links = (m for m in reading.open_moves() if isinstance(m, BoardLink) and m.clues == pair)
        _guess(reading, self.verb, next(links, None))


@dataclass
class Challenge(Command[Reading]):
    verb = "challenge"
    statement: int
    clue: str

    @classmethod
    def candidates(cls, reading: Reading) -> Iterable[Self]:
        statements = range(len(reading.scene.statements))[:MOST_STATEMENTS]
        return (cls(*way) for way in product(statements, _offered_clues(reading)))

    def check(self, reading: Reading) -> Refusal | None:
        is_said = 0 <= self.statement < len(reading.scene.statements)
        return None if is_said and reading.holds(self.clue) else _UNKNOWN

    def apply(self, reading: Reading) -> None:
        statement = reading.scene.statements[self.statement]
        if statement.refuted_by & reading.story.clues[self.clue]:
            reading.note_refuted(self.statement)
            reading.make(self.verb, statement)
        else:
            reading.add_event(Missed(self.verb, self.statement if statement.rebuff else None))


@dataclass
class Answer(Command[Reading]):
    verb = "answer"
    lock: int
    text: str | None = None

    @classmethod
    def candidates(cls, reading: Reading) -> Iterable[Self]:
        return map(cls, range(len(reading.scene.ciphers)))

    def check(self, reading: Reading) -> Refusal | None:
        return None if 0 <= self.lock < len(reading.scene.ciphers) else _UNKNOWN

    def apply(self, reading: Reading) -> None:
        cipher = reading.scene.ciphers[self.lock]
        _guess(reading, self.verb, cipher if opens(cipher, tidy(self.text or "")) else None)


INQUIRY = Rulebook[Reading](Choose, Examine, Travel, Accuse, Challenge, Answer, Bypass, LinkClues)
