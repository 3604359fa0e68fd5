"""A short numbered list of things to do, some of which open another list."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from minterm.gameplay.game import AnyGame, Offer


class Choice(NamedTuple):
    """With no `verb`, it `opens` another list. With a `why_not` it is dimmed, and answers so.
    `about` is whatever its screen shows beside it. With no `digit`, it goes by its place."""

    label: str
    verb: str = ""
    args: Mapping[str, Any] = {}
    opens: str = ""
    why_not: str = ""
    note: str = ""
    about: object = None
    digit: int | None = None

    @property
    def offer(self) -> Offer:
        return Offer("", self.verb, self.args)


def choice(game: AnyGame, verb: str, **args: Any) -> Choice:
    refusal = game.why_not(verb, **args)
    label = game.label(Offer("", verb, args))
    return Choice(label, verb, args, why_not=refusal.message if refusal else "")
