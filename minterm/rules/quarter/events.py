"""What happens on the route."""

from typing import ClassVar

from minterm.rules.dice import Dice
from minterm.rules.history import Event
from minterm.rules.quarter.campaign import Kind, Surprise


class ActBegan(Event):
    act: int


class Entered(Event):
    floor: int
    node: int
    kind: Kind
    surprise: Surprise | None = None


class QuotaMet(Event):
    kpi: int
    value: int


class WalkedAway(Event):
    pass


class DiedInCustody(Event):
    citizen: str


class Remembered(Event):
    district: str
    memory: int
    amount: int


class SuspicionFell(Event):
    amount: int


class Reprimanded(Event):
    reprimand: str


class ReprimandLifted(Event):
    reprimand: str


class Gained(Event):
    card: str


class Discarded(Event):
    card: str


class Upgraded(Event):
    card: str
    upgrade: str


class NothingToUpgrade(Event):
    pass


class Tipped(Event):
    tips: int


class Commended(Event):
    pass


class PatronTaken(Event):
    patron: str


class Toasted(Event):
    dice: Dice
    glasses: int


class FavourWon(Event):
    patron: str
    favour: str
    waived: bool


class Hinted(Event):
    """`method` is how the cell follows, or `mistake`. `because` is as in a `Step`."""

    method: str
    a: int
    b: int
    same: bool
    because: tuple[int, ...]


class StoryClosed(Event):
    """A text event came to the scene `ending`. Only the audit and the replay tell of it."""

    story: str
    act: int
    ending: str
    subject: str | None = None
    patron: str | None = None


class RosterReturned(Event):
    right: bool


class GangMet(Event):
    """`people` sat in the seats after the officer's. Older saves do not say."""

    gang: str
    won: bool
    people: tuple[str, ...] | None = None


class ActClosed(Event):
    act: int
    kpi: int


class IndictmentMet(Event):
    indictment: str


class IndictmentMissed(Event):
    indictment: str


class FloorMoved(Event):
    """The floor under suspicion."""

    amount: int
    floor: int


class KeepsakeFired(Event):
    """Whatever the trigger then does has this as its cause."""

    is_firing: ClassVar[bool] = True
    keepsake: str
    trigger: int
    citizen: str | None = None


class OpponentMet(Event):
    """For the audit, which also names one who never had cause to answer."""

    opponent: str


class OpponentAnswered(Event):
    is_firing: ClassVar[bool] = True
    opponent: str
    trigger: int
    citizen: str | None = None


class Tallied(Event):
    keepsake: str
    tally: int


class Softened(Event):
    citizen: str
    resistance: int


class AlibiChanged(Event):
    citizen: str
    alibi: int


class Revalued(Event):
    citizen: str
    amount: int


class Unpicked(Event):
    citizen: str
    material: str


class Reworded(Event):
    """A paper, or with none a confession, now counts under any article."""

    citizen: str
    material: str | None = None


class Tied(Event):
    """Two people count as linked in this case, though they may never have met."""

    citizen: str
    contact: str
