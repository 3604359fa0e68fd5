"""A table with a small made-up cast and dice that a test can load."""

from dataclasses import replace

from minterm.gameplay.desk.game import DeskGame
from minterm.rules import people
from minterm.rules.cards import Article, Material, find_id
from minterm.rules.chance import Chance
from minterm.rules.desk.deal_out import new_desk_game
from minterm.rules.desk.play import Desk
from minterm.rules.desk.table import Order, Slot
from minterm.rules.marked_text import MarkedText
from minterm.rules.mystery.written import DetailNote, Subject
from minterm.rules.officer_and_city import HeldBoost
from minterm.rules.town.written import Correspondence
from minterm.storage.content import shipped_edition

# ann - bob - cat, and then pairs who know only each other.
TIES = [("ann", "bob"), ("bob", "cat"), *((f"x{n}", f"y{n}") for n in range(12))]
NO_MYSTERY = {"exhibits": {}, "versions": {}, "questions": {}}
FATES = ("jailed", "released", "unmet", "died", "warned", "taken later")
NO_TOWN = {"visitors": dict, "correspondence": lambda: Correspondence({}, {})}
MISS = (1, 2)  # a plain failure for every action


class LoadedChance(Chance):
    """Dice show the queued faces first. Everything else is seeded as usual."""

    queued = ()

    def die(self, stream):
        if not self.queued:
            return super().die(stream)
        face, *self.queued = self.queued
        return face


def stock_citizen(id, **changes):
    contacts = [b if a == id else a for a, b in TIES if id in (a, b)]
    lines = {name: f"{id} {name}" for name in people.Lines.__slots__}
    lines |= {name: tuple(f"{id} {name} {n}" for n in range(3)) for name in ("failure", "pressure")}
    lines |= {name: MarkedText(lines[name]) for name in ("search", "statement")}
    citizen = people.Citizen(
        given=id.title(),
        surname="Test",
        age=40,
        job="clerk",
        district="hill",
        standing=people.Standing.MIDDLE,
        detained="Stood about.",
        alibi=1,
        fear=0,
        resistance=0,
        portrait=people.Portrait("round", "pale", "bald", "grey", "none", "plain", "none", "tie"),
        category=people.Category.ORDINARY,
        health=people.Health.SOUND,
        temperament=people.Temperament.WRY,
        story=f"{id} story",
        find=Material(
            f"{id} find", MarkedText("Seen."), f"{id} truth", 3, (2, 5), Article.AGITATION
        ),
        lines=people.Lines(**lines),
        contacts=tuple(
            people.Contact(c, MarkedText(f"{id} on {c}"), f"{id} tie {c}") for c in contacts
        ),
        fates=people.Fates(*(f"{id} {fate}" for fate in FATES)),
        household=people.Household(f"{id} home", True, f"{id} without"),
        details={},
    )
    return replace(citizen, **changes)


def notes(*keys):
    return dict.fromkeys(keys, DetailNote(Subject.NIGHT))


def speaking(id, statement, *keys, **changes):
    """The changes that give somebody a statement. `keys` are those of all their details."""
    lines = replace(stock_citizen(id).lines, statement=MarkedText.parse(statement))
    return {"lines": lines, "details": notes(*keys), **changes}


def stock_deal(**changes):
    deal = people.Deal(("search",), 0, ("offer 1",), 4, 1, True, "thanks", "pity", "deal truth")
    return replace(deal, **changes)


class Rig:
    """`Rig(ann={"alibi": 2})` changes a citizen. Ann starts in slot 0, with no cards in hand."""

    def __init__(self, groups=None, mystery=None, town=None, **changes):
        ids = {id for tie in TIES for id in tie}
        cast = {id: stock_citizen(id, **changes.get(id, {})) for id in sorted(ids)}
        shipped = shipped_edition()
        scenario = replace(shipped.scenario, cast=cast, directory=cast, groups=groups or {})
        scenario = replace(scenario, **NO_MYSTERY | (mystery or {}))
        scenario = replace(scenario, **NO_TOWN | (town or {}))
        self.state = new_desk_game(scenario, 1)
        self.state.chance = LoadedChance(1, self.state.chance.draws)
        self.desk = Desk(self.state, scenario)
        self.game = DeskGame(replace(shipped, scenario=scenario), self.state)
        self.officer, self.table, self.met = self.desk.officer, self.desk.table, self.desk.city.met
        self.officer.boosts, self.officer.result_cards, self.table.order = [], [], None
        self.take("ann")

    def do(self, verb, **args):
        reply = self.game.do(verb, **args)
        assert reply.refusal is None
        return {event.type: event for event in reply.events}

    def refusal(self, verb, **args):
        return self.game.do(verb, **args).refusal.code

    def load(self, *faces):
        self.state.chance.queued = faces

    def take(self, citizen):
        market = self.table.citizens
        cards = [card for card in market.open + market.deck if card != citizen]
        market.open, market.deck = [citizen, *cards[:2]], cards[2:]
        self.do("take_citizen", index=0)
        return self.slot_of(citizen)

    def slot_of(self, card):
        return next(n for n, s in enumerate(self.table.slots) if card in (s.citizen, s.material))

    def hold(self, *cards):
        for card in cards:
            if card in self.desk.scenario.boosts:
                self.officer.boosts.append(HeldBoost(card))
            else:
                self.officer.result_cards.append(card)

    def assign(self, assignment):
        self.table.order = Order(assignment)

    def lay_find(self, owner):
        self.table.place(Slot(material=find_id(owner)))
        return self.slot_of(find_id(owner))

    def lay_general(self, **wanted):
        materials = self.desk.scenario.materials
        market = self.table.materials
        card = next(
            m for m in market.deck if all(getattr(materials[m], k) == v for k, v in wanted.items())
        )
        market.deck.remove(card)
        self.table.place(Slot(material=card))
        return self.slot_of(card)

    def forge(self, slot=0, secure=True, **wanted):
        """Attach a general material with no protest upheld, and stitch it."""
        self.load(1, 1)
        self.do("attach", source=self.lay_general(**wanted), slot=slot)
        if secure:
            self.act("stitch", 6, 6, slot=slot, piece=len(self.table.slots[slot].file) - 1)

    def act(self, verb, *faces, slot=0, boosts=(), **args):
        """Prepare, roll the given faces and finalize. Returns the last step's events by type."""
        self.roll(verb, *faces, slot=slot, boosts=boosts, **args)
        return self.do("finalize")

    def roll(self, verb, *faces, slot=0, boosts=(), **args):
        self.do(verb, slot=slot, **args)
        for index in boosts:
            self.do("boost", index=index)
        self.load(*faces)
        self.do("roll")

    def hand_over(self, slot=0):
        """With a review that notices nothing."""
        self.load(*[1, 1] * sum(piece.falsified for piece in self.table.slots[slot].file))
        return self.do("hand_over", slot=slot)

    def jail(self, citizen):
        slot = self.slot_of(citizen) if citizen in self.met else self.take(citizen)
        self.act("confess", 3, 4, slot=slot)
