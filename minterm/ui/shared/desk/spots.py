"""The places on the table, wherever they are drawn."""

from enum import StrEnum, auto
from typing import NamedTuple

from minterm.ui.shared.keys import Key

ACTIONS = (Key.STITCH, Key.LINK, Key.SEARCH, Key.CONFESS, Key.RELEASE)
SLOTS = 8
OPEN_CARDS = 3


class Zone(StrEnum):
    CITIZEN_DECK = auto()
    CITIZENS = auto()
    MATERIAL_DECK = auto()
    MATERIALS = auto()
    SLOT = auto()
    ACTION = auto()
    KPI = auto()
    REPUTATION = auto()
    SUSPICION = auto()
    WARRANTS = auto()
    ASSIGNMENT = auto()
    INDICTMENT = auto()
    DOCKET = auto()
    KEEPSAKE = auto()
    HAND = auto()
    REQUISITION = auto()
    FILE = auto()
    DISCARD = auto()
    REPORT = auto()
    VISITORS = auto()
    NOTEBOOK = auto()
    HELP = auto()
    MENU = auto()


class Spot(NamedTuple):
    """A place that the cursor can be."""

    zone: Zone
    place: int = 0


# Left to right. These are the numbers that follow the key for taking a card.
MARKET = (
    *(Spot(Zone.CITIZENS, place) for place in range(OPEN_CARDS)),
    Spot(Zone.CITIZEN_DECK),
    *(Spot(Zone.MATERIALS, place) for place in range(OPEN_CARDS)),
    Spot(Zone.MATERIAL_DECK),
)

EVERY_SLOT = tuple(Spot(Zone.SLOT, place) for place in range(SLOTS))
# Only a case of the Quarter has these.
CASE_ZONES = (Zone.INDICTMENT, Zone.DOCKET, Zone.KEEPSAKE)
# Enter on one of these does what its key does.
KEY_OF_ZONE = {
    Zone.REQUISITION: Key.REQUISITION,
    Zone.WARRANTS: Key.REGISTER,
    Zone.ASSIGNMENT: Key.ASSIGNMENT,
    Zone.INDICTMENT: Key.ASSIGNMENT,
    Zone.DOCKET: Key.REGISTER,
    Zone.KEEPSAKE: Key.REQUISITION,
    Zone.REPORT: Key.SUBMIT,
    Zone.VISITORS: Key.VISITORS,
    Zone.NOTEBOOK: Key.NOTEBOOK,
    Zone.HELP: Key.HELP,
    Zone.MENU: Key.MENU,
}


def number_of(spot: Spot) -> int:
    """The digit that picks a slot, or a card in the market."""
    return (MARKET.index(spot) if spot in MARKET else spot.place) + 1
