"""`minterm new MODE`"""

from argparse import Namespace

from minterm.cli.modes import MODES, commands_for
from minterm.cli.packs import warn
from minterm.cli.playing import play, play_by_json
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.modes import follow_file, new_state, open_game
from minterm.gameplay.player.record import kits_opened
from minterm.gameplay.quarter.ranks import highest_open, how_to_open
from minterm.storage.modes import allow_reloading
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.shared.desk.coach import seed_to_learn_on
from minterm.ui.shared.start import Start


def run(options: Namespace) -> int:
    edition, seed = options.packs.edition, options.seed
    if seed is None:
        seed = SaveFolder.daily_seed() if options.daily else SaveFolder.random_seed()
    first, *others = commands_for(options).openings(options)
    is_fixed = options.seed is not None or options.daily or options.role
    needs_no_menu = (
        options.json or options.save or (is_fixed and MODES[options.mode].starts_when_fixed)
    )

    def seed_for(saves: SaveFolder) -> int:
        return seed if is_fixed or options.json else seed_to_learn_on(saves, seed)

    if others and not needs_no_menu:
        return play(options, lambda saves: Start(submenu=options.mode, seed=seed_for(saves)))
    if options.json and options.save is None:
        state = new_state(edition, seed, first)
        game = follow_file(open_game(edition, state), first)
        allow_reloading(game, state, options.packs.content)
        warn(options.packs)
        return play_by_json(game)

    def begin(saves: SaveFolder) -> Start:
        if options.kit and not options.json:
            _require_kit(saves, options.kit)
        if options.rank and not options.json:
            _require_rank(saves, options.rank)
        return Start(saves.start(first, seed_for(saves), options.save))

    return play(options, begin)


def _require_kit(saves: SaveFolder, kit: str) -> None:
    edition = saves.edition
    if kit not in kits_opened(edition, saves.profile.records()):
        deed = edition.scenario.kits()[kit].opened_by
        raise UnusableError(f"--kit {kit}: {edition.words(f'menu.desk.opened_by.{deed}')}")


def _require_rank(saves: SaveFolder, rank: int) -> None:
    edition = saves.edition
    if rank > (highest := highest_open(edition, saves.profile.records())):
        yours = edition.words("menu.rank.highest", rank=highest)
        raise UnusableError(f"--rank {rank}: {how_to_open(edition, rank)} {yours}")
