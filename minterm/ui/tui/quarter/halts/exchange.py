"""With a full desk, a keepsake is taken in exchange for one that is held."""

from minterm.gameplay.desk.views import DiceCard, KeepsakeView
from minterm.gameplay.quarter.game import QuarterGame
from minterm.ui.shared.choices import Choice
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.grave_moves import Action
from minterm.ui.shared.quarter.halt_choices import keepsakes_to_give_up
from minterm.ui.shared.wording import Wording

EXCHANGE = "exchange"


def or_in_exchange(game: QuarterGame, choice: Choice) -> Choice:
    """A choice that only a full desk stands in the way of opens the list of keepsakes held."""
    refusal = game.why_not(choice.verb, **choice.args) if choice.why_not and choice.verb else None
    is_only_full = refusal is not None and refusal.code == "desk_full"
    return choice._replace(why_not="", opens=EXCHANGE) if is_only_full else choice


def exchange_choices(game: QuarterGame, say: Wording) -> list[Choice]:
    return [*keepsakes_to_give_up(game), Choice(say("menu.back"), opens="back")]


def exchange_question(say: Wording, held: Choice, wanted: Choice, do: Action) -> Confirmation:
    """It sets the two rules side by side."""
    old, new = held.about, wanted.about
    assert isinstance(old, KeepsakeView)
    assert isinstance(new, DiceCard)
    text = (
        say("route.exchange.lose", name=old.name, rule=old.rule),
        say("route.exchange.gain", name=new.name, rule=new.rule),
    )
    return Confirmation(say("route.exchange.title", name=old.name), text, wanted.label, do)
