"""The table of modes for `new` and `simulate`: their options, and the module that uses them."""

from argparse import Namespace
from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, cast

from minterm.bots import modes as bots
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.game import AnyGame
from minterm.gameplay.modes import Opening
from minterm.rules.mincity.roles import Role

if TYPE_CHECKING:
    from minterm.gameplay.views import Summary

Options = Mapping[str, Mapping[str, Any]]
"""The arguments of `add_argument`, by flag."""


class Commands(Protocol):
    """What each module of this package has. Each is given only its own mode's types."""

    def openings(self, options: Namespace) -> list[Opening]:
        """The game that the options name, or else each that the player could choose."""

    def simulate(
        self, games: Iterable[tuple[int, Opening]], options: Namespace
    ) -> Iterator[AnyGame]:
        """Has a bot play each seed and opening."""

    def figures(self, games: list["Summary"]) -> Iterator[tuple[str, str]]:
        """Named figures about the summaries of those games."""


class ModeCli(NamedTuple):
    module: str
    options: Options
    simulate_options: Options = MappingProxyType({})
    # Whether `new` with a fixed seed or role takes the first opening instead of asking which.
    starts_when_fixed: bool = False


MODES = {
    "desk": ModeCli(
        "minterm.cli.modes.desk",
        {"--kit": {"metavar": "NAME", "help": "what the Desk is started with"}},
    ),
    "inquiry": ModeCli(
        "minterm.cli.modes.inquiry",
        {
            "--story": {"metavar": "NAME_OR_FILE", "help": "which inquiry"},
            "--from": {"metavar": "SCENE", "help": "start that inquiry here, as a trial run"},
        },
    ),
    "mincity": ModeCli(
        "minterm.cli.modes.mincity",
        {
            "--setup": {"metavar": "NAME_OR_FILE", "help": "which table in MinCity"},
            "--role": {
                "choices": [role.value for role in Role],
                "metavar": "ROLE",
                "help": "the player's role in MinCity, such as oneil",
            },
        },
        {
            "--city-bot": {
                "choices": bots.MODES["mincity"].names,
                "help": "for MinCity's City alone",
            },
            "--player-bot": {
                "choices": ("silent", "reasoner", "loyal", "traitor"),
                "help": "for the player's seat alone in MinCity, against the usual opponents",
            },
        },
        starts_when_fixed=True,
    ),
    "quarter": ModeCli(
        "minterm.cli.modes.quarter",
        {
            "--acts": {
                "type": int,
                "choices": (1, 2, 3),
                "help": "how long a Quarter; 3 by default",
            },
            "--rank": {
                "type": int,
                "metavar": "N",
                "help": "how hard a Quarter, from 1 to 10; 1 by default",
            },
            "--keepsake": {"metavar": "ID", "help": "start a Quarter with it, as a trial run"},
        },
    ),
}


def commands_for(options: Namespace) -> Commands:
    """Refuses an option that belongs to another mode."""
    for name, mode in MODES.items():
        for flag in (*mode.options, *mode.simulate_options):
            is_given = getattr(options, flag[2:].replace("-", "_"), None) is not None
            if is_given and options.mode != name:
                raise UnusableError(f"{flag} goes only with the mode {name}")
    return cast(Commands, import_module(MODES[options.mode].module))
