"""Explaining each idea once, when the player first meets it, and never two on one move."""

from collections.abc import Callable
from typing import Any, NamedTuple

from minterm.gameplay.game import AnyGame
from minterm.gameplay.player.profile import Profile
from minterm.ui.shared.desk.coach import Stage, stage_of
from minterm.ui.shared.wording import Wording

FIRST_CASE = "desk.first_case"


def _offered(game: AnyGame, verb: str) -> bool:
    return any(offer.verb == verb for offer in game.offers)


def _in(game: Any, phase: str) -> bool:
    return bool(game.view.phase == phase and game.view.seats[game.view.you].state == "free")


def _on_the_map(game: Any) -> bool:
    return bool(game.view.scene == "map")


# When each is due. Its words are under the same name in `lessons`.
_DUE: dict[str, dict[str, Callable[[Any], object]]] = {
    "desk": {
        "forgery": lambda game: len(game.view.cases) == 1 and any(game.view.slots),
        "links": lambda game: len(game.view.cases) == 2 and any(game.view.slots),
        "assignments": lambda game: len(game.view.cases) == 3,
        "notebook": lambda game: len(game.view.cases) == 4,
    },
    "inquiry": {
        "clues": lambda game: game.view.clues,
        "board": lambda game: len(game.view.clues) > 1,
        "lies": lambda game: game.view.statements,
        "locks": lambda game: game.view.locks,
        "accusing": lambda game: _offered(game, "accuse"),
    },
    "mincity": {
        "night": lambda game: _in(game, "night") and len(game.offers) > 1,
        "morning": lambda game: _in(game, "morning"),
        "votum": lambda game: _in(game, "votum"),
        "exile": lambda game: _in(game, "exile"),
        "ledger": lambda game: _in(game, "morning") and game.view.votes,
    },
    "quarter": {
        "map": _on_the_map,
        "clock": lambda game: _on_the_map(game) and game.view.clock,
        "memory": lambda game: (
            _on_the_map(game) and any(d.memory for d in game.view.districts.values())
        ),
        "reprimands": lambda game: (
            _on_the_map(game) and any(c.source == "reprimand" for c in game.view.conditions)
        ),
        "tips": lambda game: _on_the_map(game) and game.view.tips,
    },
}
EVERY_LESSON = (FIRST_CASE, *(f"{mode}.{name}" for mode, some in _DUE.items() for name in some))


class Slip(NamedTuple):
    """A note to read once. `keys` says how the thing is done on a screen."""

    title: str
    text: str
    keys: str = ""
    lesson: str = ""


class Tutor:
    def __init__(self, profile: Profile, game: AnyGame | None) -> None:
        self._profile = profile
        self._game: Any = game
        self._taught_at = -1
        self._has_coached = False

    def coaching(self, slot: int | None = None) -> Stage | None:
        """Where the guided first case has got to. `slot` is the one that the player is at."""
        game = self._game
        if not game or game.view.mode != "desk" or game.over or self._knows(FIRST_CASE):
            return None
        stage = stage_of(game.view, slot)
        self._has_coached = self._has_coached or stage is not None
        return stage

    def slip(self, say: Wording) -> Slip | None:
        """What there is to tell now. A fault in the player's files comes before any lesson."""
        if problems := self._profile.take_problems():
            return Slip(say("player.problems"), "\n".join(problems))
        if not self._game or self._game.over or self._game.commands == self._taught_at:
            return None
        lesson = self._due()
        if lesson is None:
            return None
        self._taught_at = self._game.commands
        title, text, keys = (say(f"lessons.{lesson}.{part}") for part in ("title", "text", "keys"))
        return Slip(title, text, keys, lesson)

    def was_read(self, slip: Slip) -> None:
        self._profile.remember("lessons", filter(None, [slip.lesson]))

    def skip(self) -> None:
        """The rest of this mode's lessons."""
        mode = self._in_hand.view.mode
        self._profile.remember("lessons", (name for name in EVERY_LESSON if name.startswith(mode)))

    @property
    def _in_hand(self) -> Any:
        """MinCity is taught wherever it is first met, even in a campaign."""
        game = self._game
        return game.inner if getattr(game.view, "mincity", None) else game

    def _knows(self, lesson: str) -> bool:
        return lesson in self._profile.archive.lessons

    def _due(self) -> str | None:
        game = self._in_hand
        if self.coaching() or game.over:
            return None
        if self._has_coached and not self._knows(FIRST_CASE):
            return FIRST_CASE
        mode = game.view.mode
        untaught = (name for name in _DUE[mode] if not self._knows(f"{mode}.{name}"))
        return next((f"{mode}.{name}" for name in untaught if _DUE[mode][name](game)), None)
