"""What the modes share for `minterm simulate`: playing games out, and figures about them."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator

from minterm.bots.play import play_out
from minterm.gameplay.edition import Edition
from minterm.gameplay.game import AnyGame
from minterm.gameplay.modes import Opening, new_state, open_game

Figures = Iterator[tuple[str, str]]


def unsaved_game(edition: Edition, seed: int, opening: Opening) -> AnyGame:
    return open_game(edition, new_state(edition, seed, opening))


def played_out(games: Iterable[tuple[int, Opening]], options: Namespace) -> Iterator[AnyGame]:
    edition = options.packs.edition
    return (play_out(unsaved_game(edition, seed, opening), options.bot) for seed, opening in games)


def shares(names: Iterable[str], seen: Iterable[str | None]) -> Figures:
    counts = Counter(seen)
    return ((name, f"{counts[name] / counts.total():.1%}") for name in names)
