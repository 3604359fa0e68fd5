"""A reason given for a refusal or a vote fits what its speaker has said, and any role."""

from collections import Counter, defaultdict

import pytest

from minterm.gameplay.modes import Deal, new_state
from minterm.rules.mincity import events
from minterm.rules.mincity.argument import Accuse
from minterm.rules.mincity.events import Accused, Declined, Defended, Demur, Ground, Pledged
from minterm.rules.mincity.grounds import Reason, against
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import FACTION, Faction, Role
from minterm.rules.mincity.stand_ins import Arguer
from tests.rules.mincity.test_arguing import FOLLOWER, morning, next_day
from tests.rules.mincity.test_good_sense import add

# Fenya, in seat 1, has a feud with Borya, in seat 4.
FEUDING = "fenya dusya hanna borya klava ilyas nyura sima zoya"
# Rudolf, in seat 1, is the friend of Sima, in seat 8.
FRIENDS = "rudolf dusya hanna borya klava ilyas nyura sima zoya"


def with_first(role):
    return f"resident {role} resident doctor oneil resident boss thug resident thug"


@pytest.mark.parametrize("role", ["resident", "survivor", "madman", "maniac", "black_swan"])
def test_whoever_has_come_round_pledges_whatever_their_role(role):
    said = Accused(0, 5, Ground.SIDED, 9), events.Reacted(1, 5, True, True)
    meeting = add(morning(roles=with_first(role)), *said)
    assert meeting.minds[1].answer_rally(0, 5) == Pledged(1, 5)


def test_nobody_has_faith_in_an_enemy():
    said = Accused(0, 4, Ground.SIDED, 9), Accused(1, 5, Ground.HUNCH), events.Indicted((4, 5))
    mind = add(morning(people=FEUDING), *said).minds[1]
    mind.suspicion[4], mind.suspicion[5] = 0.0, 0.9
    assert mind.answer_rally(0, 4) == Declined(1, 4, Demur.PREFERS, 5)


def test_a_refusal_names_the_claim_that_changed_a_mind():
    said = Accused(FOLLOWER, 3, Ground.HUNCH), events.Indicted((3, 5))
    meeting = add(morning(), *said, events.Claimed(3, Role.DOCTOR))
    assert meeting.minds[FOLLOWER].answer_rally(0, 3).why is Demur.BELIEVES_CLAIM


def test_a_refusal_names_the_fear_of_the_madman():
    claims = events.Claimed(5, Role.DOCTOR), events.Claimed(5, Role.ONEIL)
    meeting = add(morning(roles=with_first("madman")), *claims)
    assert meeting.minds[FOLLOWER].answer_rally(0, 5).why is Demur.FEARS_MADMAN


@pytest.mark.parametrize(("role", "vote"), [("resident", 5), ("madman", None)])
def test_an_accused_pledges_against_the_other_and_only_the_madman_breaks_it(role, vote):
    meeting = add(morning(roles=with_first(role)), events.Indicted((1, 5)), events.Rallied(0, 5))
    assert (answer := meeting.minds[1].answer_rally(0, 5)) == Pledged(1, 5)
    assert add(meeting, answer).minds[1].vote([5])[0] == vote


def test_no_refusal_goes_back_on_a_charge_or_marks_a_renegade(edition):
    by_reason = defaultdict(Counter)
    for seed in range(60):
        state = new_state(edition, seed, Deal(("siege", "odd-man")[seed % 2]))
        Arguer(meeting := Meeting(state, edition.scenario)).play_out()
        charges = set()
        for event in meeting.events:
            match event:
                case events.NightFell():
                    charges = set()
                case Accused(seat, target):
                    charges.add((seat, target))
                case Declined(seat, target, why):
                    assert why is not Demur.TRUSTS or (seat, target) not in charges
                    by_reason[why][FACTION[meeting.seats[seat].role]] += 1
    common = [counts for counts in by_reason.values() if counts.total() >= 20]
    assert common
    assert all(counts[Faction.RENEGADE] < counts.total() / 3 for counts in common)


def test_a_suspected_friend_is_spared_by_a_vote_against_the_other_accused():
    said = [Accused(seat, 8, Ground.SIDED, seat) for seat in (3, 4, 5)]
    mind = add(morning(people=FRIENDS), *said, events.Indicted((8, 2))).minds[1]
    assert mind.ties.bond == 8
    assert mind.lead_of(8) > 0
    assert mind.vote([8, 2]) == (2, Reason(Ground.BOND, 8))


def test_what_a_sheet_shows_can_be_said_by_a_player_who_did_the_same():
    both = Defended(5, 9, Ground.FAITH), Defended(0, 9, Ground.FAITH)
    meeting = next_day(morning(), *both, events.Exiled(9, Role.THUG))
    assert Reason(Ground.SIDED, 9) in against(meeting.ledger, 5)
    assert Accuse(5, "sided", 9).check(meeting) is None


@pytest.mark.parametrize(("ground", "joins"), [(Ground.SIDED, True), (Ground.BASELESS, False)])
def test_a_doubtful_fact_draws_fewer_to_a_rally(ground, joins):
    mind = add(morning(), Accused(0, 5, ground, 9)).minds[FOLLOWER]
    mind.lead_of = lambda target: -0.7 * mind.trust(0) * mind.manner.joins / 100
    assert mind.would_join(0, 5) is joins
