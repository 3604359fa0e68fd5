"""A citizen as written. docs/writing-people.md explains every field."""

from dataclasses import dataclass
from enum import StrEnum

from minterm.rules.cards import Action, Material
from minterm.rules.marked_text import MarkedText
from minterm.rules.mystery.written import DetailNote


class Category(StrEnum):
    UNDERGROUND = "underground"
    THIEF = "thief"
    UNREGISTERED = "unregistered"
    ORDINARY = "ordinary"


class Standing(StrEnum):
    LOW = "low"
    MIDDLE = "middle"
    HIGH = "high"


class Health(StrEnum):
    FRAIL = "frail"
    AILING = "ailing"
    SOUND = "sound"


class Temperament(StrEnum):
    MEEK = "meek"
    PROUD = "proud"
    WRY = "wry"
    WEARY = "weary"
    TALKATIVE = "talkative"
    BLUNT = "blunt"


class Passage(StrEnum):
    """The passages about a citizen that another person's arrest can change."""

    JAILED = "jailed"
    RELEASED = "released"
    UNMET = "unmet"
    WARNED = "warned"
    TAKEN_LATER = "taken_later"
    WITHOUT = "without"


class AppealKind(StrEnum):
    PLEA = "plea"
    WARNING = "warning"
    THREAT = "threat"


@dataclass(frozen=True, slots=True)
class Portrait:
    face: str
    skin: str
    hair: str
    shade: str
    headwear: str
    eyes: str
    whiskers: str
    collar: str


@dataclass(frozen=True, slots=True)
class Lines:
    statement: MarkedText
    prepare: str
    search: MarkedText
    attach_own: str
    attach_false: str
    success: str
    failure: tuple[str, ...]
    hardened: str
    afraid: str
    pressure: tuple[str, ...]
    confession: str
    release: str
    hand_over: str
    protested: str | None = None
    named: str | None = None


@dataclass(frozen=True, slots=True)
class Contact:
    id: str
    line: MarkedText
    tie: str
    kin: bool = False
    # What is said on learning that this has become of the contact.
    jailed: str | None = None
    released: str | None = None
    warned: str | None = None


@dataclass(frozen=True, slots=True)
class Appeal:
    kind: AppealKind
    before: Action
    line: str
    truth: str


@dataclass(frozen=True, slots=True)
class Deal:
    before: tuple[Action, ...]
    after: int
    offers: tuple[str, ...]
    reputation: int
    suspicion: int
    hardens: bool
    accepted: str
    refused: str
    truth: str
    names: str | None = None


@dataclass(frozen=True, slots=True)
class Toll:
    """Deaths that a passage tells of among people who have no card, for the roll of the dead."""

    count: int
    line: str


@dataclass(frozen=True, slots=True)
class Instead:
    """Without `fatal`, it tells of a death if the passage that it replaces does."""

    of: tuple[Passage, ...]
    taken: str
    text: str
    fatal: bool | None = None
    natural: bool = False
    toll: Toll | None = None
    fled: str | None = None
    or_fled: bool = False

    @property
    def if_fled(self) -> str | None:
        return self.text if self.or_fled else self.fled


@dataclass(frozen=True, slots=True)
class Unfound:
    """Versions of the fates that rest on the citizen's find, for when it played no part."""

    jailed: str | None = None
    released: str | None = None

    def version(self, passage: Passage) -> str | None:
        return {Passage.JAILED: self.jailed, Passage.RELEASED: self.released}.get(passage)


@dataclass(frozen=True, slots=True)
class Fates:
    """`natural` says that the death in `released` came no sooner, and no otherwise, for it."""

    jailed: str
    released: str
    unmet: str
    died: str
    warned: str = ""
    taken_later: str | None = None
    fatal: tuple[Passage, ...] = ()
    instead: tuple[Instead, ...] = ()
    natural: bool = False
    dying: bool = False
    unfound: Unfound | None = None

    def is_natural(self, passage: Passage) -> bool:
        """Whether a death in that passage would have come in any case."""
        return {Passage.RELEASED: self.natural, Passage.WARNED: self.dying}.get(passage, False)

    def tell_of_death(self, passage: Passage, instead: Instead | None) -> bool:
        if instead and instead.fatal is not None:
            return instead.fatal
        return passage in self.fatal


@dataclass(frozen=True, slots=True)
class Guardian:
    text: str
    id: str | None = None
    name: str | None = None


@dataclass(frozen=True, slots=True)
class Children:
    names: tuple[str, ...]
    guardians: tuple[Guardian, ...] = ()
    orphanage: str | None = None


@dataclass(frozen=True, slots=True)
class Household:
    home: str
    breadwinner: bool
    without: str
    children: Children | None = None
    toll: Toll | None = None
    fled: str | None = None


@dataclass(frozen=True, slots=True)
class Listing:
    """The public side of a card, which is all that the register or a docket needs."""

    given: str
    surname: str
    age: int
    job: str
    district: str
    standing: Standing
    detained: str
    alibi: int
    fear: int
    resistance: int

    @property
    def name(self) -> str:
        return f"{self.given} {self.surname}"


@dataclass(frozen=True, slots=True)
class Citizen(Listing):
    portrait: Portrait
    category: Category
    health: Health
    temperament: Temperament
    story: str
    find: Material
    lines: Lines
    contacts: tuple[Contact, ...]
    fates: Fates
    household: Household
    details: dict[str, DetailNote]
    cell: str | None = None
    appeal: Appeal | None = None
    deal: Deal | None = None

    def contact(self, other: str) -> Contact | None:
        return next((contact for contact in self.contacts if contact.id == other), None)

    def passage(self, which: Passage) -> str:
        """The passage as it reads when nobody else was taken."""
        return {
            Passage.JAILED: self.fates.jailed,
            Passage.RELEASED: self.fates.released,
            Passage.UNMET: self.fates.unmet,
            Passage.WARNED: self.fates.warned or self.fates.released,
            Passage.TAKEN_LATER: self.fates.taken_later or self.fates.jailed,
            Passage.WITHOUT: self.household.without,
        }[which]


RING = "ring"


def group_of(citizen: Citizen) -> str | None:
    """The id of the cell, or of the thieves' ring, that someone belongs to."""
    return RING if citizen.category is Category.THIEF else citizen.cell


@dataclass(frozen=True, slots=True)
class GroupOutcome:
    """Holds when all of `taken` and `at_least` members were taken before April, at least `ran`
    members ran, and none of `free` did either."""

    text: str
    taken: tuple[str, ...] = ()
    free: tuple[str, ...] = ()
    at_least: int = 0
    ran: int = 0
    toll: Toll | None = None


@dataclass(frozen=True, slots=True)
class Group:
    """`fled` and `april` follow the outcome, if a member ran or was taken after the work."""

    name: str
    work: str
    untouched: str
    outcomes: tuple[GroupOutcome, ...]
    fled: str = ""
    april: str = ""
