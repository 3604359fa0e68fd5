"""What must hold at every step of any campaign, inside its cases, stories and nights too."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from minterm.gameplay.modes import Posting, new_state, open_game
from minterm.rules.people import Health
from minterm.rules.quarter.campaign import Kind, Node
from minterm.rules.quarter.rulebook import QUARTER
from minterm.storage.faults import FileError
from minterm.storage.saves.folder import SaveFolder, read_game
from minterm.storage.saves.snapshot import Snapshots, load_state, to_toml
from tests.contract import assert_offers_succeed, assert_saving_changes_nothing, some_offer, wander
from tests.copies import copy_of
from tests.test_contract import with_secrets_redrawn

SEEDS = (1, 2, 3)
seeds = pytest.mark.parametrize("seed", SEEDS)
STOPS = "start case shop chest camp unknown unknown unknown elite boss"
HASTE = ("hand_over", "finalize", "roll", "go_on", "confess", "link", "take_citizen")


@pytest.fixture(scope="module")
def lenient(edition):
    """Nobody is arrested, and the rarer scenes are common, however the game is tuned."""
    scenario = edition.scenario
    script, career = scenario.quarter(), replace(scenario.tuning.career, detained_suspicion=99)
    stories = replace(script.numbers.stories, roster_percent=40, inquiry_percent=0)
    halts = replace(script.numbers.halts, better_favour=2)
    script = replace(
        script,
        numbers=replace(script.numbers, stories=stories, halts=halts),
        zones=replace(script.zones, unknown={"text": 100}),
    )
    tuning = replace(scenario.tuning, career=career)
    return replace(edition, scenario=replace(scenario, tuning=tuning, quarter=lambda: script))


@pytest.fixture
def short(lenient, monkeypatch):
    """That edition, with acts that are one short road through every kind of stop."""

    def road(*_):
        return [[Node(Kind(kind), [] if kind == "boss" else [0])] for kind in STOPS.split()]

    monkeypatch.setattr("minterm.rules.quarter.acts.roll_map", road)
    return lenient


def wayfarer(seed):
    """Hurries through a case by force, with a move at random now and then. Elsewhere it dawdles."""
    random = Random(seed)

    def choose(game):
        view, by_verb = game.view, {offer.verb: offer for offer in game.offers}
        if view.case and not view.case.over and random.random() < 0.9:
            verbs = ("submit", *HASTE) if view.case.kpi >= view.case.quota else (*HASTE, "submit")
            return next(by_verb[verb] for verb in verbs if verb in by_verb)
        stays = [o for o in game.offers if o.verb not in ("leave", "hand_in")]
        if stays and random.random() < 0.85:
            verb = random.choice(list(dict.fromkeys(offer.verb for offer in stays)))
            return random.choice([offer for offer in stays if offer.verb == verb])
        return game.offers[0] if view.scene == "invitation" else some_offer(game, random)

    return choose


def travelled(edition, seed, acts=1):
    state, choose = new_state(edition, seed, Posting(acts)), wayfarer(seed)
    state.officer.result_cards *= 4  # a full hand, so that one can be discarded
    game = open_game(edition, state)
    while not game.over:
        yield game, state
        assert game.choose(choose(game).id, "").refusal is None


@seeds
def test_every_offer_succeeds_and_whatever_else_is_refused(short, seed):
    values = {
        "index": [-1, 0, 1, 9],
        "node": [-1, 0, 2, 7],
        "a": [-1, 0],
        "b": [0, 5, 99],
        "mark": ["tick", "?"],
    }
    for game, state in travelled(short, seed):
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


def test_a_save_anywhere_in_two_acts_gives_the_same_future(short, tmp_path):
    def is_due(game):
        """MinCity's own contract saves at every move of it."""
        return not game.view.mincity or game.view.mincity.over or game.commands % 4 == 0

    state = new_state(short, 1, Posting(2))
    assert_saving_changes_nothing(short, state, tmp_path / "a.toml", wayfarer(1), is_due)
    assert state.campaign.act == 2


@seeds
def test_pure_chance_always_has_a_move_until_the_ending(edition, seed):
    game = open_game(edition, new_state(edition, seed, Posting()))
    assert sum(1 for _ in wander(game, seed)) == game.commands


def test_neither_the_secrets_nor_the_dice_to_come_show_on_the_map(short):
    for step, (game, state) in enumerate(travelled(short, 1)):
        if game.view.scene == "map" or step % 20 == 0:
            other = copy_of(state)
            other.chance.draws["unknown"] = other.chance.draws["dockets"] = 999
            twin = open_game(with_secrets_redrawn(short, state, Random(step)), other)
            assert (twin.view, twin.offers) == (game.view, game.offers)


def test_these_seeds_meet_every_scene_and_every_command(short):
    scenes, verbs = set(), set()
    for seed in SEEDS:
        for game, _ in travelled(short, seed):
            scenes.add(game.view.scene)
            verbs |= {offer.verb for offer in game.offers}
    assert verbs >= set(QUARTER.commands)
    assert len(scenes) == 13


def test_an_edited_save_is_refused_or_can_be_played_on(short, tmp_path):
    snapshots = Snapshots()
    by_scene = {game.view.scene: snapshots.take(state) for game, state in travelled(short, 1)}
    file, random, refused = tmp_path / "a.toml", Random(0), 0
    for text in map(to_toml, by_scene.values()):
        values = list(re.finditer(r'(?<== )\w+|(?<== ")[\w-]+', text))
        for _ in range(15):
            spot = random.choice(values)
            alike = [v[0] for v in values if v[0].isdigit() == spot[0].isdigit()]
            file.write_text(text[: spot.start()] + random.choice(alike) + text[spot.end() :])
            try:
                game = open_game(short, load_state(file, short.scenario))
            except FileError:
                refused += 1
                continue
            for _ in range(25):
                if not game.view.over:
                    assert game.choose(some_offer(game, random).id, "").refusal is None
    assert 30 < refused < 15 * len(by_scene)


@pytest.mark.parametrize(("acts", "limit"), [(1, 99), (2, 99), (1, 3), (2, 6)])
def test_a_campaign_with_deaths_in_it_ends_whole_and_its_save_opens(short, tmp_path, acts, limit):
    tuning = short.scenario.tuning
    tuning = replace(
        tuning,
        citizens=replace(tuning.citizens, fatal_pressure=dict.fromkeys(Health, 1)),
        career=replace(tuning.career, detained_suspicion=limit),
    )
    edition = replace(short, scenario=replace(short.scenario, tuning=tuning))
    session = SaveFolder(edition, tmp_path, background=True).start(Posting(acts), limit + acts)
    game, choose = session.game, wayfarer(acts)
    while not game.over:
        assert game.choose(choose(game).id, "").refusal is None
    session.close()
    assert game.summary().deaths
    again = read_game(Path(session.name), edition)
    assert (again.view, again.audit(), again.replay()) == (game.view, game.audit(), game.replay())
