"""Which reasons count as made up, and when the gang's plan lapses."""

from minterm.rules.mincity import events, grounds
from minterm.rules.mincity.events import Ground
from minterm.rules.mincity.grounds import Reason
from minterm.rules.mincity.roles import Role
from tests.lamp_room import Puppets, game_of

ROLES = "boss thug doctor oneil resident resident resident resident"


def test_what_is_half_true_is_no_bluff():
    table = Puppets(ROLES)
    table.night((0, "attack", 7))
    table.add_event(events.Claimed(4, Role.DOCTOR))
    table.add_event(events.Accused(5, 4, Ground.HUNCH))
    table.exile(4, 2, 3)
    hounded = Reason(Ground.HOUNDED, 4)
    # Nobody is blamed for accusing a liar, but the accusation and the votes did happen.
    assert hounded not in grounds.against(table.ledger, 5)
    made_up = [s for s in (2, 5, 6) if hounded in grounds.bluffs(table.ledger, s, against=True)]
    assert made_up == [6]


def test_a_plan_to_frame_the_nights_victim_lapses():
    game = game_of(ROLES.replace("doctor oneil", "resident resident"))
    game.do("plan_frame", target=4)
    assert game.view.plan.framed == 4
    game.do("attack", target=4)
    assert game.view.plan is None
