"""Which moves away from the card table ask first, and what they ask. The table's are in desk/.

Each function is given a move and the way to make it. It returns None for an ordinary move.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from minterm.gameplay.game import Offer
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.wording import Wording

if TYPE_CHECKING:  # a mode that is not being played is not imported
    from minterm.gameplay.inquiry.game import InquiryGame
    from minterm.gameplay.mincity.game import MinCityGame
    from minterm.gameplay.quarter.game import QuarterGame

Action = Callable[[], object]

# Talk can be argued back, and a night's quiet errands harm nobody, so neither is here.
_IN_MINCITY = ("jail", "shoot", "attack", "pierce", "kill", "claim", "skip")
_AT_A_HALT = ("discard", "take_patron")


def in_a_story(game: "InquiryGame", say: Wording, offer: Offer, do: Action) -> Confirmation | None:
    if offer.verb in ("accuse", "bypass"):
        return _question(say, offer.verb, game.label(offer), do)
    return _question(say, "ending", game.label(offer), do) if game.ends_the_story(offer) else None


def in_mincity(game: "MinCityGame", say: Wording, offer: Offer, do: Action) -> Confirmation | None:
    if offer.verb == "vote" and game.view.phase == "exile":
        return _question(say, "exile", game.label(offer), do)
    if offer.verb not in _IN_MINCITY:
        return None
    kind = offer.verb if offer.verb in ("claim", "skip") else "night"
    return _question(say, kind, game.label(offer), do)


def at_a_halt(game: "QuarterGame", say: Wording, offer: Offer, do: Action) -> Confirmation | None:
    if offer.verb in _AT_A_HALT or (offer.verb == "toast" and game.toast_could_disgrace):
        return _question(say.knowing(**game.figures()), offer.verb, game.label(offer), do)
    return None


def handing_in(say: Wording, is_filled_in: bool, do: Action) -> Confirmation:
    kind = "roster" if is_filled_in else "unfinished_roster"
    return _question(say, kind, say("quarter.offers.hand_in"), do)


def unsealing(say: Wording, citizen: str, do: Action) -> Confirmation:
    title = say("player.archive.unseal_title", citizen=say.edition.name(citizen))
    text, label = say("player.archive.unseal_text"), say("player.archive.unseal_label")
    return Confirmation(title, (text,), label, do, citizen)


def _question(say: Wording, kind: str, label: str, do: Action) -> Confirmation:
    return Confirmation(say(f"confirm.{kind}.title"), (say(f"confirm.{kind}.text"),), label, do)
