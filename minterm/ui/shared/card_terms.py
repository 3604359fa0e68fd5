"""A dice card's small print, which is the same on the table and along the route."""

from minterm.gameplay.desk.views import DiceCard
from minterm.ui.shared.wording import Wording


def card_terms(say: Wording, card: DiceCard) -> str:
    """Which rolls a card is for, and how it wears."""
    wear = say(f"terms.wear.{card.wear}")
    actions = say("terms.comma").join(say(f"terms.action_short.{name}") for name in card.actions)
    return say("table.card_terms", actions=actions, wear=wear) if actions else wear
