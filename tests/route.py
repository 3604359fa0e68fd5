"""A campaign whose next node a test can lay out."""

from minterm.gameplay.modes import Posting, new_state, open_game
from minterm.rules.history import Pressed
from minterm.rules.officer_and_city import Case
from minterm.rules.quarter.campaign import HeldKeepsake, Kind, Node, Patronage
from minterm.storage.content import shipped_edition
from tests.rig import LoadedChance


class Route:
    def __init__(self, seed=0, acts=3, rank=1):
        self.edition = shipped_edition()
        self.state = new_state(self.edition, seed, Posting(acts, rank))
        self.state.chance = LoadedChance(seed, self.state.chance.draws)
        self.officer, self.campaign = self.state.officer, self.state.campaign
        self.game = open_game(self.edition, self.state)
        self.do("leave")

    @property
    def view(self):
        self.game.__dict__.pop("view", None)
        return self.game.view

    def do(self, verb, **args):
        reply = self.game.do(verb, **args)
        assert reply.refusal is None, reply.refusal
        return reply.events

    def refusal(self, verb, **args):
        return self.game.do(verb, **args).refusal.code

    def enter(self, kind, **fields):
        floor, place = len(self.campaign.path), self.campaign.node.next[0]
        self.campaign.floors[floor][place] = Node(
            Kind(kind), self.campaign.floors[floor][place].next, **fields
        )
        return self.do("go", node=place)

    def to_the_boss(self):
        while len(self.campaign.path) < len(self.campaign.floors) - 1:
            self.campaign.path.append(self.campaign.node.next[0])
        self.do("go", node=0)

    def case(self, district="station", trial=None, kind="case"):
        """With somebody in slot 0."""
        self.enter(kind, district=district, trial=trial)
        self.do("take_citizen")
        return self.view.case.slots[0].citizen.id

    def roll(self, verb, dice, **args):
        self.do(verb, slot=0, **args)
        if self.view.case.action.decision:
            self.do("go_on")
        self.state.chance.queued = list(dice)
        self.do("roll")
        return self.do("finalize")

    def close(self):
        self.do("submit")
        return self.do("move_on")


def after_a_death(closed=True):
    """A case whose quota was met by a fatal confession, and whose indictment was missed."""
    route = Route()
    route.enter("case", district="station", indictment="hireling")
    route.do("take_citizen")
    scenario = route.edition.scenario
    dead = next(id for id in scenario.directory if id not in route.state.city.met)
    for _ in range(scenario.tuning.citizens.fatal_pressure[scenario.cast[dead].health]):
        route.game._play.add_event(Pressed(dead))
    route.officer.cases.append(Case(dead, [], True, 1, 1))
    if closed:
        route.close()
    return route


def at_the_mine(patron=None, keepsakes=(), tips=0, with_a_release=False):
    """The first night against the coal thieves."""
    route = Route()
    if with_a_release:
        route.state.city.met[route.case()].searched = True
        route.do("release", slot=0)
        route.close()
        route.do("leave")
    route.campaign.gangs[0], route.campaign.tips = "coal-thieves", tips
    route.campaign.patronage = Patronage(patron, "plain", True) if patron else None
    route.campaign.keepsakes += map(HeldKeepsake, keepsakes)
    route.to_the_boss()
    return route
