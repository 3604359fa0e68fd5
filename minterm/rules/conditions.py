"""Changes to the numbers that a table is played with: the Quarter's conditions, and the kits."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from minterm.rules.dice import Dice
from minterm.rules.tuning import LEAST, MOST, StartTuning, Tuning


@dataclass(frozen=True, slots=True)
class Condition:
    """A change to how a case is played. `adjust` adds to numbers of the tuning, by section, and
    `pairs` adds successes to an action's roll."""

    name: str
    rule: str
    adjust: dict[str, dict[str, int]] = field(default_factory=dict)
    pairs: dict[str, tuple[Dice, ...]] = field(default_factory=dict)
    text: str | None = None


class Deed(StrEnum):
    """A way to end a game of the Desk. Each opens the kits that name it."""

    CLEAN = "clean"
    REFUSED = "refused"
    DISMISSED = "dismissed"
    PROMOTED = "promoted"
    FELL = "fell"


@dataclass(frozen=True, slots=True, kw_only=True)
class Kit(Condition):
    """A condition on a whole game of the Desk, with a hand of its own to start from."""

    opened_by: Deed
    start: StartTuning


class KitChoice(NamedTuple):
    """The order to start the Desk with a kit."""

    kit: str


def with_kit(tuning: Tuning, kit: Kit) -> Tuning:
    return replace(adjusted(tuning, [kit]), start=kit.start)


def adjusted(tuning: Tuning, conditions: Iterable[Condition]) -> Tuning:
    changes: dict[str, dict[str, Any]] = {}
    for condition in conditions:
        additions: list[tuple[str, dict[str, Any]]] = [
            *condition.adjust.items(),
            ("rolls", condition.pairs),
        ]
        for section, amounts in additions:
            for name, amount in amounts.items():
                so_far = changes.setdefault(section, {})
                so_far[name] = so_far.get(name, getattr(getattr(tuning, section), name)) + amount
    for section, values in changes.items():
        for name, value in values.items():
            if isinstance(value, int):
                place = f"{section}.{name}"
                values[name] = max(LEAST.get(place, 0), min(value, MOST.get(place, value)))
            else:
                values[name] = tuple(dict.fromkeys(value))
    sections = {name: replace(getattr(tuning, name), **values) for name, values in changes.items()}
    return replace(tuning, **sections)
