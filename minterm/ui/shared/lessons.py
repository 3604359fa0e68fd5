"""Explaining each idea once, when the player first meets it, and never two on one move."""

from typing import NamedTuple

from minterm.gameplay.game import AnyGame
from minterm.gameplay.player.profile import Profile
from minterm.ui.shared.desk.coach import Stage
from minterm.ui.shared.modes import FIRST_CASE, MODES, first_case_stage, lessons_due
from minterm.ui.shared.wording import Wording

EVERY_LESSON = (
    FIRST_CASE,
    *(f"{name}.{lesson}" for name, mode in MODES.items() for lesson in mode.lessons),
)
# Two wrong pairs.
MOVES_IN_A_TRY = 4


class Explanation(NamedTuple):
    """A note to read once. `keys` says how the thing is done on a screen."""

    title: str
    text: str
    keys: str = ""
    lesson: str = ""


class Tutor:
    def __init__(self, profile: Profile, game: AnyGame | None) -> None:
        self._profile = profile
        self._game = game
        self._taught_at = -1
        self._has_coached = False
        self._pinning_since: int | None = None
        self._visits = 0

    def coaching(self, slot: int | None = None) -> Stage | None:
        """Where the guided first case has got to. `slot` is the one that the player is at."""
        game = self._game
        if game is None or game.over or self._knows(FIRST_CASE):
            return None
        moves = 0 if self._pinning_since is None else game.commands - self._pinning_since
        stage = first_case_stage(game, slot, self._visits + moves // MOVES_IN_A_TRY)
        if stage and stage.name.endswith("pin") and self._pinning_since is None:
            self._pinning_since = game.commands
        self._has_coached = self._has_coached or stage is not None
        return stage

    def left_the_notebook(self) -> None:
        """With no version made, that counts as a try, and the major says a little more."""
        self._visits += self._pinning_since is not None

    def explanation(self, say: Wording) -> Explanation | None:
        """What there is to tell now. A fault in the player's files comes before any lesson."""
        if problems := self._profile.take_problems():
            return Explanation(say("player.problems"), "\n".join(problems))
        if not self._game or self._game.over or self._game.commands == self._taught_at:
            return None
        lesson = self._due()
        if lesson is None:
            return None
        self._taught_at = self._game.commands
        say = say.knowing(**self._in_hand.figures())
        title, text, keys = (say(f"lessons.{lesson}.{part}") for part in ("title", "text", "keys"))
        return Explanation(title, text, keys, lesson)

    def was_read(self, explanation: Explanation) -> None:
        self._profile.remember("lessons", filter(None, [explanation.lesson]))

    def skip(self) -> None:
        """Marks the rest of this mode's lessons as given."""
        mode = self._in_hand.view.mode
        self._profile.remember("lessons", (name for name in EVERY_LESSON if name.startswith(mode)))

    @property
    def _in_hand(self) -> AnyGame:
        """The game whose lessons are being given."""
        assert self._game is not None
        inner = self._game.inner
        return inner if inner and MODES[inner.view.mode].is_taught_in_a_campaign else self._game

    def _knows(self, lesson: str) -> bool:
        return lesson in self._profile.archive.lessons

    def _due(self) -> str | None:
        game = self._in_hand
        if self.coaching() or game.over:
            return None
        if self._has_coached and not self._knows(FIRST_CASE):
            return FIRST_CASE
        due = (f"{game.view.mode}.{name}" for name in lessons_due(game))
        return next((lesson for lesson in due if not self._knows(lesson)), None)
