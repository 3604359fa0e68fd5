"""The officer's hand of boosts and result cards, and the reputation that buys them."""

from minterm.rules.commands import Play, Refusal
from minterm.rules.officer_and_city import HeldBoost


def require_reputation(play: Play, price: int) -> Refusal | None:
    if play.officer.reputation >= price:
        return None
    return Refusal("too_dear", {"price": price, "held": play.officer.reputation})


def require_room_for(play: Play, card: str) -> Refusal | None:
    officer, limits = play.officer, play.tuning.table
    if card in play.scenario.boosts:
        held, limit = len(officer.boosts), limits.boosts_held
    else:
        held, limit = len(officer.result_cards), limits.result_cards_held
    return Refusal("hand_full", {"count": limit}) if held >= limit else None


def add_to_hand(play: Play, card: str) -> None:
    if card in play.scenario.boosts:
        play.officer.boosts.append(HeldBoost(card))
    else:
        play.officer.result_cards.append(card)
