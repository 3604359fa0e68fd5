"""Whether a setup can be played, and dealing it."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, product

from minterm.rules.chance import Chance
from minterm.rules.mincity import endings, night
from minterm.rules.mincity.events import Vouched
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import CITY, GANG, Role
from minterm.rules.mincity.script import Limits, Setup
from minterm.rules.mincity.settlement import (
    PLAYER,
    Deal,
    Driver,
    Ending,
    Lot,
    Phase,
    Seat,
    Settlement,
)
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState, Mode, fresh_state

FEWEST_SEATS, MOST_SEATS = 7, 12
MOST_COINS = 99
MOST_SECRET_SEATS = 4
SEVERAL_ALLOWED = (Role.RESIDENT, Role.THUG)


def setup_faults(setup: Setup, limits: Limits) -> Iterator[tuple[str, str]]:
    """Each with the field that is at fault."""
    seats = len(setup.roles) + len(setup.one_of)
    if not 1 <= setup.coins <= MOST_COINS:
        yield "coins", f"should be from 1 to {MOST_COINS}, or nobody could be voted out"
    if not 1 <= setup.first_round < limits.last_round:
        cause = f"the case times out in round {limits.last_round}"
        yield "first_round", f"should be from 1 to {limits.last_round - 1}: {cause}"
    if not FEWEST_SEATS <= seats <= MOST_SEATS:
        yield "roles", f"makes {seats} seats, and the table has {FEWEST_SEATS} to {MOST_SEATS}"
    elif len(setup.one_of) > MOST_SECRET_SEATS:
        yield "one_of", f"may hold at most {MOST_SECRET_SEATS} lists"
    elif not all(setup.one_of):
        yield "one_of", "holds a list with no role in it"
    elif any(len({role in GANG for role in some}) > 1 for some in setup.one_of):
        yield "one_of", "mixes Criminals with others, and the table must know the gang's size"
    else:
        yield from _faults_of_deals(setup, limits)


def _faults_of_deals(setup: Setup, limits: Limits) -> Iterator[tuple[str, str]]:
    choices = [dict.fromkeys(some) for some in setup.one_of]
    for role, count in Counter(chain(setup.roles, *choices)).items():
        if count > 1 and role not in SEVERAL_ALLOWED:
            yield "roles", f"could deal {role} {count} times, and there is only one"
    for drawn in product(*choices):
        seats = [(role, Lot.FREE) for role in (*setup.roles, *drawn)]
        if verdict := endings.verdict(seats, 1, 0, 0, limits):
            won_by_city = verdict.ending is Ending.CITY
            cause = "there is no Criminal" if won_by_city else "the Criminals outnumber the City"
            when = f" when {', '.join(drawn)} is drawn" if drawn else ""
            yield "roles", f"is already won{when}: {cause}"
            return


def seat_everybody(scenario: Scenario, chance: Chance, deal: Deal) -> Settlement:
    script = scenario.mincity()
    setup = deal.outside or script.setup(deal.setup)
    drawn = [chance.pick("roles", some) for some in setup.one_of]
    if deal.role and deal.role not in (*setup.roles, *drawn):
        drawn[[deal.role in some for some in setup.one_of].index(True)] = deal.role
    roles = chance.shuffled("roles", [*setup.roles, *drawn])
    own = deal.role or next(role for role in roles if role in CITY or not setup.city_seat)
    roles.remove(own)
    roles = [own, *chance.shuffled("roles", roles)]
    people = [None, *chance.shuffled("people", script.people)]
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
    )


def open_meeting(meeting: Meeting, vouched: int = 0) -> None:
    """The table is shown that so many people, the player first, are not in the gang. The player's
    own seat has to be in the City."""
    night.fall(meeting)
    honest = [n for n, seat in enumerate(meeting.seats) if seat.role not in GANG and n != PLAYER]
    for seat in [PLAYER, *meeting.chance.sample("roles", honest, max(0, vouched - 1))][:vouched]:
        meeting.record(Vouched(seat))


def new_mincity_game(scenario: Scenario, seed: int, deal: Deal) -> GameState:
    chance = Chance(seed, {})
    state = fresh_state(Mode.MINCITY, chance, seat_everybody(scenario, chance, deal))
    open_meeting(Meeting(state, scenario))
    return state
