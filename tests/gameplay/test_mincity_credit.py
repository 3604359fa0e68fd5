"""What the table shows and the last screen says follows from what was really said and done."""

import pytest

from minterm.rules.mincity import events
from minterm.rules.mincity.events import Accused, Declined, Defended, Demur, Ground, Voted
from minterm.rules.mincity.leanings import leanings
from minterm.rules.mincity.roles import Finding, Role
from minterm.rules.mincity.settlement import Phase
from tests.gameplay.test_mincity_voice import (
    game_at,
    last_told,
    morning,
    name,
    own_lines,
    page_text,
    votes,
)

PLEDGE = events.Rallied(0, 1), events.Pledged(3, 1)


def recap(*happened):
    return page_text(game_at(morning(*happened), over=True), "words")


@pytest.mark.parametrize(
    ("since", "leans"),
    [
        ([], 1),
        ([Voted(3, Phase.VOTUM, 0, 0, Ground.HUNCH)], 0),
        ([*PLEDGE, Voted(3, Phase.VOTUM, 0, 2, Ground.HUNCH)], 2),
        ([Declined(3, 1, Demur.DISTRUSTS)], None),
        ([Declined(3, 1, Demur.PREFERS, 0)], 0),
        ([events.Reacted(3, 1, True, False)], None),
        ([*PLEDGE, events.Claimed(1, Role.DOCTOR)], None),
    ],
)
def test_a_leaning_follows_the_latest_word_or_deed(since, leans):
    assert leanings(morning(Accused(3, 1, Ground.HUNCH), *since)).get(3) == leans


def test_a_poll_that_was_not_turned_says_how_it_would_have_gone():
    text = recap(*votes(Phase.EXILE, 1, 2, 1, (1, None), (1, None)), events.Exiled(1, Role.BOSS))
    assert text.count(f"{name(1)} would still have been exiled, by 2 to 1") == 1


def test_a_votum_that_was_not_turned_names_who_was_sure_of_a_place():
    text = recap(*votes(Phase.VOTUM, 1, 2, 1, (1, 4)), events.Indicted((1, 2)))
    assert f"{name(1)} would have stood accused, with a draw for the other place" in text


def test_a_place_won_by_lot_is_told_as_a_draw():
    poll = *votes(Phase.VOTUM, 2, 2, 3, (1, 2), 2), events.Indicted((2, 1))
    assert "your doing" not in last_told(*poll).line
    assert "You brought it to a draw" in last_told(*poll).line
    assert "brought it to a draw" in recap(*poll)


def test_a_caught_bluff_that_broke_the_pledges_is_blamed_for_the_exile():
    bluff = Accused(0, 1, Ground.MUDDLED, None, True), *PLEDGE, Accused(1, 0, Ground.BLUFFED, 1)
    poll = [Voted(seat, Phase.EXILE, 0, 0, Ground.BLUFFED, 1) for seat in (1, 3)]
    text = recap(*bluff, Voted(0, Phase.EXILE, 0, 1), *poll, events.Exiled(0, Role.RESIDENT))
    assert f"The caught bluff exiled you: {name(3)} had" in text


def test_nobody_is_advised_to_do_what_they_did():
    assert "Give a reason" in recap()
    assert "Give a reason" not in recap(Accused(0, 1, Ground.SIDED, 2), events.Rallied(0, 1))


def test_nobody_says_that_nothing_was_shown_after_a_report():
    defence, report = Defended(3, 1, Ground.FAITH), events.Reported(4, 1, Finding.CRIMINAL)
    bare = [line.format(name=name(1)) for line in own_lines(3, "faith")]
    assert last_told(defence).line in bare
    assert last_told(report, defence).line not in ("", *bare)


def test_a_claim_leaves_the_plan_when_its_true_holder_dies():
    night = events.NightFell(2), events.Cast(0, 2, Role.ONEIL), events.Killed(4, Role.ONEIL)
    meeting = morning(*night, events.Dawned(1))
    assert not meeting.outlooks[2].parts
    assert "out of the plan" in game_at(meeting).told()[-1].line


def ending(*happened, role=None):
    meeting = morning(*happened)
    meeting.seats[0].role = role or meeting.seats[0].role
    game = game_at(meeting, over=True)
    return game.audit().pages[0].entries[0].blocks[-1].text, page_text(game, "words")


@pytest.mark.parametrize(
    ("role", "worth"), [(Role.MADMAN, "served your own aim"), (Role.RESIDENT, "hurt your side")]
)
def test_an_exile_for_an_earlier_lie_is_put_down_to_it(role, worth):
    lie = events.Claimed(0, Role.DOCTOR), events.NightFell(2), events.Dawned(0)
    poll = [Voted(seat, Phase.EXILE, 0, 0, Ground.CAUGHT_ROLE, 3) for seat in (1, 2)]
    _, text = ending(*lie, *poll, events.Exiled(0, Role.RESIDENT), role=role)
    assert f"over your claim to be the Doctor. You were exiled. That {worth}." in text


@pytest.mark.parametrize(
    ("role", "exiled", "brief", "worth"),
    [
        (Role.RESIDENT, 1, "in your favour", "helped your side"),
        (Role.RESIDENT, 3, "to your cost", "hurt your side"),
        (Role.THUG, 3, "in your favour", "helped your side"),
        (Role.THUG, 5, "to your cost", "hurt your side"),
    ],
)
def test_a_turned_poll_says_whether_it_helped(role, exiled, brief, worth):
    """It would have been a Resident. Seat 1 is the Boss, 3 the Doctor and 5 the Madman."""
    poll = votes(Phase.EXILE, exiled, (exiled, 6), (exiled, 6))
    score, text = ending(*poll, events.Exiled(exiled, Role.RESIDENT), role=role)
    assert f"Your words turned one poll, {brief}." in score
    assert f"That {worth}." in text
