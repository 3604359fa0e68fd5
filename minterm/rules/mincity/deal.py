"""Dealing the roles, and opening the first night."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType

from minterm.rules.chance import Chance
from minterm.rules.mincity import night
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import CITY, GANG, Role
from minterm.rules.mincity.script import Setup
from minterm.rules.mincity.settlement import (
    Deal,
    Driver,
    Gone,
    Phase,
    Seat,
    Settlement,
)
from minterm.rules.mincity.setups import FEWEST_SEATS
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState, Mode, fresh_state


def _for_the_living(setup: Setup, living: int) -> Setup:
    """The table goes short of Residents, as far as it can, before it seats the dead."""
    roles, seats = list(setup.roles), len(setup.roles) + len(setup.one_of)
    spare = seats - max(living + 1, FEWEST_SEATS)
    for _ in range(min(spare, roles.count(Role.RESIDENT))):
        roles.remove(Role.RESIDENT)
    return replace(setup, roles=tuple(roles))


def seat_everybody(
    scenario: Scenario, chance: Chance, deal: Deal, gone: Mapping[str, Gone] = MappingProxyType({})
) -> Settlement:
    script = scenario.mincity()
    living = sum(gone.get(person) is not Gone.DEAD for person in script.people)
    setup = _for_the_living(deal.outside or script.setup(deal.setup), living)
    drawn = [chance.pick("roles", some) for some in setup.one_of]
    if deal.role and deal.role not in (*setup.roles, *drawn):
        drawn[[deal.role in some for some in setup.one_of].index(True)] = deal.role
    roles = chance.shuffled("roles", [*setup.roles, *drawn])
    own = deal.role or next(role for role in roles if role in CITY or not setup.city_seat)
    roles.remove(own)
    roles = [own, *chance.shuffled("roles", roles)]
    queue = chance.shuffled("people", script.people)
    people = [None, *sorted(queue, key=lambda person: gone.get(person, Gone.NOT))]
    seats = []
    for person, role in zip(people, roles, strict=False):
        bot = (deal.city_bot if role in CITY else None) or deal.bot
        driver = bot or (Driver.REASONER if person else Driver.PLAYER)
        seats.append(Seat(role, driver, setup.coins, person))
    outsiders = [number for number, role in enumerate(roles) if role not in GANG]
    for seat in seats:
        if seat.role is Role.HITMAN:
            seat.contract = chance.pick("roles", outsiders)
    return Settlement(
        kind="mincity",
        setup=deal.setup,
        roles=list(setup.roles),
        one_of=[list(some) for some in setup.one_of],
        coins=setup.coins,
        round=setup.first_round,
        phase=Phase.NIGHT,
        seats=seats,
        accused=[],
        title=deal.outside.title if deal.outside else None,
        opening=deal.outside.opening if deal.outside else None,
    )


def new_mincity_game(scenario: Scenario, seed: int, deal: Deal) -> GameState:
    chance = Chance(seed, {})
    state = fresh_state(Mode.MINCITY, chance, seat_everybody(scenario, chance, deal))
    night.fall(Meeting(state, scenario))
    return state
