"""The menu with 1,000 saves beside the menu with 10: python -m scripts.measure_saves

Half of the games are finished, and have records. Each figure is from a fresh process, in CPU time.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from minterm.bots.play import bot_for
from minterm.storage.content import shipped_edition
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.shared.menu import saves
from minterm.ui.shared.menu.front import open_at
from minterm.ui.shared.menu.menu import Menu, MenuActions
from minterm.ui.shared.menu.past_games import archive_pages

FEW, MANY, PLAYED, RUNS = 10, 1000, 100, 9
OPENINGS: dict[str, Callable[[Menu], object]] = {
    "the first menu": lambda menu: open_at(menu, ""),
    "the list of saves": lambda menu: menu.open("saves", saves.to_open),
    "the archive": lambda menu: archive_pages(menu).index(),
}


def fill(home: Path, count: int) -> None:
    """Up to a hundred different games, and then copies of them."""
    store = SaveFolder(shipped_edition(), home, background=True)
    for seed in range(min(count, PLAYED)):
        session = store.start(seed=seed)
        game, bot = session.game, bot_for(session.game, "forger")
        while not game.over and (seed % 2 or game.commands < 60):
            game.choose(bot.choose(game.view, game.offers).id)
        session.close()
    for file in [*home.glob("*/*.toml")]:
        for copy in range(1, count // PLAYED):
            shutil.copy(file, file.with_stem(f"{file.stem}-{copy}"))
    store.profile.records()  # as the menu does after each finished game


def open_once(home: Path, opening: str) -> float:
    store = SaveFolder(shipped_edition(), home, background=True)
    menu = Menu(store, MenuActions(*[print] * len(MenuActions._fields)), None, 0)
    menu.say("menu.name")
    started = time.process_time()
    OPENINGS[opening](menu)
    return time.process_time() - started


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        homes = [Path(folder, str(count)) for count in (FEW, MANY)]
        for home in homes:
            fill(home, int(home.name))
        for opening in OPENINGS:
            command = [sys.executable, "-m", "scripts.measure_saves", opening]
            runs = [
                [float(subprocess.check_output([*command, home])) for home in homes]
                for _ in range(RUNS)
            ]
            few, many = (1000 * median(times) for times in zip(*runs, strict=True))
            print(f"{opening:<20}{few:6.0f} ms{many:6.0f} ms{many / few:6.2f}x")


if __name__ == "__main__":
    if sys.argv[1:]:
        print(open_once(Path(sys.argv[2]), sys.argv[1]))
    else:
        main()
