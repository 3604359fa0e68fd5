"""Random play that gets somewhere: it seldom submits or steps back."""

from functools import cache
from random import Random

from minterm.gameplay.desk.answer_key import AnswerKey
from minterm.gameplay.desk.game import DeskGame
from minterm.rules.desk.deal_out import new_desk_game

WEIGHTS = {
    "submit": 0.0,
    "step_back": 0.2,
    "release": 0.4,
    "warn": 0.03,
    "buy_warrant": 0.3,
    "confront": 4,
    "roll": 8,
    "finalize": 4,
    "hand_over": 6,
}
# After this a long game only rolls dice, which is far cheaper than reading a full notebook.
INVESTIGATED_STEPS = 400
answer_key = cache(AnswerKey)


def open_game(edition, seed):
    """A game together with its state, which only a test may look into."""
    state = new_desk_game(edition.scenario, seed)
    return DeskGame(edition, state), state


def wander(game, seed, steps):
    """Yields before each move, and submits the report at the end."""
    random = Random(seed)
    for step in range(steps):
        yield
        if step < INVESTIGATED_STEPS and random.random() < 0.12:
            investigate(game, random)
        weights = [WEIGHTS.get(offer.verb, 1) for offer in game.offers]
        if not any(weights):
            break
        assert game.choose(random.choices(game.offers, weights)[0].id).refusal is None
    game.do("finalize")
    assert game.do("submit").refusal is None


def investigate(game, random):
    """Makes a version if there is one, and otherwise follows a lead or writes in the notebook."""
    key, details = answer_key(game.edition), [detail.id for detail in game.details()]
    formed = {each.version for each in game._play.state.notebook.versions}  # the burnt too
    pairs = [pair for id, pair in key.pairs_among(set(details)).items() if id not in formed]
    leads = [id for detail in details for id in key.leads(detail)]
    leads = [id for id in leads if game.why_not("send_for", citizen=id) is None]
    if pairs:
        game.do("unpin")
        game.do("pin", detail=pairs[0][0])
        assert game.do("pin", detail=pairs[0][1]).events[0].type == "version_formed"
    elif leads:
        assert game.do("send_for", citizen=leads[-1]).refusal is None
    else:
        verb = random.choice(sorted({offer.verb for offer in game.notebook_offers}))
        offers = [offer for offer in game.notebook_offers if offer.verb == verb]
        assert game.choose(random.choice(offers).id).refusal is None


def wandered(edition, seed, steps):
    game, state = open_game(edition, seed)
    for _ in wander(game, seed, steps):
        pass
    return game, state
