"""The opponents know only what their seat knows, and what the player says changes what they do."""

from random import Random

import pytest

from minterm.bots.play import play_out
from minterm.gameplay.modes import new_state, open_game
from minterm.rules.mincity import events, grounds, night, tells
from minterm.rules.mincity.deal import new_mincity_game
from minterm.rules.mincity.events import Ground
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import ACTS, GANG, Finding, Role
from minterm.rules.mincity.rounds import end_phase
from minterm.rules.mincity.settlement import PLAYER, Deal, Driver
from tests.copies import copy_of
from tests.lamp_room import Puppets, game_of

SETUPS = ("first-shift", "long-knife", "odd-man", "pay-day", "siege")
PLAIN = "resident boss thug doctor oneil resident resident resident resident"


def moments(edition, setup, seed):
    """A game among opponents, before each of its phases."""
    state = new_mincity_game(edition.scenario, seed, Deal(setup, bot=Driver.REASONER))
    meeting = Meeting(state, edition.scenario)
    while not state.over:
        yield meeting
        end_phase(meeting)


def redrawn(meeting, seat, random):
    """The same game as that seat knows it, with every other secret changed or gone."""
    state, outlook = copy_of(meeting.state), meeting.outlooks[seat]
    known = {seat, *outlook.gang, *meeting.ledger.shown}
    hidden = [each for n, each in enumerate(state.activity.seats) if n not in known]
    for each, role in zip(
        hidden, random.sample([s.role for s in hidden], len(hidden)), strict=True
    ):
        each.role, each.contract, each.spent, each.last_shielded = role, None, False, None
    state.history = list(filter(outlook.sees, state.history))
    return Meeting(state, meeting.scenario)


def reaction(meeting, mind, speaker, target):
    said, before = events.Accused(speaker, target, Ground.MUDDLED, bluff=True), mind.lead_of(target)
    meeting.add_event(said)
    return mind.checks(said), mind.reaction(said, before)


def gestures(meeting, said):
    """Gestures are made only when there is a player to see them."""
    minds, before = meeting.minds, len(meeting.events)
    meeting.minds = {seat: mind for seat, mind in minds.items() if seat != PLAYER}
    tells.gesture(meeting, said, 0)
    meeting.minds = minds
    return meeting.events[before:]


def answers(meeting, seat):
    mind, others = meeting.minds[seat], meeting.minds[seat].others
    deeds = [
        (act, target)
        for act in ACTS.get(meeting.seats[seat].role, ())
        for target in meeting.ledger.free
        if not night.refusal(meeting, seat, act, target)
    ]
    return (
        deeds and mind.night(deeds),
        mind.vote([each for each in meeting.ledger.accused if each != seat] or others),
        mind.opening(),
        mind.pressing(),
        mind.remark(asked=True),
        mind.last_word(),
        [mind.opinion(other) for other in others],
        [mind.retort(events.Accused(other, seat, Ground.HUNCH)) for other in others],
        [mind.answer_rally(others[0], other) for other in others[1:]],
        [mind.answer_call(others[0], role) for role in (Role.ONEIL, Role.DOCTOR)],
        [reaction(meeting, mind, others[0], other) for other in others[1:3]],
        [gestures(meeting, events.Accused(seat, other, Ground.HUNCH)) for other in others[:3]],
        mind.suspicion,
    )


@pytest.mark.parametrize("setup", SETUPS)
def test_redrawing_the_hidden_roles_changes_nothing_that_an_opponent_does(edition, setup):
    changed = 0
    for seed in range(3):
        for meeting in moments(edition, setup, seed):
            for seat in meeting.ledger.free:
                real = Meeting(copy_of(meeting.state), meeting.scenario)
                twin = redrawn(meeting, seat, Random(seed + seat))
                changed += [s.role for s in twin.seats] != [s.role for s in real.seats]
                assert answers(twin, seat) == answers(real, seat)
    assert changed > 50


@pytest.mark.parametrize("setup", SETUPS)
def test_every_vote_has_a_reason_and_every_fact_given_is_in_the_ledger(edition, setup):
    needs_no_fact = {Ground.HUNCH, Ground.QUIET, Ground.LEFT_OVER, Ground.OWN_SKIN}
    needs_no_fact |= {Ground.LESSER_RISK, Ground.TOO_EAGER, Ground.BOND, Ground.FEUD}
    for seed in range(12):
        for meeting in moments(edition, setup, seed):
            if meeting.settlement.phase in ("votum", "exile"):
                ledger = meeting.ledger
                for seat, mind in Meeting(copy_of(meeting.state), meeting.scenario).minds.items():
                    among = [each for each in ledger.accused or ledger.free if each != seat]
                    if seat in ledger.free and among:
                        target, reason = mind.vote(among)
                        if target is not None and reason.ground not in needs_no_fact:
                            assert reason in grounds.against(ledger, target, seat)


def test_criminals_bluff_and_the_city_does_not(edition):
    liars = set()
    for seed in range(40):
        *_, meeting = moments(edition, "pay-day", seed)
        claims = (event for event in meeting.events if isinstance(event, events.Claimed))
        roles = [(meeting.seats[claim.seat].role, claim.role) for claim in claims]
        liars |= {true for true, claimed in roles if claimed not in (true, Role.RESIDENT)}
    assert GANG | {Role.MADMAN} <= liars <= GANG | {Role.MADMAN, Role.MANIAC}


def votes_against(target, *words, seeds=range(30)):
    """The share of the first votum that goes against a seat, after the player has spoken."""
    against = cast = 0
    for seed in seeds:
        game = game_of("oneil boss thug doctor" + " resident" * 5, seed)
        game.do("sleep")
        if game.view.seats[target].state == "free":
            for verb, args in words:
                assert game.do(verb, **args).refusal is None
            game.do("end_talk")
            game.do("abstain")
            votes = [vote.target for vote in game.view.votes if vote.target is not None]
            against, cast = against + votes.count(target), cast + len(votes)
    return against / cast


def test_what_the_player_says_moves_the_vote():
    silence = votes_against(5)
    accused = votes_against(5, ("accuse", {"target": 5}))
    named = votes_against(5, ("report", {"target": 5, "finding": "criminal"}))
    cleared = votes_against(5, ("report", {"target": 5, "finding": "native"}))
    assert cleared < silence < accused < named
    assert named > 0.5


def test_a_player_who_tells_two_stories_is_turned_on():
    lies = ("claim", {"role": "doctor"}), ("claim", {"role": "oneil"})
    assert votes_against(0, *lies) > 0.6 > 0.25 > votes_against(0)


def test_the_true_holder_disputes_a_false_claim():
    for seed in range(10):
        game = game_of(PLAIN, seed)
        game.do("sleep")
        if game.view.seats[3].state == "free" and not game.view.seats[3].claim:
            said = [dict(news.fields) for news in game.do("claim", role="doctor").events]
            assert {"seat": 3, "role": "doctor", "other": 0} in said


@pytest.mark.parametrize(
    ("said", "ground"),
    [
        ([events.Claimed(0, Role.DOCTOR)], Ground.CAUGHT_ROLE),
        ([events.Claimed(0, Role.ONEIL), events.Reported(0, 3, Finding.CRIMINAL)], "caught_report"),
        ([events.Claimed(0, Role.ONEIL), events.Claimed(0, Role.RESIDENT)], Ground.MUDDLED),
        (
            [
                events.Claimed(0, Role.ONEIL),
                *(events.Reported(0, n, Finding.NATIVE) for n in (6, 7)),
            ],
            Ground.MUDDLED,
        ),
        ([events.Claimed(0, Role.RESIDENT), events.Claimed(0, Role.ONEIL)], None),
        ([events.Claimed(0, Role.ONEIL), events.Reported(0, 3, Finding.NATIVE)], None),
    ],
)
def test_the_table_catches_contradictions(said, ground):
    table = Puppets(PLAIN)
    table.night((1, "attack", 5))
    for statement in said:
        table.add_event(statement)
    table.exile(3, 0)
    lie = grounds.lie_of(table.ledger, 0)
    assert (lie and lie.ground) == ground


def test_nobody_changes_sides_between_the_votes_unless_something_new_is_claimed(edition):
    for seed in range(40):
        for meeting in moments(edition, "first-shift", seed):
            ledger = meeting.ledger
            since = meeting.events[::-1]
            since = since[
                : next(
                    n for n, e in enumerate(since) if type(e) in (events.Voted, events.NightFell)
                )
            ]
            if ledger.accused and not any(
                type(e) in (events.Claimed, events.Reported) for e in since
            ):
                for vote in ledger.votes_today:
                    if vote.target in ledger.accused and not meeting.outlooks[vote.seat].gang:
                        leanings = meeting.minds[vote.seat].leanings(
                            set(ledger.accused) - {vote.seat}
                        )
                        assert max(leanings, key=leanings.get) == vote.target


def test_a_madman_who_lies_for_no_reason_is_seldom_obliged():
    exiled = 0
    for seed in range(20):
        game = game_of("madman boss thug doctor oneil resident resident", seed)
        game.do("sleep")
        for verb, args in [
            *(("claim", {"role": role}) for role in ("doctor", "resident")),
            ("end_talk", {}),
        ]:
            game.do(verb, **args)
        game.do("abstain")
        game.do("abstain")
        exiled += game.view.seats[0].state == "exiled"
    assert exiled < 10


@pytest.mark.parametrize("seed", [43, 778])
def test_a_madman_seen_out_at_night_does_not_deny_it_over_and_over(edition, seed):
    state = new_state(edition, seed, Deal("pay-day"))
    assert play_out(open_game(edition, state), "random").over
    told = state.history
    assert not any(a == b == c for a, b, c in zip(told, told[1:], told[2:], strict=False))
