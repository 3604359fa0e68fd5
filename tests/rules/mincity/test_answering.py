"""The grounds that come from the day's talk, the player's answer to a charge, and silence."""

import pytest

from minterm.rules.commands import Refusal
from minterm.rules.mincity import events, grounds
from minterm.rules.mincity.argument import Accuse, Defend
from minterm.rules.mincity.events import Accused, Asked, Defended, Ground, Reported
from minterm.rules.mincity.roles import Finding, Role
from minterm.rules.mincity.rulebook import MINCITY
from tests.rules.mincity.test_arguing import SCEPTIC, after_an_exile, do, morning, next_day, only

THUG_EXILED = events.Exiled(9, Role.THUG)


def after(meeting, *said):
    for event in said:
        meeting.add_event(event)
    return meeting


def against(meeting, seat):
    return [*grounds.against(meeting.ledger, seat, 0)]


def in_favour(meeting, seat):
    return [*grounds.in_favour(meeting.ledger, seat)]


def test_being_backed_counts_only_once_the_backer_is_known_for_a_criminal():
    backed = Defended(9, 5, Ground.FAITH)
    assert (Ground.SHELTERED, 9) not in against(next_day(morning(), backed), 5)
    assert (Ground.SHELTERED, 9) in against(next_day(morning(), backed, THUG_EXILED), 5)


@pytest.mark.parametrize(("ground", "holds"), [(Ground.HUNCH, True), (Ground.BETRAYED, False)])
def test_a_criminals_attack_speaks_for_anybody_but_the_partner_given_away(ground, holds):
    meeting = next_day(morning(), Accused(9, 7, ground), THUG_EXILED)
    assert ((Ground.TARGETED, 9) in in_favour(meeting, 7)) is holds


@pytest.mark.parametrize(
    ("besides", "holds"),
    [
        (Asked(0, 2), True),
        (Accused(5, 8, Ground.MUDDLED), False),
        (Accused(5, 8, Ground.QUIET), False),
        (Reported(5, 8, Finding.CRIMINAL), False),
        (Accused(0, 2, Ground.HUNCH), False),
    ],
    ids=["alone", "a fact", "their silence", "a report", "the speaker did the same"],
)
def test_a_charge_is_baseless_only_with_nothing_behind_it(besides, holds):
    meeting = after(morning(), Accused(5, 8, Ground.HUNCH), besides)
    assert ((Ground.BASELESS, 8) in against(meeting, 5)) is holds


@pytest.mark.parametrize(
    "fact",
    [
        [Accused(2, 8, Ground.MUDDLED)],
        [Reported(2, 8, Finding.OUT)],
        [Accused(8, 7, Ground.BETRAYED)],
        [events.Claimed(8, Role.DOCTOR), events.Claimed(3, Role.DOCTOR, 8)],
        [events.Claimed(8, Role.DOCTOR), events.Claimed(8, Role.ONEIL)],
    ],
    ids=["a reason", "a report", "a confession", "a rival", "their own lie"],
)
def test_a_suspect_is_uncharged_until_a_fact_is_heard(fact):
    meeting, uncharged = morning(), (Ground.UNCHARGED, None)
    assert uncharged not in in_favour(meeting, 8)
    assert uncharged in in_favour(after(meeting, Accused(5, 8, Ground.HUNCH)), 8)
    assert uncharged not in in_favour(after(meeting, *fact), 8)


def test_one_of_the_accused_is_not_uncharged_if_the_votes_could_cite_a_fact():
    meeting = after(after_an_exile(), events.Indicted((5, 8)))
    assert [(Ground.UNCHARGED, None) in in_favour(meeting, n) for n in (5, 8)] == [False, True]


def test_the_player_may_answer_only_a_charge_and_only_with_a_reason():
    meeting = next_day(morning(), Accused(9, 0, Ground.HUNCH), THUG_EXILED)
    answer = Defend(0, "targeted", 9)
    assert MINCITY.run(meeting, answer) == Refusal("not_suspected")
    after(meeting, Accused(5, 0, Ground.HUNCH))
    for refused in (Defend(0), Defend(0, "faith"), Accuse(0, "hunch")):
        assert isinstance(MINCITY.run(meeting, refused), Refusal)
    before = meeting.minds[SCEPTIC].leanings([0])[0]
    said = do(meeting, answer)
    assert said[0] == Defended(0, 0, Ground.TARGETED, 9)
    assert any(each.moved for each in only(events.Reacted, said))
    assert meeting.minds[SCEPTIC].leanings([0])[0] < before
    assert MINCITY.run(meeting, answer) == Refusal("already_said")


@pytest.mark.parametrize("seat", [0, 5])
def test_silence_counts_from_the_second_morning_until_they_speak(seat):
    def relief(meeting):
        mind = meeting.minds[SCEPTIC]
        silent = mind.leanings([seat])[seat]
        after(meeting, Asked(seat, 2))
        return silent - mind.leanings([seat])[seat]

    meeting = next_day(morning())
    assert relief(morning()) == 0
    assert relief(meeting) == pytest.approx(meeting.numbers.sway.quiet / 100)


def test_silence_may_be_cited_from_the_second_day_and_by_no_opponent_who_was_silent_too():
    assert MINCITY.run(morning(), Accuse(5, "quiet")) == Refusal("no_such_ground")
    meeting = next_day(morning())
    assert (Ground.QUIET, None) not in grounds.against(meeting.ledger, 5, SCEPTIC)
    assert do(meeting, Accuse(5, "quiet"))[0].ground is Ground.QUIET
