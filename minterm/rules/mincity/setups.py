"""Whether a setup can be played."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, product

from minterm.rules.mincity import endings
from minterm.rules.mincity.roles import GANG, Role
from minterm.rules.mincity.script import Limits, Setup
from minterm.rules.mincity.settlement import Ending, Lot

FEWEST_SEATS, MOST_SEATS = 7, 12
MOST_COINS = 99
MOST_SECRET_SEATS = 4
SEVERAL_ALLOWED = (Role.RESIDENT, Role.THUG)


def setup_faults(setup: Setup, limits: Limits) -> Iterator[tuple[str, str]]:
    """What is wrong with a setup, each fault with its field."""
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
    elif not all(map(is_one_sided, setup.one_of)):
        yield "one_of", "mixes Criminals with others, and the table must know the gang's size"
    else:
        yield from _faults_of_deals(setup, limits)


def is_one_sided(choices: Iterable[Role]) -> bool:
    """Whether a secret seat's choices are all in the gang, or all outside it."""
    return len({role in GANG for role in choices}) == 1


def possible_draws(one_of: Iterable[Iterable[Role]]) -> Iterator[tuple[Role, ...]]:
    """Every way of filling the secret seats."""
    return product(*map(dict.fromkeys, one_of))


def _faults_of_deals(setup: Setup, limits: Limits) -> Iterator[tuple[str, str]]:
    choices = [dict.fromkeys(some) for some in setup.one_of]
    for role, count in Counter(chain(setup.roles, *choices)).items():
        if count > 1 and role not in SEVERAL_ALLOWED:
            yield "roles", f"could deal {role} {count} times, and there is only one"
    for drawn in possible_draws(setup.one_of):
        seats = [(role, Lot.FREE) for role in (*setup.roles, *drawn)]
        if verdict := endings.verdict(seats, 1, 0, 0, limits):
            won_by_city = verdict.ending is Ending.CITY
            cause = "there is no Criminal" if won_by_city else "the Criminals outnumber the City"
            when = f" when {', '.join(drawn)} is drawn" if drawn else ""
            yield "roles", f"is already won{when}: {cause}"
            return
