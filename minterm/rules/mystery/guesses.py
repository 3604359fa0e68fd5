"""The officer's private guesses. They change nothing but the last page of the epilogue."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.commands import Command, Play, Refusal
from minterm.rules.people import Category


@dataclass
class Mark(Command[Play]):
    """Mark what the officer believes someone is, or with no `guess` rub the mark out."""

    verb = "mark"
    citizen: str
    guess: str | None = None

    @classmethod
    def candidates(cls, play: Play) -> Iterable[Self]:
        guesses = (*(category.value for category in Category), None)
        return (cls(citizen, guess) for citizen in play.city.met for guess in guesses)

    def check(self, play: Play) -> Refusal | None:
        if self.citizen not in play.city.met or self.guess not in (*Category, None):
            return Refusal("unknown_move")
        return None

    def apply(self, play: Play) -> None:
        play.city.met[self.citizen].guess = Category(self.guess) if self.guess else None
