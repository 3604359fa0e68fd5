"""An act's opening, turn and close, as written in content/quarter/acts.toml."""

from dataclasses import dataclass
from enum import StrEnum, auto

from minterm.rules.quarter.campaign import Place


class Paragraphs(str):
    """Text that keeps its blank lines when it is read from a file."""


class Part(StrEnum):
    OPENING = auto()
    TURN = auto()
    CLOSE = auto()


# A banquet is held within the camp, and the officer comes back from it to the same passage.
TOLD_AT = {
    Place.BRIEFING: Part.OPENING,
    Place.CAMP: Part.TURN,
    Place.BANQUET: Part.TURN,
    Place.REVIEW: Part.CLOSE,
}


@dataclass(frozen=True, slots=True)
class Passage:
    """Told only if somebody has the role `about`, and each of its `needs` holds."""

    id: str
    text: Paragraphs
    about: str | None = None
    needs: tuple[str, ...] = ()

    @property
    def wanted(self) -> list[tuple[str, bool]]:
        """Each fact that it needs, with whether it must be true."""
        return [(need.removeprefix("not "), not need.startswith("not ")) for need in self.needs]


@dataclass(frozen=True, slots=True)
class Act:
    opening: tuple[Passage, ...]
    turn: tuple[Passage, ...]
    close: tuple[Passage, ...]
    # What a pack names the act by.
    id: str = ""

    def passages(self, part: Part) -> tuple[Passage, ...]:
        return {Part.OPENING: self.opening, Part.TURN: self.turn, Part.CLOSE: self.close}[part]


@dataclass(frozen=True, slots=True)
class Acts:
    acts: tuple[Act, ...]
