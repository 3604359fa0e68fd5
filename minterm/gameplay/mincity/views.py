"""MinCity from the player's seat. A role is here only if that seat knows it."""

from typing import Literal, NamedTuple

from minterm.gameplay.document import Page
from minterm.gameplay.mincity.news import MinCityNews


class GestureView(NamedTuple):
    text: str
    seen: int


class SeatView(NamedTuple):
    """`leans` is whom they last spoke against today, or whom they have `pledged` to vote against.
    `bond` and `feud` are seats at this table, and `tie` says why. `in_gang` is from a favour."""

    name: str
    person: str | None
    job: str
    about: str
    manner: str | None
    state: str
    role: str | None
    faction: str | None
    claim: str | None
    coins: int
    accused: bool
    vouched: bool
    guarded: bool
    feeling: str | None
    in_gang: bool | None
    caught: bool
    leans: int | None
    pledged: bool
    bond: int | None
    feud: int | None
    tie: str
    gestures: tuple[GestureView, ...]
    remarks: tuple[str, ...]


class FindingView(NamedTuple):
    """A report, or one of the player's own findings."""

    seat: int
    target: int
    finding: str


class StanceView(NamedTuple):
    """Who has spoken for or against whom this round. At night, whom each of the gang has named."""

    seat: int
    target: int
    against: bool


class VoteView(NamedTuple):
    round: int
    kind: str
    voter: int
    target: int | None


class PartView(NamedTuple):
    seat: int
    role: str


class PlanView(NamedTuple):
    """What the gang has agreed for the day: whom to frame, and what each partner is to claim."""

    framed: int | None
    parts: tuple[PartView, ...]
    text: str


class FavourView(NamedTuple):
    """`id` and `name` are of the patron or the keepsake that gives it."""

    id: str
    name: str
    gift: str
    rule: str
    used: bool


class MinCityView(NamedTuple):
    mode: Literal["mincity"]
    seed: int
    over: bool
    setup: str
    title: str
    opening: str
    roles: tuple[str, ...]
    one_of: tuple[tuple[str, ...], ...]
    round: int
    phase: str
    quiet_nights: int
    fund: int
    you: int
    role: str
    faction: str
    spent: bool
    contract: int | None
    words_left: int
    plan: PlanView | None
    coins_warning: str
    silence_warning: str
    favours: tuple[FavourView, ...]
    seats: tuple[SeatView, ...]
    findings: tuple[FindingView, ...]
    reports: tuple[FindingView, ...]
    stances: tuple[StanceView, ...]
    votes: tuple[VoteView, ...]
    ending: str | None
    winner: str | None
    interceptor: str | None


class Told(NamedTuple):
    """News in parts, for a screen to stage. `line` is in the `speaker`'s voice, or else Agata's."""

    news: MinCityNews
    round: int
    phase: str
    headline: str
    line: str = ""
    speaker: int | None = None
    reason: str = ""
    # What follows from it, such as pledges that lapse or are broken.
    aside: str = ""


class Reveal(NamedTuple):
    pages: tuple[Page, ...]


class SeatSummary(NamedTuple):
    role: str
    faction: str
    state: str
    vote_points: int
    hunt_points: int
    paid: int


class Summary(NamedTuple):
    seed: int
    commands: int
    setup: str
    ending: str
    winner: str | None
    interceptor: str | None
    round: int
    quiet_nights: int
    quiet_rounds: int
    fund: int
    seats: tuple[SeatSummary, ...]
    votes: tuple[VoteView, ...]
    you: int
    won: bool


class Cover(NamedTuple):
    name: str
    title: str
    blurb: str
    seats: int
