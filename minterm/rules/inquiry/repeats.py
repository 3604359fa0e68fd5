"""Shortens a route by saying once whatever it does several times running."""

from collections.abc import Iterator, Sequence

LONGEST_ROUND = 12


def without_repeats(route: Sequence[str]) -> Iterator[str]:
    """`"A" (48 times)` is one move repeated, and `["A", "B"] (3 times)` a round of moves."""
    at = 0
    while at < len(route):
        rounds = ((size, _times(route, at, size)) for size in range(1, LONGEST_ROUND + 1))
        size, times = max(rounds, key=lambda round: round[0] * (round[1] - 1))
        if size * times < 3:
            size = times = 1
            yield route[at]
        else:
            moves = ", ".join(route[at : at + size])
            yield f"{moves if size == 1 else f'[{moves}]'} ({times} times)"
        at += size * times


def _times(route: Sequence[str], at: int, size: int) -> int:
    end = at + size
    while end < len(route) and route[end] == route[end - size]:
        end += 1
    return (end - at) // size
