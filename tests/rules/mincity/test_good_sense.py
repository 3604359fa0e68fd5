"""The table does not contradict itself, and the player is not offered what can do nothing."""

from minterm.rules.commands import Refusal
from minterm.rules.mincity import events
from minterm.rules.mincity.argument import Accuse, CallClaims, Defend
from minterm.rules.mincity.events import Accused, Demur, Ground
from minterm.rules.mincity.favours import UseFavour
from minterm.rules.mincity.roles import Finding, Role
from minterm.rules.mincity.settlement import Favour, Gift
from tests.rules.mincity.test_arguing import FOLLOWER, SCEPTIC, after_an_exile, do, morning, only


def add(meeting, *happened):
    for event in happened:
        meeting.add_event(event)
    return meeting


def test_whoever_comes_round_still_holds_to_it_after_the_retort():
    meeting = after_an_exile()
    meeting.minds[5].retort = lambda said: (Accused(5, 0, Ground.SIDED, 9),)
    moved = [r.seat for r in only(events.Reacted, do(meeting, Accuse(5))) if r.moved]
    assert all(meeting.minds[seat].lead_of(5) > 0 for seat in moved)


def test_nobody_comes_round_to_what_they_have_said():
    meeting = add(after_an_exile(), Accused(SCEPTIC, 5, Ground.HUNCH))
    for mind in meeting.minds.values():
        mind.reaction = lambda said, lead, me=mind.me: (
            events.Reacted(me, 5, True, True) if me in (SCEPTIC, FOLLOWER) else None
        )
    assert [r.seat for r in only(events.Reacted, do(meeting, Accuse(5)))] == [FOLLOWER]


def test_a_refusal_says_so_when_the_caller_is_the_first_choice():
    meeting = add(morning(), Accused(3, 0, Ground.BLUFFED, 5), events.Indicted((0, 5)))
    assert meeting.minds[SCEPTIC].answer_rally(0, 5) == events.Declined(1, 5, Demur.PREFERS, 0)


def test_a_believed_claim_stops_a_rally_until_there_is_a_new_fact():
    meeting = add(morning(), Accused(0, 3, Ground.BASELESS, 4), events.Indicted((3, 4)))
    add(meeting, events.Claimed(3, Role.DOCTOR), events.Claimed(4, Role.ONEIL))
    assert not meeting.minds[FOLLOWER].would_join(0, 3)
    assert add(meeting, Accused(0, 3, Ground.MUDDLED)).minds[FOLLOWER].would_join(0, 3)


def test_having_stayed_in_is_a_defence():
    meeting = add(morning(), events.Reported(5, 0, Finding.HOME), Accused(6, 0, Ground.HUNCH))
    assert Defend(0, "stayed_in", 5).check(meeting) is None


def test_nobody_calls_for_their_own_role():
    roles = "doctor resident resident resident oneil resident boss thug resident thug"
    assert CallClaims("doctor").check(morning(roles=roles)) == Refusal("own_role")


def test_a_cover_is_kept_until_there_is_a_bluff_to_make():
    for meeting, refusal in ((morning(), Refusal("no_bluff")), (after_an_exile(), None)):
        meeting.favours = [Favour("lyadov", Gift.BLUFF, 1)]
        assert UseFavour("lyadov").check(meeting) == refusal
