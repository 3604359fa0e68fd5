"""The table of modes for gameplay, and starting or opening a game of any of them."""

from importlib import import_module
from pkgutil import resolve_name
from typing import NamedTuple, Protocol, cast

from minterm.gameplay.edition import Edition
from minterm.gameplay.game import AnyGame, Keeper
from minterm.gameplay.player.record import Record
from minterm.rules.chance import MAX_SEED as MAX_SEED
from minterm.rules.conditions import KitChoice as KitChoice
from minterm.rules.inquiry.progress import Draft as Draft
from minterm.rules.mincity.settlement import Deal as Deal
from minterm.rules.modes import Opening as Opening
from minterm.rules.modes import first_state
from minterm.rules.quarter.campaign import Posting as Posting
from minterm.rules.state import GameState, Mode


class RecordWords(Protocol):
    """A module that puts the record of a finished game into words."""

    def title(self, edition: Edition, record: Record) -> str: ...

    def outcome(self, edition: Edition, record: Record) -> str: ...


class ModeGameplay(NamedTuple):
    """Both are given by name, so that only the mode in play is imported."""

    game: str
    record_words: str


MODES = {
    Mode.DESK: ModeGameplay(
        "minterm.gameplay.desk.game:DeskGame", "minterm.gameplay.desk.record_words"
    ),
    Mode.INQUIRY: ModeGameplay(
        "minterm.gameplay.inquiry.game:InquiryGame", "minterm.gameplay.inquiry.record_words"
    ),
    Mode.MINCITY: ModeGameplay(
        "minterm.gameplay.mincity.game:MinCityGame", "minterm.gameplay.mincity.record_words"
    ),
    Mode.QUARTER: ModeGameplay(
        "minterm.gameplay.quarter.game:QuarterGame", "minterm.gameplay.quarter.record_words"
    ),
}


def seed_in(text: str) -> int | None:
    is_number = text.isdecimal() and len(text) <= len(str(MAX_SEED))
    return int(text) if is_number and int(text) <= MAX_SEED else None


def new_state(edition: Edition, seed: int, opening: Opening = None) -> GameState:
    return first_state(edition.scenario, seed, opening)


def open_game(edition: Edition, state: GameState, keeper: Keeper | None = None) -> AnyGame:
    game: AnyGame = resolve_name(MODES[state.mode].game)(edition, state, keeper)
    return game


def follow_file(game: AnyGame, opening: Opening) -> AnyGame:
    """Lets a story that the player has named by its file be reloaded from there."""
    if isinstance(opening, Draft):
        game.reread = opening.reread
    return game


def record_words(mode: Mode) -> RecordWords:
    return cast(RecordWords, import_module(MODES[mode].record_words))
