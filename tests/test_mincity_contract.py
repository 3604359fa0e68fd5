"""What must hold at every step of any game of MinCity."""

from functools import partial
from itertools import product
from random import Random

import pytest

from minterm.gameplay.modes import Deal, new_state, open_game
from minterm.rules.mincity.events import Ground
from minterm.rules.mincity.roles import Act, Finding, Role
from minterm.rules.mincity.rulebook import MINCITY
from minterm.storage.saves.snapshot import Snapshots, load_state, to_toml
from minterm.ui.protocol import plain
from tests.contract import assert_offers_succeed, assert_saving_changes_nothing, some_offer, wander
from tests.copies import copy_of
from tests.route import at_the_mine

games = pytest.mark.parametrize(("seed", "role"), list(enumerate(Role)))


def dealt(edition, seed, role):
    state = new_state(
        edition, seed, Deal("siege" if role == "black_swan" else "pay-day", role=role)
    )
    return open_game(edition, state), state


def conceivable_reasons(game, random):
    """Each reason on offer with one thing changed, and each ground against somebody."""
    reasoned = [offer for offer in game.offers if "ground" in offer.args]
    for offer in random.sample(reasoned, min(4, len(reasoned))):
        args = dict(offer.args)
        yield offer.verb, args | {"bluff": None if args.get("bluff") else True}
        yield offer.verb, args | {"other": random.randrange(-1, 13)}
        yield offer.verb, args | {"target": random.randrange(-1, 13)}
        yield offer.verb, args | {"ground": None}
    aim = {"target": random.randrange(12)}
    for verb, ground in product(("accuse", "defend"), [*Ground, "spite", ""]):
        yield verb, aim | {"ground": ground, "bluff": random.choice([None, True])}


def conceivable_moves():
    values = {"target": range(-1, 13), "role": [*Role, "king"], "finding": [*Finding, "rich"]}
    values["favour"] = ["abacus"]
    for verb, command in MINCITY.commands.items():
        names = list(command.__dataclass_fields__.keys() & values.keys())
        for chosen in product(*(values[name] for name in names)):
            yield verb, dict(zip(names, chosen, strict=True))


@games
def test_every_offer_succeeds_and_whatever_is_not_offered_is_refused(edition, seed, role):
    game, state = dealt(edition, seed, role)
    random = Random(seed)
    for _ in wander(game, seed):
        assert_offers_succeed(game, state, random, 6)
        before, offered = copy_of(state), [(o.verb, dict(o.args)) for o in game.offers]
        for verb, args in [*conceivable_moves(), *conceivable_reasons(game, random)]:
            if (verb, {name: arg for name, arg in args.items() if arg is not None}) not in offered:
                assert game.do(verb, **args).refusal.message
        assert state == before


@games
def test_a_save_in_any_phase_gives_the_same_future_in_the_same_words(edition, seed, role, tmp_path):
    assert_saving_changes_nothing(
        edition,
        dealt(edition, seed, role)[1],
        tmp_path / "a.toml",
        partial(some_offer, random=Random(seed)),
    )


@games
def test_no_coin_is_lost_or_doubled(edition, seed, role):
    game, state = dealt(edition, seed, role)
    table = state.activity
    for _ in wander(game, seed):
        assert sum(seat.coins for seat in table.seats) + table.fund == table.coins * len(
            table.seats
        )
    assert sum(seat.paid for seat in table.seats) <= table.fund == len(game.summary().votes)


@games
def test_changing_the_secrets_changes_nothing_that_the_player_sees(edition, seed, role):
    game, state = dealt(edition, seed, role)
    for _ in wander(game, seed):
        other = copy_of(state)
        hidden = [
            s
            for s, seen in zip(other.activity.seats, game.view.seats, strict=True)
            if not seen.role
        ]
        for seat, role in zip(hidden, [seat.role for seat in hidden][::-1], strict=True):
            seat.role, seat.spent = role, not seat.spent
        twin = open_game(edition, other)
        assert (twin.view, twin.offers, twin.ledger()) == (game.view, game.offers, game.ledger())


def test_a_plea_with_no_ground_is_offered_before_any_with_one(edition):
    game, _ = dealt(edition, 0, Role.RESIDENT)
    with_a_choice = 0
    for _ in wander(game, 0):
        pleas = [offer for offer in game.offers if offer.verb in ("accuse", "defend")]
        own = [offer for offer in pleas if offer.args["target"] == game.view.you]
        assert all(offer.verb == "defend" and "ground" in offer.args for offer in own)
        pleas = [offer for offer in pleas if offer not in own]
        first = {(offer.verb, offer.args["target"]): offer for offer in reversed(pleas)}
        assert all(offer.args.keys() == {"target"} for offer in first.values())
        with_a_choice += len(pleas) > len(first)
    assert with_a_choice


def test_no_news_tells_of_anothers_bluff_or_of_a_plan_outside_the_gang(edition):
    game, _ = dealt(edition, 2, Role.RESIDENT)
    for _ in wander(game, 2):
        assert game.view.plan is None
    heard = [told.news for told in game.told()]
    assert not {"framed", "cast", "agreed"} & {news.type for news in heard}
    assert {news.seat for news in heard if news.fields.get("bluff")} <= {game.view.you}


def test_misconception_the_arithmetic_of_points_is_shown_during_play(edition):
    game, state = dealt(edition, 1, Role.RESIDENT)
    for _ in wander(game, 1):
        shown = [plain(game.view), [dict(told.news.fields) for told in game.told()]]
        assert "points" not in str(shown)
    assert any(seat.vote_points for seat in state.activity.seats)
    assert "Points" in str(game.audit())


def test_an_exiled_madman_stays_a_resident_until_the_end(edition):
    taken_by_the_madman = 0
    for seed in range(40):
        game = open_game(edition, new_state(edition, seed, Deal("odd-man", role=Role.RESIDENT)))
        while not game.over:
            assert "madman" not in [seat.role for seat in game.view.seats if seat.state != "dead"]
            game.choose(game.offers[0 if game.offers[0].verb == "look_on" else -1].id)
        taken_by_the_madman += game.view.interceptor == "madman"
    assert taken_by_the_madman


def test_random_play_is_offered_every_command(edition):
    offered = set()
    for seed, role in enumerate(Role):
        game, _ = dealt(edition, seed, role)
        for _ in wander(game, seed):
            offered |= {offer.verb for offer in game.offers}
    assert {*offered, "use_favour"} == set(MINCITY.commands) >= set(Act)


def test_each_favour_succeeds_where_it_is_offered_and_survives_a_save(edition, tmp_path):
    route = at_the_mine("pukhov", ("abacus", "dynamo-torch", "house-plans", "spare-ribbon"), 1)
    route.do("sleep")
    game, used, random = route.game, set(), Random(0)
    while favours := [offer for offer in game.offers if offer.verb == "use_favour"]:
        before, offered = copy_of(route.state), [dict(offer.args) for offer in favours]
        for favour, aim in product(
            game.view.mincity.favours, [{}, *({"target": n} for n in range(-1, 13))]
        ):
            if (args := {"favour": favour.id, **aim}) not in offered:
                assert game.do("use_favour", **args).refusal.message
        assert route.state == before
        offer = random.choice(favours)
        assert game.choose(offer.id).refusal is None
        used.add(offer.args["favour"])
    assert len(used) == 5
    (file := tmp_path / "a.toml").write_text(to_toml(Snapshots().take(route.state)), "utf-8")
    resumed = open_game(edition, load_state(file, edition.scenario))
    assert (resumed.view, resumed.offers) == (game.view, game.offers)
