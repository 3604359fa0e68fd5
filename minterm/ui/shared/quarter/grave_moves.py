"""Which of a campaign's own moves ask first."""

from minterm.gameplay.game import Offer
from minterm.gameplay.quarter.game import QuarterGame
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.grave_moves import Action, question_for
from minterm.ui.shared.quarter.halt_choices import SPENDS
from minterm.ui.shared.remedies import down_for_april
from minterm.ui.shared.wording import Wording

_AT_A_HALT = ("discard", "take_patron")


def at_the_last_review(game: QuarterGame, say: Wording) -> str:
    """Who is down for April, if this is where the notebook is handed in."""
    is_last = game.view.scene == "review" and game.view.act == game.view.acts
    return down_for_april(game, say, "review") if is_last else ""


def at_a_halt(game: QuarterGame, say: Wording, offer: Offer, do: Action) -> Confirmation | None:
    if offer.verb == "leave" and (named := at_the_last_review(game, say)):
        return Confirmation(say("april.hand_in.title"), (named,), say("april.hand_in.label"), do)
    if offer.verb == "leave" and any(each.verb in SPENDS for each in game.offers):
        return question_for(say, "day_off", game.label(offer), do)
    if offer.verb in _AT_A_HALT or (offer.verb == "toast" and game.toast_could_disgrace):
        return question_for(say.knowing(**game.figures()), offer.verb, game.label(offer), do)
    return None


def handing_in(say: Wording, is_filled_in: bool, do: Action) -> Confirmation:
    kind = "roster" if is_filled_in else "unfinished_roster"
    return question_for(say, kind, say("quarter.offers.hand_in"), do)
