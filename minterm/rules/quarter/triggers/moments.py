"""Reads from the history the moments that a trigger can answer."""

from typing import NamedTuple

from minterm.rules import history as h
from minterm.rules.cards import Action, paper_id
from minterm.rules.dice import Outcome
from minterm.rules.mystery.written import concerned_by
from minterm.rules.quarter import events
from minterm.rules.quarter.campaign import Kind
from minterm.rules.quarter.triggers.written import Moment, Scope

SCOPES = {
    **dict.fromkeys(Moment, Scope.PERSON),
    **dict.fromkeys((Moment.CAMP, Moment.SHOP), Scope.OFFICER),
    **dict.fromkeys((Moment.CASE_OPENED, Moment.CASE_CLOSED), Scope.CASE),
    **dict.fromkeys((Moment.FOUND, Moment.CONFRONTED, Moment.ATTACHED), Scope.PAPER),
    **dict.fromkeys((Moment.PROTEST_UPHELD, Moment.PROTEST_FAILED, Moment.SECURED), Scope.PAPER),
}
# The table has been cleared by then, or was never laid.
AWAY_FROM_THE_TABLE = (Moment.CAMP, Moment.SHOP, Moment.CASE_CLOSED, Moment.DIED)
# The person's card has gone by then.
AFTER_LEAVING = (
    *(Moment.HANDED_OVER, Moment.FORGERY_NOTICED),
    *(Moment.RELEASED, Moment.DEAL_TAKEN, Moment.WARNED),
)

_OF_A_PERSON: dict[type[h.Event], Moment] = {
    h.TookCitizen: Moment.SEATED,
    h.Found: Moment.FOUND,
    h.Attached: Moment.ATTACHED,
    h.Secured: Moment.SECURED,
    h.Pressed: Moment.PRESSED,
    h.HandedOver: Moment.HANDED_OVER,
    h.Released: Moment.RELEASED,
    h.DealAccepted: Moment.DEAL_TAKEN,
    h.Warned: Moment.WARNED,
    events.DiedInCustody: Moment.DIED,
}
_ON_ENTERING = {
    Kind.CAMP: Moment.CAMP,
    Kind.SHOP: Moment.SHOP,
    Kind.CASE: Moment.CASE_OPENED,
    Kind.ELITE: Moment.CASE_OPENED,
}


class Happening(NamedTuple):
    moment: Moment
    citizen: str | None = None
    material: str | None = None
    # The officer was trying for a signature, and no trigger did it for them.
    is_an_order_to_sign: bool = False


def happenings_at(history: list[h.Event], place: int) -> list[Happening]:
    event = history[place]
    if isinstance(event, h.Released) and h.firing_behind(history, event):
        return []  # it was not the officer who let them go
    if isinstance(event, h.Pressed) and not h.firing_behind(history, event):
        return [Happening(Moment.PRESSED, event.citizen, is_an_order_to_sign=True)]
    if moment := _OF_A_PERSON.get(type(event)):
        return [Happening(moment, vars(event)["citizen"], vars(event).get("material"))]
    match event:
        case events.Entered(kind=kind, surprise=surprise):
            found = [_ON_ENTERING[each] for each in _ON_ENTERING if each == (surprise or kind)]
            return [Happening(moment) for moment in found]
        case events.QuotaMet():
            return [Happening(Moment.CASE_CLOSED)]
        case h.Linked(citizen, contact, arrived):
            seated = [Happening(Moment.SEATED, contact)] if arrived else []
            return [Happening(Moment.LINKED, citizen), *seated]
        case h.Matched(version):
            return [Happening(Moment.VERSION_FORMED, concerned_by(version))]
        case h.Burned(version):
            return [Happening(Moment.BURNED, concerned_by(version))]
        case h.Confronted(citizen, version):
            return [Happening(Moment.CONFRONTED, citizen, paper_id(version))]
        case h.Protested(citizen, material, upheld):
            moment = Moment.PROTEST_UPHELD if upheld else Moment.PROTEST_FAILED
            return [Happening(moment, citizen, material)]
        case h.Resolved(citizen, action, outcome=outcome) if action is not Action.CONFESS:
            return [] if outcome is Outcome.SUCCESS else [Happening(Moment.FAILED, citizen)]
        case h.SuspicionRose(reason="review", cause=int(cause)):
            return [Happening(Moment.FORGERY_NOTICED, vars(history[cause])["citizen"])]
    return []
