"""Every command and option."""

from argparse import (
    SUPPRESS,
    ArgumentParser,
    ArgumentTypeError,
    RawDescriptionHelpFormatter,
    _ActionsContainer,
)
from pathlib import Path
from typing import NoReturn

from minterm import __version__
from minterm.bots import modes as bots
from minterm.cli.modes import MODES, Options
from minterm.gameplay.modes import seed_in
from minterm.rules.chance import MAX_SEED
from minterm.storage.faults import printable

BOTS = list(dict.fromkeys(name for mode in bots.MODES.values() for name in mode.names))
EXAMPLES = """examples:
  minterm                                     open the menu
  minterm new desk --seed 7                   the same deal for everybody who types 7
  minterm new desk --daily                    today's deal
  minterm new quarter --acts 1                a short campaign across the city
  minterm new inquiry --story mine.story      play a story of your own
  minterm check mine.story                    prove that it has no dead end
  minterm --pack harbour.zip                  play with a pack laid over the game
  minterm new mincity --setup siege           a hidden-role game, with the troops near
  minterm replay game.toml                    what you knew, beside what was true
  minterm audit game.toml --html > game.html  keep a finished game's epilogue
  minterm simulate desk --bot honest --games 100
"""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def build_parser() -> ArgumentParser:
    parser = _Parser(
        prog="minterm",
        description="KPI: City Under Snow, a card game for the terminal.",
        epilog=EXAMPLES,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"minterm {__version__}")
    parser.set_defaults(json=False, later_pack=[])
    _add_looks(parser, parser, False)
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")

    def command(name: str, summary: str) -> ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary)

    new = command("new", "start a game")
    new.add_argument("mode", choices=list(MODES))
    deal = new.add_mutually_exclusive_group()
    deal.add_argument("--seed", type=seed, metavar="N", help="fix the deal and the dice")
    deal.add_argument("--daily", action="store_true", help="use today's seed (UTC)")
    new.add_argument("--save", type=Path, metavar="FILE", help="save here; it must not exist")

    resume = command("resume", "continue a saved game")
    resume.add_argument("file", type=Path, nargs="?", help="by default, the latest")
    resume.add_argument(
        "--story", type=Path, metavar="FILE", help="the file to reload its story from"
    )
    for playing in (new, resume):
        way = playing.add_mutually_exclusive_group()
        way.add_argument("--json", action="store_true", help="play by lines of JSON")
        _add_looks(playing, way, SUPPRESS)

    audit = command("audit", "print a finished game's double audit as Markdown")
    audit.add_argument("file", type=Path)
    audit.add_argument("--html", action="store_true", help="print a web page instead")
    audit.add_argument("--sealed", action="store_true", help="print only the short ending")

    replay = command("replay", "step through a finished game, with the truth beside each decision")
    replay.add_argument("file", type=Path)
    _add_looks(replay, replay, SUPPRESS)

    records = command("records", "list your finished games")
    records.add_argument("--json", action="store_true", help="print one line for each")
    command("paths", "say where saves, records and settings are")

    check = command("check", "check packs, stories, setups, saves and settings")
    check.add_argument(
        "paths", type=Path, nargs="*", metavar="PATH", help="by default, the game's own content"
    )

    check.add_argument(
        "--graph", action="store_true", help="print a story's scenes in Mermaid instead"
    )
    check.add_argument(
        "--max-states", type=count, metavar="N", help="give up on a story past so many states"
    )

    cast = command("cast", "list the citizens")
    cast.add_argument("--spoilers", action="store_true", help="include their secrets")
    cast.add_argument("--json", action="store_true", help="print one JSON array")

    simulate = command("simulate", "let a bot play, and print a summary")
    simulate.add_argument("mode", choices=list(MODES))
    simulate.add_argument("--bot", choices=BOTS, default="random")
    for mode in MODES.values():
        _add_options(simulate, mode.simulate_options)
    simulate.add_argument(
        "--games", type=count, metavar="N", help="by default 100, or fewer of a slow story"
    )
    simulate.add_argument("--seed", type=seed, default=0, metavar="N", help="the first game's seed")
    simulate.add_argument("--json", action="store_true", help="print one record for each game")
    for mode in MODES.values():
        _add_options(new, mode.options)
        _add_options(simulate, mode.options)

    chart = command("map", "draw the map of a campaign's first act")
    chart.add_argument("--zones", type=Path, metavar="FILE", help="roll it from this zone table")
    puzzle = command("puzzle", "print a duty roster to solve")
    puzzle.add_argument("--level", type=int, choices=range(1, 6), default=3)
    puzzle.add_argument("--solution", action="store_true", help="print the answer too")
    for making in (chart, puzzle):
        making.add_argument(
            "--seed", type=seed, default=0, metavar="N", help="the first one's seed"
        )
        making.add_argument("--count", type=count, default=1, metavar="K")
        making.add_argument("--json", action="store_true", help="print one line for each")
    _add_hosting(command("serve", "host the game over SSH"))
    _add_pack(parser, "pack")
    for name, each in commands.choices.items():
        if name != "paths":
            _add_pack(each, "later_pack")
    return parser


def _add_options(parser: ArgumentParser, options: Options) -> None:
    for flag, settings in options.items():
        parser.add_argument(flag, **settings)


def _add_pack(parser: ArgumentParser, name: str) -> None:
    """Under one name, those after the command would replace those before it."""
    help = "lay this pack over the game; may be repeated"
    parser.add_argument(
        "--pack", dest=name, type=Path, action="append", default=[], metavar="PATH", help=help
    )


def _add_hosting(serve: ArgumentParser) -> None:
    serve.add_argument("--host", default="127.0.0.1", help="listen here; by default, on loopback")
    serve.add_argument(
        "--port", type=port, default=2222, help="2222 by default; 0 picks a free one"
    )
    serve.add_argument("--data", type=Path, metavar="DIR", help="keep the host key and saves here")
    caps = serve.add_argument_group("caps")
    for option, default, meaning in (
        ("--max-connections", 32, "players at once"),
        ("--max-per-address", 8, "players at once from one address"),
        ("--login-seconds", 30, "time from connecting to asking for the game"),
        ("--idle-seconds", 1800, "time without a key before a game is saved and closed"),
        ("--max-columns", 300, "the widest window drawn"),
        ("--max-rows", 100, "the tallest window drawn"),
        ("--max-disk-kb", 20_000, "a player's files, past which no new game starts"),
        ("--max-data-mb", 2000, "all the players' files together"),
    ):
        caps.add_argument(
            option, type=count, default=default, metavar="N", help=f"{meaning} ({default})"
        )


def _add_looks(parser: ArgumentParser, way: _ActionsContainer, default: object) -> None:
    """Adds --plain and --ascii, which may come before the command or after it."""
    way.add_argument(
        "--plain", action="store_true", default=default, help="play by lines of text and numbers"
    )
    parser.add_argument(
        "--ascii", action="store_true", default=default, help="draw with ASCII alone"
    )


def seed(text: str) -> int:
    return _whole_number(text, 0)


def count(text: str) -> int:
    return _whole_number(text, 1)


def port(text: str) -> int:
    return _whole_number(text, 0, 65_535)


def _whole_number(text: str, least: int, most: int = MAX_SEED) -> int:
    if (number := seed_in(text)) is not None and least <= number <= most:
        return number
    raise ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
