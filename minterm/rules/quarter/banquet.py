"""The banquet: toast a new patron with two dice at a time, and know when to sit down."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.commands import Refusal
from minterm.rules.desk.standing import raise_suspicion
from minterm.rules.dice import FACES
from minterm.rules.quarter import events
from minterm.rules.quarter.camp import PLAIN
from minterm.rules.quarter.campaign import Patronage, Place
from minterm.rules.quarter.play import HaltCommand, Journey


def better_favours(journey: Journey) -> list[str]:
    return sorted(journey.script.patrons[journey.halt.subject or ""].favours.keys() - {PLAIN})


def could_disgrace(journey: Journey) -> bool:
    """Whether the highest roll of one more toast would be too many glasses."""
    return journey.halt.glasses + 2 * max(FACES) >= journey.numbers.halts.too_many_glasses


def go_home(journey: Journey) -> None:
    journey.halt.place, journey.halt.subject = Place.CAMP, None


@dataclass
class Toast(HaltCommand):
    verb = "toast"
    places = (Place.BANQUET,)

    def check(self, journey: Journey) -> Refusal | None:
        is_over = journey.halt.glasses >= journey.numbers.halts.too_many_glasses
        return Refusal("disgraced") if is_over else None

    def apply(self, journey: Journey) -> None:
        dice = journey.chance.dice("banquets")
        journey.halt.glasses += sum(dice)
        toasted = journey.add_event(events.Toasted(dice, journey.halt.glasses))
        if journey.halt.glasses >= journey.numbers.halts.too_many_glasses:
            raise_suspicion(journey, 1, "banquet", toasted)


@dataclass
class AskFavour(HaltCommand):
    verb = "ask_favour"
    places = (Place.BANQUET,)
    index: int

    @classmethod
    def candidates(cls, journey: Journey) -> Iterable[Self]:
        return map(cls, range(len(better_favours(journey))))

    def check(self, journey: Journey) -> Refusal | None:
        numbers = journey.numbers.halts
        if not 0 <= self.index < len(better_favours(journey)):
            return Refusal("unknown_move")
        if journey.halt.glasses < numbers.better_favour:
            return Refusal("too_sober", {"count": numbers.better_favour})
        return Toast().check(journey)

    def apply(self, journey: Journey) -> None:
        halt, favour = journey.halt, better_favours(journey)[self.index]
        assert halt.subject is not None
        waived = halt.glasses >= journey.numbers.halts.price_waived
        journey.campaign.patronage = Patronage(halt.subject, favour, pays_price=not waived)
        journey.open_activity()
        journey.add_event(events.FavourWon(halt.subject, favour, waived))
        go_home(journey)
