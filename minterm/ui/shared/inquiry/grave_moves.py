"""Which moves in a story ask first."""

from minterm.gameplay.game import Offer
from minterm.gameplay.inquiry.game import InquiryGame
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.grave_moves import Action, question_for
from minterm.ui.shared.wording import Wording


def in_a_story(game: InquiryGame, say: Wording, offer: Offer, do: Action) -> Confirmation | None:
    if offer.verb in ("accuse", "bypass"):
        return question_for(say, offer.verb, game.label(offer), do)
    if not game.ends_the_story(offer):
        return None
    question = question_for(say, "ending", game.label(offer), do)
    if near := game.near_arrest:
        warning = say("confirm.near_arrest", suspicion=near[0], limit=near[1])
        return question._replace(text=(*question.text, warning))
    return question
