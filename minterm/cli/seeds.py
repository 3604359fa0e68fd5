"""A run of seeds, for the commands that make one thing from each."""

from minterm.gameplay.errors import UnusableError
from minterm.rules.chance import MAX_SEED


def seeds_asked_for(first: int, count: int) -> range:
    if first + count - 1 > MAX_SEED:
        raise UnusableError(f"{count} seeds from {first} run past the last seed, {MAX_SEED}")
    return range(first, first + count)
