"""When a citizen stops the officer before an action, with an appeal or a deal."""

from minterm.rules.cards import Action
from minterm.rules.desk.play import Desk
from minterm.rules.desk.speech import Own, say, times_heard
from minterm.rules.history import Appealed, DealOffered
from minterm.rules.officer_and_city import Question


def raise_question(desk: Desk, citizen: str, action: Action, cause: int) -> bool:
    """True if there is something to answer. A question waits until it has been."""
    person = desk.city.met[citizen]
    if person.question:
        return True
    if _appeal_is_due(desk, citizen, action):
        person.question = Question.APPEAL
        say(desk, citizen, Own.APPEAL, desk.add_event(Appealed(citizen, cause=cause)))
    elif _deal_is_due(desk, citizen, action):
        person.question = Question.DEAL
        say(desk, citizen, Own.OFFER, desk.add_event(DealOffered(citizen, cause=cause)))
    return person.question is not None


def _appeal_is_due(desk: Desk, citizen: str, action: Action) -> bool:
    appeal = desk.scenario.cast[citizen].appeal
    return bool(appeal and appeal.before is action and not times_heard(desk, citizen, Own.APPEAL))


def _deal_is_due(desk: Desk, citizen: str, action: Action) -> bool:
    deal = desk.scenario.cast[citizen].deal
    if deal is None or action not in deal.before:
        return False
    made = times_heard(desk, citizen, Own.OFFER)
    due_after = deal.after + made * desk.tuning.citizens.rolls_between_offers
    return made < len(deal.offers) and desk.city.met[citizen].rolls >= due_after
