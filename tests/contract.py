"""The parts of the contract that read the same in every mode."""

from random import Random

from minterm.gameplay.modes import open_game
from minterm.storage.saves.snapshot import Snapshots, load_state, to_toml
from tests.copies import copy_of


def some_offer(game, random):
    """A verb at random and then one of its offers, so that a verb with few is not drowned."""
    verb = random.choice(list(dict.fromkeys(offer.verb for offer in game.offers)))
    return random.choice([offer for offer in game.offers if offer.verb == verb])


def wander(game, seed):
    """Yields before each move. There is a move exactly until the ending."""
    random = Random(seed)
    while not game.view.over:
        assert game.audit() is None
        yield
        assert game.choose(some_offer(game, random).id, "").refusal is None
    assert not game.offers
    assert game.audit().pages


def assert_offers_succeed(game, state, random, most):
    assert all(map(game.label, game.offers))
    for offer in random.sample(game.offers, min(most, len(game.offers))):
        assert open_game(game.edition, copy_of(state)).choose(offer.id, "").refusal is None


def assert_saving_changes_nothing(edition, state, file, choose, is_due=lambda game: True):
    """Plays one game straight through, beside one that is saved and opened again at every move
    that `is_due`."""
    game, loaded = open_game(edition, state), copy_of(state)
    snapshots = Snapshots()
    while True:
        if is_due(game):
            file.write_text(to_toml(snapshots.take(loaded)), encoding="utf-8")
            loaded = load_state(file, edition.scenario)
        resumed = open_game(edition, loaded)
        assert (loaded, resumed.view, resumed.offers) == (state, game.view, game.offers)
        if game.over:
            assert resumed.audit() == game.audit()
            return
        offer = choose(game).id
        assert resumed.choose(offer, "") == game.choose(offer, "")
