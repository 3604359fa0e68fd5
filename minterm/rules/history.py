"""What has happened, in order. Events hold ids and numbers, never prose."""

import re
from dataclasses import dataclass, field
from typing import ClassVar

from minterm.rules.cards import Action, Provenance
from minterm.rules.dice import Dice, Outcome

EVENT_TYPES: dict[str, type["Event"]] = {}


@dataclass(frozen=True)
class Event:
    """`cause` is the place in the history of the event that brought this one about."""

    type: ClassVar[str]
    cause: int | None = field(default=None, kw_only=True)

    def __init_subclass__(cls) -> None:
        cls.type = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()
        EVENT_TYPES[cls.type] = cls


@dataclass(frozen=True)
class TookCitizen(Event):
    citizen: str


@dataclass(frozen=True)
class TookMaterial(Event):
    material: str


@dataclass(frozen=True)
class Shelved(Event):
    material: str


@dataclass(frozen=True)
class Attached(Event):
    citizen: str
    material: str
    provenance: Provenance


@dataclass(frozen=True)
class Protested(Event):
    citizen: str
    material: str
    upheld: bool


@dataclass(frozen=True)
class Prepared(Event):
    citizen: str
    action: Action


@dataclass(frozen=True)
class SteppedBack(Event):
    citizen: str


@dataclass(frozen=True)
class Rolled(Event):
    dice: Dice


@dataclass(frozen=True)
class PlayedCard(Event):
    card: str
    dice: Dice


@dataclass(frozen=True)
class Annulled(Event):
    citizen: str
    action: Action


@dataclass(frozen=True)
class Resolved(Event):
    citizen: str
    action: Action
    dice: Dice
    outcome: Outcome
    boosts: tuple[str, ...]
    stake: int
    pair: Dice | None = None
    threshold: int | None = None


@dataclass(frozen=True)
class Pressed(Event):
    citizen: str


@dataclass(frozen=True)
class Secured(Event):
    citizen: str
    material: str


@dataclass(frozen=True)
class Found(Event):
    citizen: str
    material: str


@dataclass(frozen=True)
class Linked(Event):
    citizen: str
    contact: str
    arrived: bool


@dataclass(frozen=True)
class NoContacts(Event):
    citizen: str


@dataclass(frozen=True)
class Said(Event):
    """The `nth` line for an occasion. `about` is the contact whose name was put to them."""

    citizen: str
    occasion: str
    nth: int
    about: str | None = None


@dataclass(frozen=True)
class Hardened(Event):
    citizen: str
    resistance: int


@dataclass(frozen=True)
class Frightened(Event):
    citizen: str
    fear: int


@dataclass(frozen=True)
class Appealed(Event):
    citizen: str


@dataclass(frozen=True)
class WentOn(Event):
    citizen: str


@dataclass(frozen=True)
class DealOffered(Event):
    citizen: str


@dataclass(frozen=True)
class DealRefused(Event):
    citizen: str


@dataclass(frozen=True)
class DealAccepted(Event):
    citizen: str
    reputation: int
    suspicion: int


@dataclass(frozen=True)
class Released(Event):
    citizen: str


@dataclass(frozen=True)
class HandedOver(Event):
    citizen: str
    kpi: int
    value: int
    confessed: bool


@dataclass(frozen=True)
class ReputationChanged(Event):
    amount: int
    reason: str


@dataclass(frozen=True)
class SuspicionRose(Event):
    amount: int
    reason: str


@dataclass(frozen=True)
class Bought(Event):
    card: str


@dataclass(frozen=True)
class Assigned(Event):
    assignment: str


@dataclass(frozen=True)
class AssignmentMet(Event):
    assignment: str


@dataclass(frozen=True)
class AssignmentClosed(Event):
    """`how` is `rewarded`, `filed` or `withdrawn`."""

    assignment: str
    how: str


@dataclass(frozen=True)
class Submitted(Event):
    pass
