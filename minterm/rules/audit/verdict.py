"""The ministry's verdict. It is stored as the game ends, so that no later tuning changes it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

TermName = Literal[
    "case",
    "uncounted",
    "multiplier",
    "reputation",
    "failed_assignment",
    "suspicion",
    "kpi_short",
    "links",
    "death_in_custody",
    "public_protest",
    "unproved",
]


class Fate(StrEnum):
    DETAINED = "detained"
    DISMISSED = "dismissed"
    RETAINED = "retained"
    PROMOTED = "promoted"
    TRUSTED = "trusted"


@dataclass(frozen=True, slots=True)
class Term:
    """One line of the sum."""

    name: TermName
    points: int
    count: int = 1
    citizen: str | None = None


@dataclass(frozen=True, slots=True)
class Report:
    """The sum for a game of the Desk, or for one act of a campaign."""

    terms: tuple[Term, ...]

    @property
    def score(self) -> int:
        return sum(term.points for term in self.terms)


@dataclass(frozen=True, slots=True)
class Scale:
    """The score at which each fate begins, and the suspicion that outweighs any score."""

    detained: int
    retained: int
    promoted: int
    trusted: int
    suspicion: int


@dataclass(frozen=True, slots=True)
class Verdict:
    """`plan` is the KPI that all the `reports` together were meant to reach."""

    score: int
    fate: Fate
    plan: int
    scale: Scale
    reports: tuple[Report, ...]


def mean_score(reports: Sequence[Report]) -> int:
    """A game's score, from the report on each of its acts."""
    return sum(report.score for report in reports) // len(reports)
