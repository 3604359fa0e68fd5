"""What the officer is told on the route."""

from minterm.gameplay.desk.news import DeskNews
from minterm.gameplay.desk.views import Dice
from minterm.gameplay.inquiry.news import InquiryNews
from minterm.gameplay.mincity.news import MinCityNews
from minterm.gameplay.news import News


class ActBegan(News):
    act: int


class Entered(News):
    floor: int
    node: int
    kind: str
    surprise: str | None = None


class QuotaMet(News):
    kpi: int
    value: int


class WalkedAway(News):
    pass


class DiedInCustody(News):
    citizen: str


class Remembered(News):
    district: str
    memory: int
    amount: int


class SuspicionFell(News):
    amount: int


class Reprimanded(News):
    reprimand: str


class ReprimandLifted(News):
    reprimand: str


class Gained(News):
    card: str


class Discarded(News):
    card: str


class Upgraded(News):
    card: str
    upgrade: str


class NothingToUpgrade(News):
    pass


class Tipped(News):
    tips: int


class Commended(News):
    pass


class PatronTaken(News):
    patron: str


class Toasted(News):
    dice: Dice
    glasses: int


class FavourWon(News):
    patron: str
    favour: str
    waived: bool


class Hinted(News):
    """`method` is how the cell follows, or `mistake`. `because` lists the clues or names used."""

    method: str
    a: int
    b: int
    same: bool
    because: tuple[int, ...]


class RosterReturned(News):
    right: bool


class GangMet(News):
    gang: str
    won: bool
    people: tuple[str, ...] | None


class ActClosed(News):
    act: int
    kpi: int


class IndictmentMet(News):
    indictment: str


class IndictmentMissed(News):
    indictment: str


class FloorMoved(News):
    amount: int
    floor: int


class KeepsakeFired(News):
    keepsake: str
    citizen: str | None


class OpponentAnswered(News):
    opponent: str
    citizen: str | None


class Tallied(News):
    keepsake: str
    tally: int


class Softened(News):
    citizen: str
    resistance: int


class AlibiChanged(News):
    citizen: str
    alibi: int


class Revalued(News):
    citizen: str
    amount: int


class Unpicked(News):
    citizen: str
    material: str


class Reworded(News):
    citizen: str
    material: str | None


class Tied(News):
    citizen: str
    contact: str


RouteNews = (
    ActBegan
    | Entered
    | QuotaMet
    | WalkedAway
    | DiedInCustody
    | Remembered
    | SuspicionFell
    | Reprimanded
    | ReprimandLifted
    | Gained
    | Discarded
    | Upgraded
    | NothingToUpgrade
    | Tipped
    | Commended
    | PatronTaken
    | Toasted
    | FavourWon
    | Hinted
    | RosterReturned
    | GangMet
    | ActClosed
    | IndictmentMet
    | IndictmentMissed
    | FloorMoved
    | KeepsakeFired
    | OpponentAnswered
    | Tallied
    | Softened
    | AlibiChanged
    | Revalued
    | Unpicked
    | Reworded
    | Tied
)
QuarterNews = RouteNews | DeskNews | InquiryNews | MinCityNews
