"""What the player sees and hears in MinCity. `seat` is who acts, and `target` whom it concerns."""

from minterm.gameplay.news import News


class NightFell(News):
    round: int


class Vouched(News):
    """Shown, from the ministry's files, not to be in the gang."""

    seat: int


class Recognised(News):
    seat: int
    citizen: str
    regard: str


class Guarded(News):
    seat: int
    until: int


class FavourUsed(News):
    seat: int
    favour: str
    gift: str
    target: int | None


class Funded(News):
    seat: int
    coins: int


class FileRead(News):
    seat: int
    target: int
    guilty: bool


class Covered(News):
    seat: int


class Acted(News):
    """A choice made at night. For the gang it is only a say in who the victim will be."""

    seat: int
    act: str
    target: int


class Struck(News):
    """The gang's attack, made by the one who went out."""

    seat: int
    target: int
    pierced: bool


class Learned(News):
    seat: int
    target: int
    finding: str


class HuntEnded(News):
    seat: int


class Killed(News):
    seat: int
    role: str
    faction: str


class Jailed(News):
    seat: int


class Dawned(News):
    deaths: int


class Accused(News):
    seat: int
    target: int
    ground: str
    other: int | None = None
    bluff: bool | None = None


class Defended(News):
    seat: int
    target: int
    ground: str
    other: int | None = None
    bluff: bool | None = None


class Claimed(News):
    """`other` had claimed the same role first."""

    seat: int
    role: str
    other: int | None = None


class Reported(News):
    seat: int
    target: int
    finding: str


class Denied(News):
    """It may answer the `ground` of an accusation."""

    seat: int
    ground: str | None = None
    other: int | None = None


class Asked(News):
    seat: int
    target: int


class Voted(News):
    """With no `target`, an abstention. The player gives no `ground`."""

    seat: int
    kind: str
    target: int | None = None
    ground: str | None = None
    other: int | None = None


class Indicted(News):
    """`turned`, here and after an exile vote: it would have gone otherwise but for the player's
    words."""

    seats: tuple[int, ...]
    turned: bool


class Exiled(News):
    """`role` is the one announced."""

    seat: int
    role: str
    faction: str
    turned: bool


class Spared(News):
    turned: bool


class CaseClosed(News):
    pass


class Reacted(News):
    seat: int
    target: int
    against: bool
    moved: bool


class Rallied(News):
    seat: int
    target: int


class Pledged(News):
    seat: int
    target: int


class Declined(News):
    seat: int
    target: int
    why: str
    other: int | None = None


class Called(News):
    seat: int
    role: str


class Unanswered(News):
    role: str


class Gestured(News):
    seat: int
    nth: int


class Framed(News):
    seat: int
    target: int


class Cast(News):
    seat: int
    target: int
    role: str


class Agreed(News):
    seat: int


MinCityNews = (
    NightFell
    | Vouched
    | Recognised
    | Guarded
    | FavourUsed
    | Funded
    | FileRead
    | Covered
    | Acted
    | Struck
    | Learned
    | HuntEnded
    | Killed
    | Jailed
    | Dawned
    | Accused
    | Defended
    | Claimed
    | Reported
    | Denied
    | Asked
    | Voted
    | Indicted
    | Exiled
    | Spared
    | CaseClosed
    | Reacted
    | Rallied
    | Pledged
    | Declined
    | Called
    | Unanswered
    | Gestured
    | Framed
    | Cast
    | Agreed
)
