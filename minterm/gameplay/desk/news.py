"""What the officer is told at the table. People and cards are given by id."""

from minterm.gameplay.desk.views import Dice
from minterm.gameplay.news import News


class TookCitizen(News):
    citizen: str


class SentFor(News):
    citizen: str


class BoughtWarrant(News):
    pass


class VersionFormed(News):
    version: str
    details: tuple[str, str]
    concerns: str
    warrants: int


class NoVersion(News):
    """The pair made nothing new. `version` is the one in the notebook that it repeats."""

    version: str | None = None


class Confronted(News):
    citizen: str
    version: str
    filed: bool


class Burned(News):
    version: str
    filed: bool


class Warned(News):
    citizen: str


class Testified(News):
    """The `text` is a statement, or an answer to confronting: `source` says which."""

    citizen: str
    source: str
    details: tuple[str, ...]


class TookMaterial(News):
    material: str


class Shelved(News):
    material: str


class Attached(News):
    citizen: str
    material: str
    provenance: str


class Protested(News):
    citizen: str
    material: str
    upheld: bool


class Prepared(News):
    citizen: str
    action: str


class SteppedBack(News):
    citizen: str


class Rolled(News):
    dice: Dice


class PlayedCard(News):
    card: str
    dice: Dice


class Annulled(News):
    citizen: str
    action: str


class Resolved(News):
    citizen: str
    action: str
    dice: Dice
    outcome: str
    boosts: tuple[str, ...]
    stake: int
    pair: Dice | None = None
    threshold: int | None = None


class Pressed(News):
    citizen: str


class Secured(News):
    citizen: str
    material: str


class Found(News):
    citizen: str
    material: str


class Linked(News):
    citizen: str
    contact: str
    arrived: bool


class NoContacts(News):
    citizen: str


class Said(News):
    """The `text` is the line. Which line it is would betray the speaker's health.
    A `reaction` is said on sitting down, or on hearing what has become of somebody else."""

    citizen: str
    reaction: bool = False


class Hardened(News):
    citizen: str
    resistance: int


class Frightened(News):
    citizen: str
    fear: int


class Appealed(News):
    citizen: str


class WentOn(News):
    citizen: str


class DealOffered(News):
    citizen: str


class DealRefused(News):
    citizen: str


class DealAccepted(News):
    citizen: str
    reputation: int
    suspicion: int


class Released(News):
    citizen: str


class HandedOver(News):
    citizen: str
    kpi: int
    value: int
    confessed: bool


class ReputationChanged(News):
    amount: int
    reason: str


class SuspicionRose(News):
    amount: int
    reason: str


class Bought(News):
    card: str


class Assigned(News):
    assignment: str


class AssignmentMet(News):
    assignment: str


class AssignmentClosed(News):
    """`how` is `rewarded`, `filed` or `withdrawn`."""

    assignment: str
    how: str


class Submitted(News):
    pass


class Memo(News):
    """From Stroyev, about something that was done to `citizen`."""

    id: str
    citizen: str
    signed: bool


class ScrutinyChanged(News):
    step: str
    began: bool


class ScrutinyAhead(News):
    step: str
    at: int


class Visited(News):
    visitor: str
    citizen: str


class Received(News):
    visitor: str
    answer: str


DeskNews = (
    TookCitizen
    | SentFor
    | BoughtWarrant
    | VersionFormed
    | NoVersion
    | Confronted
    | Burned
    | Warned
    | Testified
    | TookMaterial
    | Shelved
    | Attached
    | Protested
    | Prepared
    | SteppedBack
    | Rolled
    | PlayedCard
    | Annulled
    | Resolved
    | Pressed
    | Secured
    | Found
    | Linked
    | NoContacts
    | Said
    | Hardened
    | Frightened
    | Appealed
    | WentOn
    | DealOffered
    | DealRefused
    | DealAccepted
    | Released
    | HandedOver
    | ReputationChanged
    | SuspicionRose
    | Bought
    | Assigned
    | AssignmentMet
    | AssignmentClosed
    | Submitted
    | Memo
    | ScrutinyChanged
    | ScrutinyAhead
    | Visited
    | Received
)
