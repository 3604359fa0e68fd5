"""A case of the Quarter with the rig's made-up cast, and with keepsakes written by the test.

No condition is in force, and the numbers that tests quote are fixed here, so tuning breaks none.
"""

from dataclasses import replace
from functools import cache

from minterm.gameplay.modes import Posting, new_state, open_game
from minterm.rules.cards import Article, find_id
from minterm.rules.conditions import Condition, adjusted
from minterm.rules.marked_text import MarkedText
from minterm.rules.mystery.written import Version
from minterm.rules.quarter.campaign import HeldKeepsake, Kind, Node
from minterm.rules.quarter.play import Journey
from minterm.rules.quarter.script import FactNumbers, Indictment, Pattern
from minterm.rules.quarter.triggers.written import Family, Keepsake, Moment, Trigger
from minterm.storage.content import shipped_edition
from tests.rig import NO_MYSTERY, NO_TOWN, TIES, LoadedChance, Rig, speaking, stock_citizen

OUT = Version("Out", ("ann.bed",), ("bob.lane",), "Out.", MarkedText("No."), "", Article.AGITATION)
SPEAKERS = {
    "ann": speaking("ann", "I was {bed|in bed}.", "bed"),
    "bob": speaking("bob", "She was {lane|in the lane}.", "lane"),
}
TERMS = {"extra_pay": 3, "extra_suspicion": 0, "grave_deed": 1, "death": 2, "docket": 5}
TERMS |= dict.fromkeys(("pay", "indictment_pay", "unproved", "unproved_major", "cleared"), 0)
PLAIN = Condition("Plain", "The usual rules.")
REPUTATION, SUSPICION = 5, 2


def on(when, *provided, times=3, every=1, **then):
    return Trigger(Moment(when), "It fires.", provided, then, times, every)


def keepsake(*triggers):
    return Keepsake("Thing", "A rule.", family=Family.FORGER, price=3, triggers=triggers)


def opponent(*triggers):
    shipped = next(iter(shipped_edition().scenario.quarter().opponents.values()))
    return replace(shipped, adjust={}, pairs={}, triggers=triggers)


def charge(pattern, count, *articles, major=False):
    articles = tuple(map(Article, articles))
    return Indictment("Charge", "Text.", Pattern(pattern), count, 2, (1, 2, 3), articles, major)


@cache
def _stock():
    scenario = shipped_edition().scenario
    script, ids = scenario.quarter(), sorted({id for tie in TIES for id in tie})
    conditions, numbers = script.conditions, script.numbers
    case = replace(numbers.case, quota=1, elite_quota=2, value_per_reputation=3, most_memory=3)
    script = replace(
        script,
        conditions=replace(
            conditions, acts=(PLAIN,) * 3, districts=dict.fromkeys(conditions.districts, PLAIN)
        ),
        numbers=replace(numbers, case=case, facts=FactNumbers(2, 8, 5, 2, 3)),
    )
    tuning = replace(
        scenario.tuning,
        terms=replace(scenario.tuning.terms, **TERMS),
        career=replace(scenario.tuning.career, unproved=3, confession=1),
    )
    cast = {id: stock_citizen(id, **SPEAKERS.get(id, {})) for id in ids}
    changes = NO_MYSTERY | NO_TOWN | {"versions": {"ann": {"out": OUT}}, "tuning": tuning}
    return replace(scenario, **changes), script, cast


class CaseRig(Rig):
    """On the map, holding one keepsake with the `triggers`. `enter` opens a case. Every find is
    worth 3 and is agitation, and so is the one version, which Ann's and Bob's statements make."""

    def __init__(self, *triggers, held=None, against=None, asks=None, adjust=None, **changes):
        scenario, script, cast = _stock()
        cast = cast | {id: replace(cast[id], **fields) for id, fields in changes.items()}
        held, asks = held or keepsake(*triggers), asks or charge("named", 1, "agitation")
        script = replace(
            script,
            keepsakes=script.keepsakes | {"thing": held},
            opponents=script.opponents | ({"foe": against} if against else {}),
            indictments=script.indictments | {"charge": asks},
        )
        tuning = adjusted(scenario.tuning, [replace(PLAIN, adjust=adjust or {})])
        scenario = replace(
            scenario, cast=cast, directory=cast, tuning=tuning, quarter=lambda: script
        )
        edition = replace(shipped_edition(), scenario=scenario)
        self.state = state = new_state(edition, 1, Posting())
        state.chance = LoadedChance(1, state.chance.draws)
        self.game, self.journey = open_game(edition, state), Journey(state, scenario)
        self.officer, self.campaign, self.met = state.officer, state.campaign, state.city.met
        self.officer.boosts, self.officer.result_cards = [], []
        self.officer.reputation, self.officer.suspicion = REPUTATION, SUSPICION
        self.campaign.keepsakes, self._foe = [HeldKeepsake("thing")], "foe" if against else None
        self.do("leave")

    @property
    def desk(self):
        return self.game.inner._play

    @property
    def table(self):
        return self.state.activity

    @property
    def standing(self):
        """What has been gained in reputation and in suspicion."""
        return self.officer.reputation - REPUTATION, self.officer.suspicion - SUSPICION

    @property
    def terms(self):
        return self.game.view.case.terms

    def events(self, *types):
        return [event for event in self.state.history if event.type in types]

    def fired(self):
        return [event.trigger for event in self.events("keepsake_fired", "opponent_answered")]

    def enter(self, kind="case"):
        floor, place = self.campaign.floors[len(self.campaign.path)], self.campaign.node.next[0]
        floor[place] = node = Node(Kind(kind), floor[place].next)
        if node.is_case:
            node.district, node.indictment, node.opponent = "hill", "charge", self._foe
        self.do("go", node=place)
        if node.is_case:  # so that the tray has whatever a test asks for
            tray, lying = self.table.materials, [slot.material for slot in self.table.slots]
            tray.deck = sorted(self.journey.scenario.materials.keys() - {*tray.open, *lying})
        return self

    def seated(self, citizen):
        return self.slot_of(citizen) if citizen in self.met else self.take(citizen)

    def form(self):
        self.seated("ann"), self.seated("bob")
        if not self.state.notebook.versions:
            self.do("pin", detail="ann.bed"), self.do("pin", detail="bob.lane")

    def confront(self):
        self.form()
        self.do("confront", slot=self.slot_of("ann"), version="ann.out")

    def search(self, citizen):
        slot = self.seated(citizen)
        if not self.met[citizen].searched:
            self.act("search", 1, 3, slot=slot)

    def add_paper(self, citizen, paper="own", upheld=False):
        """`paper` is own, planted, version, or the article of one from the tray."""
        slot = self.seated(citizen)
        if paper == "version":
            self.confront()
            return
        if paper in ("own", "planted"):
            self.search(owner := citizen if paper == "own" else "y9")
            if find_id(owner) in (piece.material for piece in self.table.slots[slot].file):
                return
            source = self.slot_of(find_id(owner))
        else:
            source = self.lay_general(article=Article(paper))
        self.load(*() if paper == "own" else (6, 6) if upheld else (1, 1))
        self.do("attach", source=source, slot=slot)

    def secure(self, citizen, *papers):
        for paper in papers:
            self.add_paper(citizen, paper)
            file = self.table.slots[slot := self.slot_of(citizen)].file
            if not file[-1].secured:
                pair = self.journey.scenario.material(file[-1].material).pair
                dice = (6, 6) if file[-1].falsified else pair
                self.act("stitch", *dice, slot=slot, piece=len(file) - 1)

    def send(self, citizen, *papers):
        """Hands somebody over on these papers, or else on their own find."""
        self.secure(citizen, *papers or ["own"])
        return self.hand_over(self.slot_of(citizen))

    def close(self):
        self.do("submit")
        return self.do("move_on")
