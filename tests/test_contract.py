"""What must hold at every step of any game."""

import itertools
from collections import Counter
from dataclasses import fields, replace
from random import Random

import pytest

from minterm.gameplay.desk.game import DeskGame
from minterm.rules.cards import find_id, paper_id
from minterm.rules.desk.rulebook import DESK
from minterm.rules.marked_text import MarkedText
from minterm.rules.people import Category, Contact, Fates
from minterm.storage.saves.snapshot import Snapshots, load_state, to_toml
from tests.copies import copy_of
from tests.players import open_game, wander

SEEDS = range(4)
seeds = pytest.mark.parametrize("seed", SEEDS)
STEPS = 250
OTHER = MarkedText.parse("{other|other}")

ARGUMENTS = {
    "slot": range(-1, 9),
    "source": range(-1, 9),
    "piece": range(-1, 4),
    "index": [None, *range(-1, 7)],
    "die": [None, 0, 1, 2],
    "face": [None, *range(8)],
    "pair": [(1, 4), (2, 5), (3, 5), (3, 6), (1, 5)],
    "number": range(1, 7),
    "visitor": ["", "typist", "parcel-window"],
    "answer": ["", "retype", "tell"],
    "version": ["", "belous-tikhon.graves", "dronov-makar.none"],
    "citizen": ["", "nobody", "belous-tikhon", "dronov-makar"],
}


def clone(state):
    twin = copy_of(replace(state, history=[]))
    twin.history = list(state.history)
    return twin


def conceivable_moves():
    for verb, command in DESK.commands.items():
        names = [field.name for field in fields(command)]
        for values in itertools.product(*(ARGUMENTS[name] for name in names)):
            args = {n: v for n, v in zip(names, values, strict=True) if v is not None}
            if "index" in args or "index" not in names or verb.startswith("take"):
                yield verb, args


@seeds
def test_every_offer_succeeds_and_has_a_label(edition, seed):
    game, state = open_game(edition, seed)
    for _ in itertools.islice(wander(game, seed, STEPS), 0, None, 4):
        for offer in game.offers:
            assert game.label(offer)
            assert DeskGame(edition, clone(state)).choose(offer.id).refusal is None


@seeds
def test_the_offers_of_the_notebook_and_the_register_succeed_too(edition, seed):
    game, state = open_game(edition, seed)
    random = Random(seed)
    for _ in itertools.islice(wander(game, seed, STEPS), 0, None, 20):
        for offers in (game.notebook_offers, game.register_offers):
            for offer in random.sample(offers, min(5, len(offers))):
                assert game.label(offer)
                assert DeskGame(edition, clone(state)).choose(offer.id).refusal is None


@seeds
def test_whatever_is_not_offered_is_refused_and_changes_nothing(edition, seed):
    game, state = open_game(edition, seed)
    for _ in itertools.islice(wander(game, seed, STEPS), 0, None, 3):
        before = clone(state)
        offered = [(offer.verb, dict(offer.args)) for offer in game.offers]
        free = [place for place, slot in enumerate(game.view.slots) if slot is None]
        for verb, args in conceivable_moves():
            # An offer to take a card holds for any free slot.
            is_placed = verb.startswith("take") and args.get("slot") in free
            unplaced = {name: value for name, value in args.items() if name != "slot"}
            if (verb, unplaced if is_placed else args) not in offered:
                assert game.do(verb, **args).refusal.message
        assert state == before


@seeds
def test_a_save_at_any_step_gives_an_equal_state_and_the_same_future(edition, seed, tmp_path):
    game, state = open_game(edition, seed)
    file, snapshots, random = tmp_path / "game.toml", Snapshots(), Random(seed)
    for _ in wander(game, seed, STEPS // 2):
        file.write_text(to_toml(snapshots.take(state)))
        loaded = load_state(file, edition.scenario)
        assert loaded == state
        resumed, uninterrupted = DeskGame(edition, loaded), DeskGame(edition, clone(state))
        for _ in range(3):
            if resumed.offers:
                offer = random.choice(resumed.offers).id
                assert resumed.choose(offer) == uninterrupted.choose(offer)
                assert resumed.view == uninterrupted.view


def with_secrets_redrawn(edition, state, random):
    cast = {}
    for id, citizen in edition.scenario.cast.items():
        person = state.city.met.get(id)
        other = edition.scenario.cast[random.choice(list(edition.scenario.cast))]
        spoken_of = {e.about for e in state.history if e.type == "said" and e.citizen == id}
        known = [c for c in citizen.contacts if person and c.id in (*person.links, *spoken_of)]
        unknown = [Contact(c.id, OTHER, "other") for c in other.contacts[1:]]
        cast[id] = replace(
            citizen,
            category=random.choice(list(Category)),
            cell=other.cell,
            story=other.story,
            fates=Fates("a", "b", "c", "d"),
            household=other.household,
            find=citizen.find if person and person.searched else other.find,
            contacts=(*known, *unknown),
            lines=citizen.lines if person else other.lines,
            details=without_the_key(citizen.details),
        )
    scenario, notebook = edition.scenario, state.notebook
    versions = {citizen: {} for citizen in scenario.versions}
    for formed in notebook.versions:
        citizen, key = formed.version.split(".")
        version = scenario.version(formed.version)
        answer = version.answer if formed.confronted else OTHER
        versions[citizen][key] = replace(version, answer=answer, truth="other")
    redrawn = replace(
        scenario,
        cast=cast,
        versions=versions,
        exhibits={
            id: replace(each, truth="other", details=without_the_key(each.details))
            for id, each in scenario.exhibits.items()
        },
        questions={
            id: replace(each, answers=(), entry="other") for id, each in scenario.questions.items()
        },
    )
    return replace(edition, scenario=redrawn)


def without_the_key(details):
    return {key: replace(note, lie=not note.lie, leads=()) for key, note in details.items()}


@seeds
def test_changing_the_secrets_changes_nothing_that_the_player_sees(edition, seed):
    game, state = open_game(edition, seed)
    for _ in itertools.islice(wander(game, seed, STEPS), 0, None, 5):
        twin = DeskGame(with_secrets_redrawn(edition, state, Random(seed)), clone(state))
        assert twin.view == game.view
        assert twin.offers == game.offers
        assert list(map(twin.label, twin.offers)) == list(map(game.label, game.offers))
        assert twin.show("notebook") == game.show("notebook")
        if game.commands < 10:
            assert twin.show("register") == game.show("register")


def cards_in_play(state):
    table, officer = state.activity, state.officer
    cards = Counter(table.discard + table.assignments + officer.filed + officer.result_cards)
    for market in (table.citizens, table.materials, table.requisition):
        cards.update(market.deck + market.open)
    for slot in table.slots:
        cards.update(filter(None, [slot.citizen, slot.material, *(p.material for p in slot.file)]))
    for case in officer.cases:
        cards.update([case.citizen, *(piece.material for piece in case.pieces)])
    cards.update(held.card for held in officer.boosts)
    cards.update([table.order.assignment] if table.order else [])
    return cards


def assert_no_card_is_lost_or_doubled(state, dealt):
    found = Counter(find_id(id) for id, person in state.city.met.items() if person.searched)
    filed = (e.version for e in state.history if e.type == "confronted" and e.filed)
    assert cards_in_play(state) == dealt + found + Counter(map(paper_id, filed))


def test_a_long_game_keeps_every_card_and_has_a_move_exactly_until_the_ending(edition):
    offered = set()
    for seed in SEEDS:
        game, state = open_game(edition, seed)
        dealt = cards_in_play(state)
        for step, _ in enumerate(wander(game, seed, 3000)):
            assert game.offers
            assert game.audit() is None
            if step < 4 * STEPS:
                assert_no_card_is_lost_or_doubled(state, dealt)
                offered |= {offer.verb for offer in game.offers}
        assert game.view.over
        assert not game.offers
        assert not game.notebook_offers
        assert game.audit()
    # Otherwise every test here would prove less than it seems to.
    assert offered == set(DESK.commands)
