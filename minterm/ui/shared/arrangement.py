"""Puts people in an order in which those who are linked stand near each other."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations

Pair = tuple[str, str]

# Trying every swap takes too long with more.
MOST_TO_SWAP = 40


def along_links(people: Sequence[str], links: Iterable[Pair]) -> list[str]:
    """Everybody once, each followed by those whom they lead to."""
    contacts, order = _contacts(links), dict[str, None]()
    waiting = list(reversed(people))
    while waiting:
        if (person := waiting.pop()) not in order:
            order[person] = None
            waiting += reversed(contacts[person])
    return list(order)


def on_a_grid(people: Sequence[str], links: Sequence[Pair], columns: int) -> list[str]:
    """In reading order, for a grid of so many columns."""
    contacts, places = _contacts(links), dict[str, int]()

    def strain(person: str, place: int) -> int:
        others = (places[each] for each in contacts[person] if each in places)
        return sum(
            (place // columns - other // columns) ** 2 + (place % columns - other % columns) ** 2
            for other in others
        )

    def swap_if_nearer(one: str, other: str) -> bool:
        before = strain(one, places[one]) + strain(other, places[other])
        places[one], places[other] = places[other], places[one]
        if strain(one, places[one]) + strain(other, places[other]) < before:
            return True
        places[one], places[other] = places[other], places[one]
        return False

    free = list(range(len(people)))
    for person in along_links(people, links):
        places[person] = min(free[: 4 * columns], key=lambda place: strain(person, place))
        free.remove(places[person])
    is_improving = len(people) <= MOST_TO_SWAP
    while is_improving:
        is_improving = sum(swap_if_nearer(*pair) for pair in combinations(people, 2)) > 0
    return sorted(people, key=places.__getitem__)


def _contacts(links: Iterable[Pair]) -> dict[str, list[str]]:
    contacts = defaultdict(list)
    for one, other in links:
        contacts[one].append(other)
        contacts[other].append(one)
    return contacts
