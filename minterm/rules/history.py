"""What has happened, in order. Events hold ids and numbers, never prose."""

import re
from dataclasses import dataclass, field
from typing import ClassVar, Literal, dataclass_transform

from minterm.rules.cards import Action, Provenance
from minterm.rules.dice import Dice, Outcome

EVENT_TYPES: dict[str, type["Event"]] = {}

# Each of these has its sentence in words/events.toml.
ReputationReason = Literal[
    "lucky",
    "deal",
    "assignment",
    "returned",
    "full",
    "stake",
    "requisition",
    "withdrawal",
    "cleared",
    "paid",
    "story",
    "spent",
    "visitor",
    "trigger",
    "stayed_on",
    "indictment",
]
SuspicionReason = Literal[
    "visitor",
    "overtime",  # only in histories from format 1
    "confession",
    "walked_away",
    "death",
    "reprimands",
    "story",
    "debt",
    "banquet",
    "gang",
    "plan",
    "negative",
    "stubborn",
    "warning",
    "burning",
    "review",
    "complaint",
    "leniency",
    "deal",
    "trigger",
    "stayed_on",
    "indictment",
    "example",
    "floor",
]
ScrutinyStep = Literal["searched", "inspected", "avoided"]
AssignmentEnd = Literal["rewarded", "filed", "withdrawn"]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class _Fields:
    """Makes each subclass a dataclass. They share one `==` and one `repr`, and mypy keeps them
    frozen, because generating those methods forty times would be felt at every start."""

    def __init_subclass__(cls) -> None:
        dataclass(eq=False, repr=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


class Event(_Fields):
    """`cause` is the place in the history of the event that brought this one about."""

    type: ClassVar[str]
    # Whether it is a keepsake or an opponent acting, and not the officer.
    is_firing: ClassVar[bool] = False
    cause: int | None = field(default=None, kw_only=True)

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.type = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()
        EVENT_TYPES[cls.type] = cls


def firing_behind(history: list[Event], event: Event) -> Event | None:
    """The firing of the keepsake or opponent that did this, if the officer did not."""
    if event.cause is None or not 0 <= event.cause < len(history):
        return None
    return history[event.cause] if history[event.cause].is_firing else None


class TookCitizen(Event):
    citizen: str


class SentFor(Event):
    citizen: str


class BoughtWarrant(Event):
    pass


class Matched(Event):
    """Two details were pinned together, and made a version."""

    version: str
    details: tuple[str, str]
    warrants: int


class Confronted(Event):
    citizen: str
    version: str
    filed: bool


class Burned(Event):
    """A version was taken out of the notebook, and out of an open file if it was `filed`."""

    version: str
    filed: bool


class Warned(Event):
    citizen: str


class TookMaterial(Event):
    material: str


class Shelved(Event):
    material: str


class Attached(Event):
    citizen: str
    material: str
    provenance: Provenance


class Protested(Event):
    citizen: str
    material: str
    upheld: bool


class Prepared(Event):
    citizen: str
    action: Action


class SteppedBack(Event):
    citizen: str


class Rolled(Event):
    dice: Dice


class PlayedCard(Event):
    card: str
    dice: Dice


class Annulled(Event):
    citizen: str
    action: Action


class Resolved(Event):
    citizen: str
    action: Action
    dice: Dice
    outcome: Outcome
    boosts: tuple[str, ...]
    stake: int
    pair: Dice | None = None
    threshold: int | None = None


class Pressed(Event):
    citizen: str


class Secured(Event):
    citizen: str
    material: str


class Found(Event):
    citizen: str
    material: str


class Linked(Event):
    citizen: str
    contact: str
    arrived: bool


class NoContacts(Event):
    citizen: str


class Said(Event):
    """The `nth` line for an occasion. `about` is the contact of whom they speak."""

    citizen: str
    occasion: str
    nth: int
    about: str | None = None


class Hardened(Event):
    citizen: str
    resistance: int


class Frightened(Event):
    citizen: str
    fear: int


class Appealed(Event):
    citizen: str


class WentOn(Event):
    citizen: str


class DealOffered(Event):
    citizen: str


class DealRefused(Event):
    citizen: str


class DealAccepted(Event):
    citizen: str
    reputation: int
    suspicion: int


class Released(Event):
    citizen: str


class HandedOver(Event):
    citizen: str
    kpi: int
    value: int
    confessed: bool


class ReputationChanged(Event):
    amount: int
    reason: ReputationReason


class SuspicionRose(Event):
    amount: int
    reason: SuspicionReason


class ScrutinyChanged(Event):
    step: ScrutinyStep
    began: bool


class ScrutinyAhead(Event):
    """The officer is told of the next step, and the suspicion that it comes `at`."""

    step: ScrutinyStep
    at: int


class Memo(Event):
    """Its cause is the deed that it speaks of."""

    id: str
    citizen: str
    signed: bool


class Visited(Event):
    """Its cause is the deed, done to `citizen`, that brought them."""

    visitor: str
    citizen: str


class Received(Event):
    visitor: str
    answer: str


class Bought(Event):
    card: str


class Assigned(Event):
    assignment: str


class AssignmentMet(Event):
    assignment: str


class AssignmentClosed(Event):
    assignment: str
    how: AssignmentEnd


class TakenLater(Event):
    """Written as the game ends, and told only by the audit. Its cause is a `Confronted`."""

    citizen: str


class Escaped(Event):
    """Like `TakenLater`, of somebody who heard in time. Its cause is another person's `Warned`."""

    citizen: str


class Submitted(Event):
    pass


class Succumbed(Event):
    """Written as the game ends, and told only by the audit. Its cause is the fatal `Pressed`."""

    citizen: str
