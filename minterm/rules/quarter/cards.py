"""Cards on the route: a reward or a chest to take from, a shop to buy in, and making room."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.commands import Refusal
from minterm.rules.desk.hand import add_to_hand, require_reputation, require_room_for
from minterm.rules.desk.scrutiny import markup
from minterm.rules.desk.standing import gain_reputation, spend_reputation
from minterm.rules.quarter import events, fortunes
from minterm.rules.quarter.campaign import HeldKeepsake, Place
from minterm.rules.quarter.keepsakes import lay_out_keepsakes
from minterm.rules.quarter.play import HaltCommand, Journey


def open_chest(journey: Journey, id: str) -> None:
    chest, halt = journey.script.chests[id], journey.stop_at(Place.CHEST, id)
    halt.cards = fortunes.draw_cards(journey, chest.boosts, chest.result_cards, lasting=True)
    halt.picks = chest.picks
    if chest.reputation:
        gain_reputation(journey, chest.reputation, "story", None)
    if chest.tips:
        fortunes.tip(journey, chest.tips)


def open_shop(journey: Journey) -> None:
    numbers = journey.numbers.halts
    wares = fortunes.draw_cards(journey, numbers.shop_boosts, numbers.shop_result_cards)
    journey.stop_at(Place.SHOP).cards = wares
    lay_out_keepsakes(journey, numbers.shop_keepsakes)


def price_of(journey: Journey, card: str) -> int:
    return max(1, journey.scenario.card(card).price + _shop_markup(journey)) + markup(journey)


def _shop_markup(journey: Journey) -> int:
    now, quoted = journey.terms.terms.markup, journey.halt.quoted_markup
    return now if quoted is None else min(now, quoted)


@dataclass
class _FromTheRow(HaltCommand):
    index: int

    @classmethod
    def candidates(cls, journey: Journey) -> Iterable[Self]:
        return map(cls, range(len(journey.halt.cards)))

    def check(self, journey: Journey) -> Refusal | None:
        if not 0 <= self.index < len(journey.halt.cards):
            return Refusal("no_card")
        return _require_room(journey, journey.halt.cards[self.index])

    def take(self, journey: Journey) -> int:
        card = journey.halt.cards.pop(self.index)
        if card in journey.script.keepsakes:
            journey.campaign.keepsakes.append(HeldKeepsake(card))
        else:
            add_to_hand(journey, card)
        return journey.add_event(events.Gained(card))


class TakeCard(_FromTheRow):
    verb = "take_card"
    places = (Place.BRIEFING, Place.OUTCOME, Place.CHEST)

    def apply(self, journey: Journey) -> None:
        self.take(journey)
        journey.halt.picks -= 1
        if journey.halt.picks <= 0:
            journey.halt.cards = []


class Buy(_FromTheRow):
    verb = "buy"
    places = (Place.SHOP,)

    def check(self, journey: Journey) -> Refusal | None:
        """The price comes first, so that nobody makes room for what they cannot pay for."""
        if not 0 <= self.index < len(journey.halt.cards):
            return Refusal("no_card")
        return require_reputation(journey, self._price(journey)) or super().check(journey)

    def apply(self, journey: Journey) -> None:
        price = self._price(journey)
        spend_reputation(journey, price, "spent", self.take(journey))

    def _price(self, journey: Journey) -> int:
        return price_of(journey, journey.halt.cards[self.index])


@dataclass
class Discard(HaltCommand):
    """`index` counts through the boosts, the result cards and the keepsakes. Only to make room."""

    verb = "discard"
    places = (Place.BRIEFING, Place.OUTCOME, Place.CHEST, Place.SHOP, Place.CAMP)
    index: int

    @classmethod
    def candidates(cls, journey: Journey) -> Iterable[Self]:
        return map(cls, range(len(_hand(journey))))

    def check(self, journey: Journey) -> Refusal | None:
        if not 0 <= self.index < len(_hand(journey)):
            return Refusal("no_card")
        is_full = _require_room(journey, _hand(journey)[self.index]) is not None
        return None if is_full else Refusal("room_to_spare")

    def apply(self, journey: Journey) -> None:
        journey.add_event(events.Discarded(_hand(journey)[self.index]))
        if journey.halt.place is Place.SHOP:  # room is made at the price that was shown
            journey.halt.quoted_markup = _shop_markup(journey)
        officer, index = journey.officer, self.index
        for pile in (officer.boosts, officer.result_cards, journey.campaign.keepsakes):
            if index < len(pile):
                del pile[index]
                return
            index -= len(pile)


def _hand(journey: Journey) -> list[str]:
    boosts = [held.card for held in journey.officer.boosts]
    return boosts + journey.officer.result_cards + [k.card for k in journey.campaign.keepsakes]


def _require_room(journey: Journey, card: str) -> Refusal | None:
    if card not in journey.script.keepsakes:
        return require_room_for(journey, card)
    limit = journey.terms.terms.keepsakes_held
    is_full = len(journey.campaign.keepsakes) >= limit
    return Refusal("desk_full", {"count": limit}) if is_full else None
