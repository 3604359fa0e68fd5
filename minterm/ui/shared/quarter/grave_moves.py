"""Which of a campaign's own moves ask first."""

from minterm.gameplay.game import Offer
from minterm.gameplay.quarter.game import QuarterGame
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.grave_moves import Action, question_for
from minterm.ui.shared.wording import Wording

_AT_A_HALT = ("discard", "take_patron")


def at_a_halt(game: QuarterGame, say: Wording, offer: Offer, do: Action) -> Confirmation | None:
    if offer.verb in _AT_A_HALT or (offer.verb == "toast" and game.toast_could_disgrace):
        return question_for(say.knowing(**game.figures()), offer.verb, game.label(offer), do)
    return None


def handing_in(say: Wording, is_filled_in: bool, do: Action) -> Confirmation:
    kind = "roster" if is_filled_in else "unfinished_roster"
    return question_for(say, kind, say("quarter.offers.hand_in"), do)
