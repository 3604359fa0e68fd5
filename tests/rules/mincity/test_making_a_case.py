"""What a rally needs, who gets the credit for a vote, and which reasons may be given."""

import pytest

from minterm.gameplay.mincity.game import MinCityGame
from minterm.gameplay.mincity.sway import cost_of, sway_of
from minterm.rules.commands import Refusal
from minterm.rules.mincity import events, grounds, talk
from minterm.rules.mincity.argument import Accuse, CallClaims
from minterm.rules.mincity.events import Accused, Demur, Ground, Voted
from minterm.rules.mincity.hindsight import SWAYED, Hindsight
from minterm.rules.mincity.plans import PlanFrame
from minterm.rules.mincity.roles import Finding, Role
from minterm.rules.mincity.rulebook import MINCITY, Abstain, Claim, EndTalk, Report
from minterm.rules.mincity.settlement import Phase
from minterm.storage.content import shipped_edition
from tests.rules.mincity.test_arguing import (
    GANG,
    SCEPTIC,
    after_an_exile,
    checking,
    dawn,
    do,
    morning,
    only,
    pledges,
    shift,
    table,
)


def test_a_bare_rally_moves_few_and_one_with_a_case_most():
    bare = argued = 0
    for seed in range(6):
        bare += len(pledges(morning(seed=seed)))
        meeting = morning(seed=seed)
        meeting.add_event(events.Claimed(8, Role.RESIDENT))
        checking(meeting)
        said = do(meeting, Accuse(8, "muddled", None, True))
        unmoved = {each.seat for each in only(events.Reacted, said) if not each.moved}
        joined = pledges(meeting)
        assert not joined & unmoved
        argued += len(joined)
    assert bare <= 2 * 6
    assert argued > 2 * bare


def test_somebody_who_is_not_moved_does_not_pledge():
    meeting = after_an_exile()
    meeting.add_event(Accused(0, 5, Ground.SIDED, 9))
    assert type(meeting.minds[2].answer_rally(0, 5)) is events.Pledged
    meeting.add_event(events.Reacted(2, 5, True, False))
    assert meeting.minds[2].answer_rally(0, 5) == events.Declined(2, 5, Demur.UNCONVINCED)


@pytest.mark.parametrize(("coins", "why"), [(0, Demur.PENNILESS), (1, Demur.THRIFT)])
def test_saving_a_coin_is_not_having_none(coins, why):
    meeting = morning()
    meeting.ledger.coins[SCEPTIC] = coins
    assert meeting.minds[SCEPTIC].answer_rally(0, 8).why is why


def test_a_partner_follows_a_rally_over_the_plan():
    meeting = table(GANG)
    do(meeting, PlanFrame(5))
    assert 7 in pledges(dawn(meeting), 8)
    meeting.add_event(events.Claimed(3, Role.DOCTOR))  # which frees the pledged
    assert meeting.minds[7].vote([5, 8])[0] == 8


@pytest.mark.parametrize(
    ("said", "target", "otherwise", "is_won", "backfired"),
    [
        ([Accused(0, 5, Ground.HUNCH)], 5, 8, True, None),
        ([Accused(0, 5, Ground.HUNCH)], 8, 6, False, None),
        ([Accused(0, 5, Ground.HUNCH), events.Reacted(1, 5, True, False)], 5, 8, False, None),
        ([events.Reported(0, 5, Finding.CRIMINAL)], 5, None, True, None),
        ([events.Claimed(0, Role.DOCTOR, 5)], 5, 8, True, None),
        ([events.Defended(0, 5, Ground.FAITH)], 8, 5, True, None),
        ([events.Defended(0, 5, Ground.FAITH)], 0, 5, False, True),
        ([events.Denied(0), events.Rallied(0, 5), events.Pledged(1, 5)], None, 0, False, None),
    ],
)
def test_credit_is_only_for_a_vote_moved_as_argued(said, target, otherwise, is_won, backfired):
    meeting = morning()
    for event in said:
        meeting.add_event(event)
    hindsight = Hindsight(meeting)
    hindsight._minds[1].vote = lambda among: (otherwise, None)
    vote = hindsight.explain(Voted(1, Phase.VOTUM, 0, target, Ground.HUNCH), [0, 5, 6, 8])
    assert (vote.ground in SWAYED, vote.backfired) == (is_won, backfired)


def test_a_report_gets_the_credit_and_a_caught_bluff_the_blame():
    meeting = morning(
        roles="oneil resident resident doctor resident resident boss thug resident thug"
    )
    votes = only(Voted, do(meeting, Report(8, "criminal"), EndTalk(), Abstain()))
    assert sum(vote.ground is Ground.PERSUADED for vote in votes) > 2

    meeting = after_an_exile()
    checking(meeting, SCEPTIC)
    said = do(meeting, Accuse(8, "sided", 9, True), EndTalk(), Abstain())
    votes, (result,) = only(Voted, said), only(events.Indicted, said)
    assert not sway_of(votes, result).voters
    assert cost_of(votes, result).condemned == (0,)


def test_a_second_word_needs_a_new_ground_and_does_not_stack():
    meeting = after_an_exile()
    first = shift(meeting, SCEPTIC, Accused(0, 5, Ground.SIDED, 9))
    for again in (Accuse(5), Accuse(5, "hunch"), Accuse(5, "sided", 9)):
        assert MINCITY.run(meeting, again) == Refusal("already_said")
    assert 0 < shift(meeting, SCEPTIC, Accused(0, 5, Ground.MUDDLED)) < first / 2
    for seat in (3, 5):
        meeting.add_event(events.Claimed(seat, Role.DOCTOR))
    assert do(meeting, Accuse(5))[0].ground is Ground.RIVAL


def test_a_broken_pledge_can_be_cited_at_once():
    meeting = morning()
    for event in (events.Rallied(0, 7), events.Pledged(6, 7), Voted(6, Phase.VOTUM, 1, 8)):
        meeting.add_event(event)
    assert meeting.minds[SCEPTIC].reason_against(6) == (Ground.FORSWORN, 7)
    meeting.add_event(meeting.minds[SCEPTIC].accusation(6))
    assert MinCityGame(shipped_edition(), meeting.state).told()[-1].line


def test_there_is_no_bluff_about_somebody_who_died_before_anybody_spoke():
    meeting = dawn(table(), events.Killed(5, Role.RESIDENT), events.Killed(9, Role.THUG))
    assert not any(any(grounds.bluffs(meeting.ledger, 8, against=way)) for way in (True, False))


@pytest.mark.parametrize("is_true", [True, False])
def test_a_made_up_report_is_no_true_reason(is_true):
    meeting = dawn(table(), *[events.Learned(0, 6, Finding.CRIMINAL)] * is_true)
    meeting.add_event(events.Reported(0, 6, Finding.CRIMINAL))
    game = MinCityGame(shipped_edition(), meeting.state)
    assert game.is_true({"target": 6, "ground": "found"}) is is_true


def test_the_table_answers_a_confession():
    meeting = morning(roles=GANG)
    meeting.minds[7].last_word = lambda: (Accused(7, 0, Ground.BETRAYED),)
    meeting.settlement.accused = [7]
    talk.hear_the_accused(meeting)
    answers = [(said.target, said.ground) for said in meeting.ledger.today[1:]]
    assert answers == [(7, Ground.CONFESSED), (0, Ground.GIVEN_AWAY)]


def test_nobody_cites_the_rival_of_somebody_whom_they_have_come_to_believe():
    meeting = morning()
    for seat in (3, 8):
        meeting.add_event(events.Claimed(seat, Role.DOCTOR))
    assert meeting.minds[SCEPTIC].reason_against(8) == (Ground.RIVAL, 3)
    meeting.add_event(events.Reacted(SCEPTIC, 8, False, True))
    assert meeting.minds[SCEPTIC].reason_against(8).ground is not Ground.RIVAL


def test_there_is_no_call_for_the_role_that_the_player_claims():
    meeting = morning()
    do(meeting, Claim("doctor"))
    assert MINCITY.run(meeting, CallClaims("doctor")) == Refusal("already_said")
