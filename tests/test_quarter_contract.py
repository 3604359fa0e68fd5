"""What must hold at every step of any campaign, inside its cases, stories and nights too."""

import re
from pathlib import Path
from random import Random

import pytest

from minterm.bots.play import bot_for, play_out
from minterm.gameplay.modes import Posting, new_state, open_game
from minterm.rules.quarter.rulebook import QUARTER
from minterm.storage.faults import FileError
from minterm.storage.saves.folder import SaveFolder, read_game
from minterm.storage.saves.snapshot import Snapshots, load_state, to_toml
from tests.contract import assert_offers_succeed, assert_saving_changes_nothing, some_offer, wander
from tests.copies import copy_of
from tests.test_contract import with_secrets_redrawn

# Between them, these meet every kind of scene.
seeds = pytest.mark.parametrize("seed", [22, 25, 30])


def wayfarer(seed):
    """Plays a case well enough to get on, and everything else at random."""
    random = Random(seed)

    def choose(game):
        view, bot = game.view, bot_for(game, "careerist")
        if view.case or view.scene == "map":
            return bot.choose(view, game.offers)
        stays = [o for o in game.offers if o.verb not in ("leave", "hand_in")]
        if stays and random.random() < 0.85:
            verb = random.choice(list(dict.fromkeys(offer.verb for offer in stays)))
            return random.choice([offer for offer in stays if offer.verb == verb])
        return game.offers[0] if view.scene == "invitation" else some_offer(game, random)

    return choose


def travelled(edition, seed, acts=1):
    state, choose = new_state(edition, seed, Posting(acts)), wayfarer(seed)
    game = open_game(edition, state)
    while not game.over:
        yield game, state
        assert game.choose(choose(game).id, "").refusal is None


@seeds
def test_every_offer_succeeds_and_whatever_else_is_refused(edition, seed):
    values = {
        "index": [-1, 0, 1, 9],
        "node": [-1, 0, 2, 7],
        "a": [-1, 0],
        "b": [0, 5, 99],
        "mark": ["tick", "?"],
    }
    for game, state in travelled(edition, seed):
        if game.view.case or game.view.mincity or game.view.story:
            continue
        assert_offers_succeed(game, state, Random(seed), 3)
        before, offered = copy_of(state), [(o.verb, dict(o.args)) for o in game.offers]
        for verb, command in QUARTER.commands.items():
            names = getattr(command, "__dataclass_fields__", {}).keys() & values.keys()
            for n in range(12):
                args = {name: values[name][n % len(values[name])] for name in names}
                if (verb, args) not in offered:
                    assert game.do(verb, **args).refusal.message
        assert state == before


@pytest.mark.parametrize("seed", [30])
def test_a_save_anywhere_gives_the_same_future(edition, seed, tmp_path):
    state = new_state(edition, seed, Posting(1))
    assert_saving_changes_nothing(edition, state, tmp_path / "a.toml", wayfarer(seed))


def test_a_save_in_a_second_act_gives_the_same_future(edition, tmp_path):
    def is_due(game):
        """The test above saves at every move of a first act."""
        return game.view.act == 2 or game.view.scene == "review"

    state = new_state(edition, 26, Posting(2))
    assert_saving_changes_nothing(edition, state, tmp_path / "a.toml", wayfarer(26), is_due)
    assert state.campaign.act == 2


@seeds
def test_pure_chance_always_has_a_move_until_the_ending(edition, seed):
    game = open_game(edition, new_state(edition, seed, Posting()))
    assert sum(1 for _ in wander(game, seed)) == game.commands


def test_neither_the_secrets_nor_the_dice_to_come_show_on_the_map(edition):
    for step, (game, state) in enumerate(travelled(edition, 22)):
        if game.view.scene == "map" or step % 20 == 0:
            other = copy_of(state)
            other.chance.draws["unknown"] = other.chance.draws["dockets"] = 999
            twin = open_game(with_secrets_redrawn(edition, state, Random(step)), other)
            assert (twin.view, twin.offers) == (game.view, game.offers)


def test_these_seeds_meet_every_scene_and_every_command(edition):
    scenes, verbs = set(), set()
    for seed in (22, 25, 30):
        for game, _ in travelled(edition, seed):
            scenes.add(game.view.scene)
            verbs |= {offer.verb for offer in game.offers}
    assert verbs >= set(QUARTER.commands)
    assert len(scenes) == 13


def test_an_edited_save_is_refused_or_can_be_played_on(edition, tmp_path):
    snapshots = Snapshots()
    by_scene = {game.view.scene: snapshots.take(state) for game, state in travelled(edition, 22)}
    file, random, refused = tmp_path / "a.toml", Random(0), 0
    for text in map(to_toml, by_scene.values()):
        values = list(re.finditer(r'(?<== )\w+|(?<== ")[\w-]+', text))
        for _ in range(15):
            spot = random.choice(values)
            alike = [v[0] for v in values if v[0].isdigit() == spot[0].isdigit()]
            file.write_text(text[: spot.start()] + random.choice(alike) + text[spot.end() :])
            try:
                game = open_game(edition, load_state(file, edition.scenario))
            except FileError:
                refused += 1
                continue
            for _ in range(25):
                if not game.view.over:
                    assert game.choose(some_offer(game, random).id, "").refusal is None
    assert 30 < refused < 15 * len(by_scene)


@pytest.mark.parametrize("seed", range(6))
def test_a_campaign_with_deaths_in_it_ends_whole_and_its_save_opens(edition, tmp_path, seed):
    session = SaveFolder(edition, tmp_path, background=True).start(Posting(1 + seed % 2), seed)
    game = play_out(session.game, "brute")
    session.close()
    assert game.summary().deaths
    again = read_game(Path(session.name), edition)
    assert (again.view, again.audit(), again.replay()) == (game.view, game.audit(), game.replay())
