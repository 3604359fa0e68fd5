"""Small packs with one bad value each, played to the end: `python -m scripts.fuzz_packs`.

Each must be played or refused, with no crash, within 10 seconds of CPU and 1 GB.
"""

import sys
import tempfile
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any

import tomli_w

from minterm.storage.checks.everything import check_content
from minterm.storage.content import shipped_folder
from minterm.storage.overlay import Overlay
from minterm.storage.packs.pack import open_pack
from scripts.fuzz_saves import measure
from tests.packs import played, read_out, write_pack

TEXTS = (
    *("", " ", "nobody", "no.body", "{x}", "{0}", "{}", "{", "{name.__class__}", "{a|b}"),
    *("{n:>999999999}", "{name!r}", "\x1b[2J", "[/bold] [@click=app.quit]x", "so " * 50_000),
)
NUMBERS = (0, -1, 1, 7, 99, 10**9, -(10**9))
OTHERS: tuple[Any, ...] = ([], {}, True, 1.5, "7", 3, ["nobody"], [[]], {"nobody": 1})
GAME = Overlay(shipped_folder())


@cache
def _met(mode: str) -> list[str]:
    """The files of the people in an ordinary game, since a slip in another's would not show."""
    said = read_out(played(mode))
    names = GAME.names("citizens").values()
    return [name for name in names if said.count(GAME.document(name)["surname"]) > 3]


def _choose_file(random: Random, kind: str) -> tuple[str, str]:
    """The name of a file, and a mode that reads it."""
    if kind == "citizens":
        return random.choice(_met("desk")), "desk"
    name = kind if kind.endswith(".toml") else random.choice([*GAME.names(kind).values()])
    modes = [mode for mode in ("mincity", "quarter") if mode in name]
    return name, modes[0] if modes else "desk"


def _kinds() -> list[str]:
    files = [file.relative_to(GAME.root) for file in GAME.root.rglob("*.toml")]
    alone = (".", "quarter", "mincity")
    kinds = {(f if str(f.parent) in alone else f.parent).as_posix() for f in files}
    return sorted(kinds - {"town.toml", "newcomer.toml"}) + ["citizens", "words"] * 3


def _places(value: Any, path: tuple[Any, ...] = ()) -> Iterator[tuple[Any, ...]]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, key)
            yield from _places(item, (*path, key))


def _spoil(random: Random, document: dict[str, Any]) -> tuple[dict[str, Any], str]:
    """The table at the top that holds one changed value, and what was done."""
    *path, last = place = random.choice([*_places(document)])
    parent: Any = document
    for key in path:
        parent = parent[key]
    old = parent[last]
    alike: Any = {str: TEXTS, int: NUMBERS}.get(type(old), OTHERS)
    if isinstance(old, list):
        alike = [], old[:1], old * 2, old[::-1]
    parent[last] = random.choice(alike if random.random() < 0.9 else OTHERS)
    return {place[0]: document[place[0]]}, f"{'.'.join(map(str, place))} = {parent[last]!r:.40}"


def _try(mode: str, pack: Path, also_check: bool) -> None:
    if also_check:
        check_content(Overlay(GAME.root, [open_pack(pack)]))
    read_out(played(mode, pack))


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--packs", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0, help="of the first pack")
    parser.add_argument("--only", default="", help="how the files' names begin")
    parser.add_argument("--check", action="store_true", help="also check each, which is slower")
    parser.add_argument("--verbose", action="store_true", help="print every pack")
    options = parser.parse_args()
    kinds = [kind for kind in _kinds() if kind.startswith(options.only)]
    outcomes: Counter[str] = Counter()
    for seed in range(options.seed, options.seed + options.packs):
        random = Random(seed)
        name, mode = _choose_file(random, kinds[seed % len(kinds)])
        document, change = _spoil(random, GAME.document(name))
        with tempfile.TemporaryDirectory() as folder:
            pack = write_pack(Path(folder), {name: tomli_w.dumps(document)})
            result = measure(partial(_try, mode, pack, options.check))
        outcomes[result.outcome] += 1
        if result.outcome == "FAILED" or options.verbose:
            print(f"{seed} {name}: {change}\n    {result}", flush=True)
    print(dict(outcomes))
    return int("FAILED" in outcomes)


if __name__ == "__main__":
    sys.exit(main())
