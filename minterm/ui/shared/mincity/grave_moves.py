"""Which moves in MinCity ask first."""

from minterm.gameplay.game import Offer
from minterm.gameplay.mincity.game import MinCityGame
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.grave_moves import Action, question_for
from minterm.ui.shared.mincity.options import partner_warning
from minterm.ui.shared.wording import Wording

# Talk can be argued back, and a night's quiet errands harm nobody, so neither is here.
_IN_MINCITY = ("jail", "shoot", "attack", "pierce", "kill", "claim", "skip")


def in_mincity(game: MinCityGame, say: Wording, offer: Offer, do: Action) -> Confirmation | None:
    view = game.view
    if offer.verb == "vote" and view.phase == "exile":
        asked = _with(question_for(say, "exile", game.label(offer), do), view.coins_warning)
        return _with(asked, partner_warning(view, say, offer.args["target"]))
    if offer.verb == "vote" and view.seats[view.you].coins == 1:
        return question_for(say, "last_coin", game.label(offer), do)
    if offer.verb not in _IN_MINCITY:
        return None
    kind = offer.verb if offer.verb in ("claim", "skip") else "night"
    asked = question_for(say, kind, game.label(offer), do)
    spoils_plan = kind == "night" and view.plan and view.plan.framed == offer.args["target"]
    return _with(asked, say("lamp_room.spoils_plan") if spoils_plan else "")


def _with(asked: Confirmation, warning: str) -> Confirmation:
    return asked._replace(text=(warning, *asked.text)) if warning else asked
