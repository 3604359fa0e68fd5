"""The camp: a budget of actions, and four things to spend it on, in any order."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.commands import Refusal
from minterm.rules.desk.hand import add_to_hand, require_room_for
from minterm.rules.quarter import events, fortunes
from minterm.rules.quarter.campaign import Patronage, Place
from minterm.rules.quarter.passages import Part
from minterm.rules.quarter.play import HaltCommand, Journey
from minterm.rules.quarter.plot import cast_passage, is_first_camp

PLAIN = "plain"


def pitch_camp(journey: Journey) -> None:
    halt, numbers, own = (
        journey.stop_at(Place.CAMP),
        journey.numbers.halts,
        journey.campaign.patronage,
    )
    others = sorted(journey.script.patrons.keys() - {own.patron if own else None})
    halt.actions = numbers.camp_actions
    halt.patrons = journey.chance.sample("patrons", others, numbers.patrons_offered)
    if is_first_camp(journey):
        halt.passage = cast_passage(journey, Part.TURN)


class _Spend(HaltCommand):
    places = (Place.CAMP,)

    @classmethod
    def gate(cls, journey: Journey) -> Refusal | None:
        if refusal := super().gate(journey):
            return refusal
        price, held = journey.numbers.halts.camp_spend, journey.halt.actions
        return None if held >= price else Refusal("no_actions", {"price": price, "held": held})

    def apply(self, journey: Journey) -> None:
        journey.halt.actions -= journey.numbers.halts.camp_spend
        self.spend(journey)

    @abstractmethod
    def spend(self, journey: Journey) -> None: ...


@dataclass
class _OnABoost(_Spend):
    index: int

    @classmethod
    def candidates(cls, journey: Journey) -> Iterable[Self]:
        return map(cls, range(len(journey.officer.boosts)))

    def check(self, journey: Journey) -> Refusal | None:
        return None if 0 <= self.index < len(journey.officer.boosts) else Refusal("no_boost")


class Upgrade(_OnABoost):
    verb = "upgrade"

    def check(self, journey: Journey) -> Refusal | None:
        is_done = self.index not in fortunes.upgradable(journey)
        return super().check(journey) or (Refusal("already_upgraded") if is_done else None)

    def spend(self, journey: Journey) -> None:
        fortunes.upgrade(journey, self.index)


class Copy(_OnABoost):
    verb = "copy"

    def check(self, journey: Journey) -> Refusal | None:
        hand = journey.officer.boosts
        return super().check(journey) or require_room_for(journey, hand[self.index].card)

    def spend(self, journey: Journey) -> None:
        card = journey.officer.boosts[self.index].card
        add_to_hand(journey, card)
        journey.add_event(events.Gained(card))


@dataclass
class Lift(_Spend):
    """The reprimand at `index`, or with none, one suspicion."""

    verb = "lift"
    index: int | None = None

    @classmethod
    def candidates(cls, journey: Journey) -> Iterable[Self]:
        return map(cls, (None, *range(len(journey.campaign.reprimands))))

    def check(self, journey: Journey) -> Refusal | None:
        if self.index is None:
            if not journey.officer.suspicion:
                return Refusal("nothing_to_lift")
            floor = journey.campaign.suspicion_floor
            return None if fortunes.liftable(journey) else Refusal("on_record", {"count": floor})
        is_held = 0 <= self.index < len(journey.campaign.reprimands)
        return None if is_held else Refusal("nothing_to_lift")

    def spend(self, journey: Journey) -> None:
        if self.index is None:
            fortunes.ease_suspicion(journey, 1)
        else:
            fortunes.lift_reprimand(journey, self.index)


@dataclass
class TakePatron(_Spend):
    """Takes a patron in place of any other, grants the plain favour, and opens the banquet."""

    verb = "take_patron"
    index: int

    @classmethod
    def candidates(cls, journey: Journey) -> Iterable[Self]:
        return map(cls, range(len(journey.halt.patrons)))

    def check(self, journey: Journey) -> Refusal | None:
        return None if 0 <= self.index < len(journey.halt.patrons) else Refusal("no_patron")

    def spend(self, journey: Journey) -> None:
        halt = journey.halt
        halt.subject = halt.patrons.pop(self.index)
        halt.place, halt.glasses = Place.BANQUET, 0
        journey.campaign.patronage = Patronage(halt.subject, PLAIN, pays_price=True)
        journey.open_activity()
        journey.add_event(events.PatronTaken(halt.subject))
