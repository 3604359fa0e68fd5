"""Starting and opening a game of any mode. A mode's code is imported only when it is played."""

from typing import NamedTuple

from minterm.gameplay.edition import Edition
from minterm.gameplay.game import AnyGame, Keeper
from minterm.rules.chance import MAX_SEED as MAX_SEED
from minterm.rules.mincity.settlement import Deal as Deal
from minterm.rules.quarter.campaign import Posting as Posting
from minterm.rules.state import GameState, Mode

StoryChoice = tuple[str, list[str] | None]
"""A story's name, and its lines if it comes from outside the game."""


class KitChoice(NamedTuple):
    kit: str


Opening = StoryChoice | Deal | Posting | KitChoice | None
"""What to start. None is the Desk with no kit."""


def seed_in(text: str) -> int | None:
    is_number = text.isdecimal() and len(text) <= len(str(MAX_SEED))
    return int(text) if is_number and int(text) <= MAX_SEED else None


def new_state(edition: Edition, seed: int, opening: Opening = None) -> GameState:
    if isinstance(opening, Deal):
        from minterm.rules.mincity.deal import new_mincity_game

        return new_mincity_game(edition.scenario, seed, opening)
    if isinstance(opening, Posting):
        from minterm.rules.quarter.acts import new_campaign

        return new_campaign(edition.scenario, seed, opening)
    if opening and not isinstance(opening, KitChoice):
        from minterm.rules.inquiry.reading import new_inquiry_game

        return new_inquiry_game(edition.scenario, seed, *opening)
    from minterm.rules.desk.deal_out import new_desk_game

    return new_desk_game(edition.scenario, seed, opening.kit if opening else None)


def open_game(edition: Edition, state: GameState, keeper: Keeper | None = None) -> AnyGame:
    if state.mode is Mode.QUARTER:
        from minterm.gameplay.quarter.game import QuarterGame

        return QuarterGame(edition, state, keeper)
    return open_activity(edition, state, keeper)


def open_activity(edition: Edition, state: GameState, keeper: Keeper | None) -> AnyGame:
    """The game of the table, the story or the seats in hand, by itself or within a campaign."""
    if state.activity.kind == "inquiry":
        from minterm.gameplay.inquiry.game import InquiryGame

        return InquiryGame(edition, state, keeper)
    if state.activity.kind == "mincity":
        from minterm.gameplay.mincity.game import MinCityGame

        return MinCityGame(edition, state, keeper)
    from minterm.gameplay.desk.game import DeskGame

    return DeskGame(edition, state, keeper)
