"""Handing over, a beat at a time. The move has been made before the first of them."""

from enum import IntEnum, auto
from typing import NamedTuple

from minterm.gameplay.desk.views import CaseView

FACE_SECONDS, STAMP_SECONDS, EMPTY_SLOT_SECONDS = 0.7, 1.0, 0.7
CHARACTERS_A_SECOND, LEAST_SECONDS_TO_READ = 35, 1.2


class Beat(IntEnum):
    FACE = auto()
    WORDS = auto()
    STAMP = auto()
    EMPTY_SLOT = auto()


class Scene(NamedTuple):
    """`case` is the card as it lay in `slot`."""

    case: CaseView
    slot: int
    words: str = ""
    beat: Beat = Beat.FACE

    @property
    def seconds(self) -> float:
        reading = max(LEAST_SECONDS_TO_READ, len(self.words) / CHARACTERS_A_SECOND)
        return (FACE_SECONDS, reading, STAMP_SECONDS, EMPTY_SLOT_SECONDS)[self.beat - 1]

    def next_beat(self) -> "Scene | None":
        return None if self.beat is Beat.EMPTY_SLOT else self._replace(beat=Beat(self.beat + 1))
