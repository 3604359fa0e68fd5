"""With a full hand or desk, a card is taken in exchange for one of its own sort."""

from minterm.gameplay.desk.views import DiceCard, KeepsakeView
from minterm.gameplay.quarter.game import QuarterGame
from minterm.ui.shared.choices import Choice, choice
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.grave_moves import Action
from minterm.ui.shared.wording import Wording

EXCHANGE = "exchange"


def or_in_exchange(game: QuarterGame, wanted: Choice) -> Choice:
    """A card that there is only no room for opens the list of those that could make room."""
    refusal = game.why_not(wanted.verb, **wanted.args) if wanted.why_not else None
    is_only_full = refusal is not None and refusal.code in ("desk_full", "hand_full")
    return wanted._replace(why_not="", opens=EXCHANGE) if is_only_full else wanted


def to_give_up(game: QuarterGame, wanted: Choice) -> list[Choice]:
    view = game.view
    held: tuple[DiceCard | KeepsakeView, ...] = (*view.boosts, *view.result_cards, *view.keepsakes)
    return [
        choice(game, "discard", index=index)._replace(about=card)
        for index, card in enumerate(held)
        if _sort(card) == _sort(wanted.about)
    ]


def which_to_give_up(say: Wording, wanted: Choice) -> str:
    assert isinstance(wanted.about, DiceCard)
    return say("route.exchange.which", name=wanted.about.name)


def exchange_question(say: Wording, held: Choice, wanted: Choice, do: Action) -> Confirmation:
    """It sets the two rules side by side."""
    old, new = held.about, wanted.about
    assert isinstance(old, DiceCard | KeepsakeView)
    assert isinstance(new, DiceCard)
    text = (
        say("route.exchange.lose", name=old.name, rule=old.rule),
        say("route.exchange.gain", name=new.name, rule=new.rule),
    )
    return Confirmation(say("route.exchange.title", name=old.name), text, wanted.label, do)


def _sort(card: object) -> str:
    if not isinstance(card, DiceCard):
        return "keepsake"
    return card.wear if card.wear in ("keepsake", "result") else "boost"
