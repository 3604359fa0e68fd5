"""What must hold whatever is on the desk and whoever stands over the case."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

from minterm.gameplay.modes import open_game
from minterm.rules.commands import Play
from minterm.rules.quarter import events
from minterm.storage.saves.snapshot import Snapshots, load_state, to_toml
from tests.contract import some_offer
from tests.random_hands import played
from tests.test_contract import with_secrets_redrawn

hands = pytest.mark.parametrize("made_up", [False, True], ids=["shipped", "made up"])
SAMPLES = sorted((Path(__file__).parents[3] / "saves").glob("quarter-1-*.toml"))


@pytest.fixture(autouse=True)
def _no_command_is_endless(monkeypatch):
    add_event = Play.add_event

    def counted(play, event):
        assert len(play.state.history) < 5000
        return add_event(play, event)

    monkeypatch.setattr(Play, "add_event", counted)


def trigger_of(script, event):
    if isinstance(event, events.KeepsakeFired):
        return script.keepsakes[event.keepsake].triggers[event.trigger]
    return script.opponents[event.opponent].triggers[event.trigger]


def gain_in(event):
    match event.type:
        case "reputation_changed":
            return "reputation", event.amount
        case "revalued":
            return "value", event.amount
        case "suspicion_fell":
            return "suspicion", event.amount
        case "commended" | "gained":
            return "merit" if event.type == "commended" else "result_card", 1
    return None, 0


@hands
def test_at_one_stop_a_trigger_fires_and_pays_no_more_than_it_is_written_to(edition, made_up):
    at_the_limit = 0
    for seed in range(12):
        *_, (game, state) = played(edition, seed, 250, made_up)
        script, stop, fired, gained = game.edition.scenario.quarter(), 0, Counter(), Counter()
        for event in state.history:
            cause = None if event.cause is None else state.history[event.cause]
            stop += isinstance(event, events.Entered)
            if isinstance(event, events.KeepsakeFired | events.OpponentAnswered):
                trigger = trigger_of(script, event)
                fired[stop, id(trigger)] += 1
                assert fired[stop, id(trigger)] <= trigger.times
                at_the_limit += fired[stop, id(trigger)] == trigger.times
            elif isinstance(cause, events.KeepsakeFired | events.OpponentAnswered):
                trigger, (what, amount) = trigger_of(script, cause), gain_in(event)
                gained[key := (stop, id(trigger), what)] += amount
                assert gained[key] <= trigger.times * abs(trigger.then.get(what, 0))
    assert at_the_limit > 10


def firings(state):
    return sum(isinstance(event, events.KeepsakeFired) for event in state.history)


@pytest.mark.parametrize(("made_up", "first"), [(False, 0), (True, 0), (True, 20)])
def test_every_step_is_saved_whole_and_shows_no_secret(edition, tmp_path, made_up, first):
    runs = ((seed, [*played(edition, seed, 70, made_up)]) for seed in range(first, first + 20))
    seed = next(seed for seed, steps in runs if firings(steps[-1][1]) > 2)
    file, snapshots, seen = tmp_path / "game.toml", Snapshots(), 0
    for game, state in played(edition, seed, 70, made_up):
        file.write_text(to_toml(snapshots.take(state)), encoding="utf-8")
        loaded = load_state(file, game.edition.scenario)
        assert loaded == state
        if (fired := firings(state)) > seen:
            twin = open_game(with_secrets_redrawn(game.edition, state, Random(fired)), loaded)
            assert (twin.view, twin.offers) == (game.view, game.offers)
            seen = fired
    assert seen > 2


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)
def test_a_campaign_from_before_has_indictments_ahead_and_nothing_on_its_record(edition, sample):
    state = load_state(sample, edition.scenario)
    campaign, game, random = state.campaign, open_game(edition, state), Random(0)
    for floor in () if state.over else campaign.floors[len(campaign.path) :]:
        for node in floor:
            assert (bool(node.indictment), bool(node.opponent)) == (
                node.is_case,
                node.kind == "elite",
            )
    if not state.over:
        before = len(state.history)
        assert game.choose(some_offer(game, random).id, "").refusal is None
        assert all(e.cause >= before for e in state.history if e.type == "floor_moved")
