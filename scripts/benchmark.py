"""Speed and memory, each beside its yardstick in the same run: python -m scripts.benchmark

Linux only. With --screens it stops after the first table, and with --packs it measures only
what a pack adds to the start. docs/figures.md has the latest results.
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from minterm.bots.modes import BOTS
from minterm.bots.play import bot_for, play_out
from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.game import AnyGame
from minterm.gameplay.modes import Posting, new_state, open_game
from minterm.rules.inquiry.checker import check_story
from minterm.storage.content import shipped_edition, shipped_folder
from minterm.storage.stories import read_story_lines
from scripts.on_screen import print_screen_figures
from scripts.pack_start import print_pack_figures


def commands_a_second(bot: str, games: int = 100) -> float:
    """Through `Game`, with the view, the offers and the bot's own thinking."""
    started = time.perf_counter()
    commands = sum(
        play_out(DeskGame.new(shipped_edition(), seed), bot).commands for seed in range(games)
    )
    return commands / (time.perf_counter() - started)


def dither(game: AnyGame, times: int) -> float:
    """The time to prepare a search and step back, with the view and the offers after each."""
    started = time.perf_counter()
    for _ in range(times):
        for verb, args in (("search", {"slot": 0}), ("step_back", {})):
            assert game.do(verb, **args).refusal is None
            _ = game.view, game.offers
    return time.perf_counter() - started


def cost_late_in_a_campaign() -> float:
    """The same commands in a campaign's first case and in its last, by turns."""

    def in_a_case(nth: int) -> tuple[AnyGame, int]:
        game = open_game(shipped_edition(), new_state(shipped_edition(), 21, Posting()))
        bot, cases = bot_for(game, "careerist"), set()
        while not game.over:
            if (case := game.view.case) and case.slots[0]:
                cases.add((game.view.act, len(game.view.path)))
                if len(cases) == nth:
                    break
            game.choose(bot.choose(game.view, game.offers).id)
        return game, len(cases)

    (first, _), (last, _) = in_a_case(1), in_a_case(in_a_case(-1)[1])
    return median(dither(last, 5) / dither(first, 5) for _ in range(41))


def made_a_second(*command: str, count: int) -> float:
    """By the command line, with its start and its JSON."""
    started = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "minterm", *command, str(count), "--json"],
        capture_output=True,
        check=True,
    )
    return count / (time.perf_counter() - started)


def cost_of_history() -> float:
    """The same commands in a game with 1,000 events and one with 10,000, by turns."""

    short, long = DeskGame.new(shipped_edition(), 0), DeskGame.new(shipped_edition(), 0)
    for game, times in ((short, 500), (long, 5000)):
        game.do("take_citizen", index=0)
        dither(game, times)
    return median(dither(long, 5) / dither(short, 5) for _ in range(21))


def checker_at_its_limit() -> tuple[float, float]:
    """States a second and peak MB, on a room with twenty things to examine and a counter."""
    spots = "".join(f'@examine "Spot {n}" -> look\n' for n in range(20))
    room = f'== room\n{spots}* "Leave" -> out if looks > 3\n'
    story = f'{room}== look\n@set looks = looks + 1\n-> room\n== out\n@end "Out"\n'
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "wide.story")
        file.write_text(story)
        started = time.perf_counter()
        command = [sys.executable, "-m", "minterm", "check", str(file)]
        said = subprocess.run(command, capture_output=True, text=True).stdout
        seconds = time.perf_counter() - started
    states = int(said.partition("stopped at ")[2].split()[0])
    return states / seconds, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024


def states_a_second(name: str) -> tuple[int, float]:
    lines = read_story_lines(shipped_folder() / "stories" / f"{name}.story")
    started = time.perf_counter()
    states = check_story(lines).states
    return states, states / (time.perf_counter() - started)


def main() -> None:
    if "--packs" in sys.argv:
        print_pack_figures()
        return
    print_screen_figures()
    if "--screens" in sys.argv:
        return
    print_pack_figures()
    list(shipped_edition().scenario.cast.values())  # reading files is not a command's cost
    for bot in BOTS:
        print(f"commands a second, {bot:<13}{commands_a_second(bot):>8.0f}")
    print(f"a command after 10x the history{cost_of_history():>9.2f}")
    print(f"a command late in a campaign   {cost_late_in_a_campaign():>9.2f}")
    print(f"maps a second                  {made_a_second('map', '--count', count=20_000):>9.0f}")
    for name in shipped_edition().scenario.stories:
        print("checking {}: {} states, {:.0f} a second".format(name, *states_a_second(name)))
    print(
        "checking to the limit: {:.0f} states a second, {:.0f} MB".format(*checker_at_its_limit())
    )


if __name__ == "__main__":
    main()
