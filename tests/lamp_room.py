"""MinCity with the roles laid out by hand, and opponents whose choices a test can script."""

from minterm.gameplay.mincity.game import MinCityGame
from minterm.rules.chance import Chance
from minterm.rules.mincity import night
from minterm.rules.mincity.deal import seat_everybody
from minterm.rules.mincity.events import Ground
from minterm.rules.mincity.grounds import Reason
from minterm.rules.mincity.minds.mind import Mind
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import Act, Role
from minterm.rules.mincity.rounds import end_phase
from minterm.rules.mincity.script import Setup
from minterm.rules.mincity.settlement import Deal, Phase
from minterm.rules.state import Mode, fresh_state
from minterm.storage.content import shipped_edition


def laid_out(roles, seed=0, **setup):
    """A state in which seat n has the nth role. Night has not fallen yet."""
    roles = [Role(role) for role in roles.split()]
    chance, deal = Chance(seed, {}), Deal("test", Setup("Test", tuple(roles), **setup))
    settlement = seat_everybody(shipped_edition().scenario, chance, deal)
    for seat, role in zip(settlement.seats, roles, strict=True):
        seat.role, seat.contract = role, None
    return fresh_state(Mode.MINCITY, chance, settlement)


def game_of(roles, seed=0, **setup):
    """Against the real opponents."""
    edition, state = shipped_edition(), laid_out(roles, seed, **setup)
    night.fall(Meeting(state, edition.scenario))
    return MinCityGame(edition, state)


class Puppet(Mind):
    deed = target = None

    def night(self, deeds):
        assert self.deed is None or self.deed in deeds
        return self.deed

    def vote(self, among):
        return self.target, Reason(Ground.HUNCH)

    def remark(self, asked=False):
        return None


class Puppets(Meeting):
    """Every seat does only what it is told."""

    def __init__(self, roles, seed=0, **setup):
        super().__init__(laid_out(roles, seed, **setup), shipped_edition().scenario)
        self.minds = {n: Puppet(outlook, self.chance) for n, outlook in enumerate(self.outlooks)}
        night.fall(self)

    def night(self, *deeds):
        """Each deed is a seat, an act and a target."""
        assert self.settlement.phase is Phase.NIGHT
        for seat, act, target in deeds:
            self.minds[seat].deed = Act(act), target
            if self.outlooks[seat].gang and self.seats[seat].role is not Role.BOSS:
                night.choose(self, self.minds[seat])
        end_phase(self)
        for mind in self.minds.values():
            mind.deed = None

    def poll(self, votes):
        if self.settlement.phase is Phase.MORNING:
            end_phase(self)
        for seat, mind in self.minds.items():
            mind.target = votes.get(seat)
        end_phase(self)

    def exile(self, target, *voters):
        for _ in range(2):
            self.poll(dict.fromkeys(voters, target))

    def states(self):
        return {n: seat.state for n, seat in enumerate(self.seats) if seat.state != "free"}
