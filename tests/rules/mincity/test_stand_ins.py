"""The bots for the player's seat, each of which does what its name says."""

import pytest

from minterm.rules.mincity import events
from minterm.rules.mincity.deal import new_mincity_game
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import Role
from minterm.rules.mincity.settlement import PLAYER, Deal
from minterm.rules.mincity.stand_ins import STAND_INS


def played(edition, name, role, seed):
    state = new_mincity_game(edition.scenario, seed, Deal("long-knife", role=role))
    meeting = Meeting(state, edition.scenario)
    STAND_INS[name](meeting).play_out()
    assert state.over
    return meeting


@pytest.mark.parametrize("role", [Role.RESIDENT, Role.ONEIL, Role.HITMAN])
def test_the_silent_bot_only_votes_and_the_reasoner_argues(edition, role):
    silent, arguer = (played(edition, name, role, 1) for name in ("silent", "reasoner"))
    assert PLAYER not in silent.ledger.spoke
    assert any(vote.seat == PLAYER and vote.target for vote in silent.ledger.votes)
    assert {events.Accused, events.Rallied} <= {
        type(event) for event in arguer.events if getattr(event, "seat", None) == PLAYER
    }


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", ["loyal", "traitor"])
def test_only_the_traitor_turns_on_a_partner(edition, name, seed):
    meeting = played(edition, name, Role.BOSS, seed)
    gang, opposed = meeting.outlooks[PLAYER].gang, meeting.ledger.ever_opposed
    assert any((PLAYER, partner) in opposed for partner in gang) == (name == "traitor")
