"""The table of modes for the rules. Rows name their code, so only the mode in play is imported."""

from pkgutil import resolve_name
from types import NoneType
from typing import NamedTuple

from minterm.rules.conditions import KitChoice
from minterm.rules.inquiry.progress import Draft, StoryChoice
from minterm.rules.mincity.settlement import Deal
from minterm.rules.quarter.campaign import Posting
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState, Mode

Opening = KitChoice | StoryChoice | Draft | Deal | Posting | None
"""What to start. Its type tells the mode, and None is the Desk with no kit."""


class ModeRules(NamedTuple):
    openings: tuple[type, ...]
    # A function of the scenario, the seed and the opening, which returns the first state.
    start: str
    # The module that defines its events.
    events: str
    # A function of the finished `Play`, if the ministry gives a verdict on it.
    verdict: str | None = None
    has_kits: bool = False
    has_a_folder: bool = False
    has_campaign: bool = False


MODES = {
    Mode.DESK: ModeRules(
        openings=(KitChoice, NoneType),
        start="minterm.rules.desk.deal_out:start_desk",
        events="minterm.rules.history",
        verdict="minterm.rules.audit.career:desk_verdict",
        has_kits=True,
        has_a_folder=True,
    ),
    Mode.INQUIRY: ModeRules(
        openings=(tuple, Draft),
        start="minterm.rules.inquiry.drafting:new_inquiry_game",
        events="minterm.rules.inquiry.progress",
    ),
    Mode.MINCITY: ModeRules(
        openings=(Deal,),
        start="minterm.rules.mincity.deal:new_mincity_game",
        events="minterm.rules.mincity.events",
    ),
    Mode.QUARTER: ModeRules(
        openings=(Posting,),
        start="minterm.rules.quarter.acts:new_campaign",
        events="minterm.rules.quarter.events",
        verdict="minterm.rules.quarter.career:campaign_verdict",
        has_campaign=True,
    ),
}


def first_state(scenario: Scenario, seed: int, opening: Opening) -> GameState:
    (mode,) = (mode for mode in MODES.values() if type(opening) in mode.openings)
    state: GameState = resolve_name(mode.start)(scenario, seed, opening)
    return state
