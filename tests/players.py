"""Random play that gets somewhere: it seldom submits or steps back."""

from random import Random

from minterm.gameplay.desk.game import DeskGame
from minterm.rules.desk.deal_out import new_desk_game

WEIGHTS = {
    "submit": 0.0,
    "step_back": 0.2,
    "release": 0.4,
    "roll": 8,
    "finalize": 4,
    "hand_over": 6,
}


def open_game(edition, seed):
    """A game together with its state, which only a test may look into."""
    state = new_desk_game(edition.scenario, seed)
    return DeskGame(edition, state), state


def wander(game, seed, steps):
    """Yields before each move, and submits the report at the end."""
    random = Random(seed)
    for _ in range(steps):
        yield
        weights = [WEIGHTS.get(offer.verb, 1) for offer in game.offers]
        if not any(weights):
            break
        assert game.choose(random.choices(game.offers, weights)[0].id).refusal is None
    game.do("finalize")
    assert game.do("submit").refusal is None


def wandered(edition, seed, steps):
    game, state = open_game(edition, seed)
    for _ in wander(game, seed, steps):
        pass
    return game, state
