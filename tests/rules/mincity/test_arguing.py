"""What the player's grounds, bluffs, rallies and calls do to the table, on a rigged morning."""

from dataclasses import replace
from itertools import takewhile

import pytest

from minterm.rules.mincity import events, talk
from minterm.rules.mincity.argument import Accuse, CallClaims, Defend, Rally
from minterm.rules.mincity.events import Demur, Ground
from minterm.rules.mincity.hindsight import SWAYED, Hindsight
from minterm.rules.mincity.plans import PlanClaim, PlanFrame
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import Finding, Role
from minterm.rules.mincity.rulebook import MINCITY, Abstain, EndTalk, Vote
from minterm.rules.mincity.settlement import Feeling, Phase
from minterm.storage.content import shipped_edition
from tests.lamp_room import laid_out

# No two of these have a bond or a feud. Efim is a sceptic, and Dusya a follower.
PEOPLE = "efim dusya hanna borya klava ilyas nyura sima zoya"
CITY = "resident resident resident doctor oneil resident boss thug resident thug"
GANG = "boss resident resident doctor oneil resident resident thug resident resident"
SCEPTIC, FOLLOWER = 1, 2


def table(roles=CITY, seed=0, people=PEOPLE, feeling=None):
    """The first night, with the real opponents."""
    state = laid_out(roles, seed)
    for seat, person in zip(state.activity.seats[1:], people.split(), strict=True):
        seat.person, seat.feeling = person, feeling
    meeting = Meeting(state, shipped_edition().scenario)
    meeting.add_event(events.NightFell(1))
    return meeting


def dawn(meeting, *before):
    """A morning on which nobody has spoken yet."""
    for event in (*before, events.Dawned(1)):
        meeting.add_event(event)
    meeting.settlement.phase, meeting.settlement.words_left = Phase.MORNING, 3
    return meeting


def morning(**rig):
    return dawn(table(**rig))


def next_day(meeting, *before):
    return dawn(meeting, *before, events.NightFell(2))


def after_an_exile(**rig):
    """Seat 5 stood up for seat 9, who was then exiled as a Thug."""
    said = events.Defended(5, 9, Ground.FAITH), events.Exiled(9, Role.THUG)
    return next_day(morning(**rig), *said)


def do(meeting, *commands):
    said = []
    for command in commands:
        said += MINCITY.run(meeting, command)
    return said


def only(kind, said):
    return [event for event in said if type(event) is kind]


def shift(meeting, seat, said):
    mind = meeting.minds[seat]
    before = mind.leanings([said.target])[said.target]
    meeting.add_event(said)
    return mind.leanings([said.target])[said.target] - before


def checking(meeting, *checkers):
    for seat, mind in meeting.minds.items():
        mind.checks = lambda said, seat=seat: seat in checkers


def test_a_fact_moves_a_sceptic_far_more_than_a_bare_word_and_a_follower_less_so():
    word, fact = events.Accused(0, 5, Ground.HUNCH), events.Accused(0, 5, Ground.SIDED, 9)
    gain = {
        seat: shift(after_an_exile(), seat, fact) / shift(after_an_exile(), seat, word)
        for seat in (SCEPTIC, FOLLOWER)
    }
    assert gain[SCEPTIC] > 5 > gain[FOLLOWER] > 1


def test_a_fact_said_aloud_still_counts_the_next_day_and_so_does_an_unchecked_bluff():
    def suspicion(*said):
        return next_day(after_an_exile(), *said).minds[FOLLOWER].suspicion[5]

    fact = events.Accused(0, 5, Ground.SIDED, 9)
    bare = suspicion(events.Accused(0, 5, Ground.HUNCH))
    assert suspicion(replace(fact, bluff=True)) == suspicion(fact) > bare


@pytest.mark.parametrize("checker", [SCEPTIC, 8], ids=["a listener", "the accused"])
def test_a_checked_bluff_loses_the_table_for_good(checker):
    meeting = after_an_exile()
    checking(meeting, checker)
    before = meeting.minds[FOLLOWER].suspicion[0]
    said = do(meeting, Accuse(8, "sided", 9, True))
    assert events.Accused(checker, 0, Ground.BLUFFED, 8) in said
    assert next_day(meeting).minds[FOLLOWER].suspicion[0] > 1.5 * before
    assert shift(meeting, SCEPTIC, events.Accused(0, 5, Ground.SIDED, 9)) == 0
    assert not only(events.Pledged, do(meeting, Rally(5)))


def test_a_bluff_may_be_checked_before_the_exile():
    meeting = after_an_exile()
    checking(meeting)
    do(meeting, Accuse(8, "sided", 9, True), EndTalk())
    assert not meeting.ledger.bluffers
    checking(meeting, SCEPTIC)
    do(meeting, Vote(8))
    assert meeting.ledger.bluffers == {0: 8}


def test_a_reaction_tells_the_truth_and_the_talk_is_short():
    seen = set()
    for seed in range(6):
        for plea in (Accuse(5), Accuse(8), Defend(5)):
            meeting = after_an_exile(seed=seed)
            before = {seat: mind.leanings(mind.others) for seat, mind in meeting.minds.items()}
            said = do(meeting, plea)
            assert len([e for e in said[1:] if type(e) is not events.Gestured]) <= 4
            twin = after_an_exile(seed=seed)
            for event in takewhile(lambda event: type(event) is not events.Reacted, said):
                twin.add_event(event)
            for reaction in only(events.Reacted, said):
                mind, was = twin.minds[reaction.seat], before[reaction.seat]
                now = mind.leanings(mind.others)
                is_first = max(now, key=now.get) == plea.target
                if reaction.against:
                    assert reaction.moved == is_first
                    assert max(was, key=was.get) != plea.target
                elif reaction.moved:
                    assert now[plea.target] < was[plea.target]
                    assert not is_first
                seen.add((reaction.against, reaction.moved))
    assert len(seen) == 4


def pledges(meeting, target=8):
    return {pledge.seat for pledge in only(events.Pledged, do(meeting, Rally(target)))}


def test_having_been_right_wins_trust_and_having_been_wrong_loses_it():
    def worth(kind):
        meeting = next_day(morning(), kind(0, 9, Ground.HUNCH), events.Exiled(9, Role.THUG))
        mind = meeting.minds[SCEPTIC]
        return mind.trust(0) / (1 - mind.suspicion[0])

    assert worth(events.Accused) > 1 > worth(events.Defended)


def test_the_grateful_follow_a_rally_and_the_bitter_do_not():
    grateful, usual, bitter = (
        sum(len(pledges(morning(seed=seed, feeling=feeling))) for seed in range(5))
        for feeling in (Feeling.GRATEFUL, None, Feeling.BITTER)
    )
    assert grateful > usual > bitter
    assert morning(feeling=Feeling.BITTER).minds[1].reason_against(0).ground is Ground.BITTER


@pytest.mark.parametrize("seed", range(3))
def test_a_pledge_is_kept_at_both_votes(seed):
    meeting = morning(seed=seed)
    meeting.add_event(events.Accused(0, 8, Ground.MUDDLED))
    pledged = pledges(meeting) - {6, 7, 9}
    for mind in meeting.minds.values():
        mind.last_word = mind.pressing = tuple
    votes = only(events.Voted, do(meeting, EndTalk(), Vote(8), Vote(8)))
    assert [vote.target for vote in votes if vote.seat in pledged] == [8] * 2 * len(pledged) != []


def test_a_report_frees_the_pledged_and_a_claim_to_be_a_resident_does_not():
    meeting = morning()
    meeting.add_event(events.Accused(0, 8, Ground.MUDDLED))
    pledges(meeting)
    meeting.add_event(events.Claimed(8, Role.RESIDENT))
    assert meeting.minds[FOLLOWER].vote([8, 6])[0] == 8
    meeting.add_event(events.Claimed(4, Role.ONEIL))
    meeting.add_event(events.Reported(4, 6, Finding.CRIMINAL))
    assert meeting.minds[FOLLOWER].vote([8, 6])[0] == 6


def test_a_criminal_breaks_a_pledge_to_save_a_partner_and_is_suspected_for_it():
    meeting = morning()
    for event in (events.Rallied(0, 7), events.Pledged(6, 7), events.Indicted((7, 8))):
        meeting.add_event(event)
    assert meeting.minds[6].vote([7, 8])[0] == 8
    suspicion = next_day(meeting, events.Voted(6, Phase.EXILE, 1, 8)).minds[SCEPTIC].suspicion
    assert min(suspicion[6], suspicion[7]) > 2 * suspicion[5]


def test_a_vote_names_the_player_only_if_it_would_have_gone_otherwise():
    swayed = set()
    for seed in range(4):
        for words in ([Accuse(5)], [Accuse(5), Rally(5)]):
            quiet, argued = after_an_exile(seed=seed), after_an_exile(seed=seed)
            do(argued, *words)
            argued.chance.draws.update(quiet.chance.draws)
            quiet.chance.draws.update(argued.chance.draws)
            polls = (only(events.Voted, do(m, EndTalk(), Abstain())) for m in (quiet, argued))
            for otherwise, vote in zip(*polls, strict=True):
                assert otherwise.ground not in SWAYED
                assert (vote.ground in SWAYED) == (vote.target == 5 != otherwise.target)
                if vote.ground in SWAYED:
                    assert vote.other == otherwise.target
                    swayed.add((words[-1].verb, vote.ground))
    assert swayed == {("accuse", Ground.PERSUADED), ("rally", Ground.PLEDGED)}


def test_hindsight_spends_none_of_the_games_chance():
    meeting = morning()
    do(meeting, Rally(8))
    drawn, hindsight = dict(meeting.chance.draws), Hindsight(meeting)
    for seat, mind in meeting.minds.items():
        hindsight.explain(events.Voted(seat, Phase.VOTUM, 0, 8), mind.others)
    assert meeting.chance.draws == drawn


def test_a_call_is_answered_by_a_holder_with_something_to_tell():
    meeting = dawn(table(), events.Learned(4, 5, Finding.NATIVE))
    assert not meeting.minds[4].pressing()
    assert events.Reported(4, 5, Finding.NATIVE) in do(meeting, CallClaims("oneil"))
    assert not morning().minds[3].answer_call(0, Role.DOCTOR)


def test_a_call_sometimes_draws_a_criminals_false_claim():
    answers = [do(morning(seed=seed), CallClaims("doctor")) for seed in range(15)]
    first = {claims[0].seat for said in answers if (claims := only(events.Claimed, said))}
    assert set() < first <= {6, 7, 9}
    assert any(only(events.Unanswered, said) for said in answers)


@pytest.mark.parametrize("seed", range(4))
def test_a_bond_and_a_feud_bend_talk_and_votes(seed):
    meeting = morning(seed=seed, people="efim yasha sima rudolf klava ilyas nyura hanna zoya")
    efim, sima = meeting.minds[1], meeting.minds[3]
    assert efim.remark(asked=True) == events.Accused(1, 2, Ground.FEUD)
    assert events.Declined(3, 4, Demur.BOND) in do(meeting, Rally(4))
    meeting.add_event(events.Accused(0, 4, Ground.MUDDLED))
    assert sima.opinion(4) == events.Defended(3, 4, Ground.BOND, 4)
    meeting.add_event(events.Indicted((4, 5)))
    assert sima.vote([4, 5]) == (5, (Ground.BOND, 4))


@pytest.mark.parametrize("seed", range(4))
def test_a_partner_keeps_to_the_plan(seed):
    meeting = table(GANG, seed)
    do(meeting, PlanFrame(5), PlanClaim(7, "doctor"))
    talk.open_morning(dawn(meeting))
    assert meeting.ledger.claims[7] is Role.DOCTOR
    assert 7 in meeting.ledger.accusers(5)
    votes = only(events.Voted, do(meeting, EndTalk(), Abstain()))
    assert [vote.target for vote in votes if vote.seat == 7] == [5]


def test_a_partner_who_is_sold_may_give_the_player_away_and_is_believed():
    def given_away(seed, target):
        meeting = morning(roles=GANG, seed=seed)
        meeting.add_event(events.Accused(0, target, Ground.HUNCH))
        assert (0 in meeting.minds[7].mates) == (target != 7)
        meeting.add_event(events.Indicted((7, 5)))
        meeting.settlement.accused = [7, 5]
        talk.hear_the_accused(meeting)
        if events.Accused(7, 0, Ground.BETRAYED) not in meeting.events:
            return False
        assert next_day(meeting, events.Exiled(7, Role.THUG)).minds[SCEPTIC].suspicion[0] > 0.5
        return True

    assert 0 < sum(given_away(seed, 7) for seed in range(10)) < 10
    assert not any(given_away(seed, 5) for seed in range(10))


def test_a_criminal_who_is_lost_may_name_an_honest_accuser_as_a_partner():
    meeting = morning()
    for role in (Role.DOCTOR, Role.ONEIL):
        meeting.add_event(events.Claimed(7, role))
    meeting.add_event(events.Accused(5, 7, Ground.MUDDLED))
    meeting.minds[7].maybe = lambda percent: percent > 0
    assert meeting.minds[7].last_word() == (events.Accused(7, 5, Ground.BETRAYED),)
