"""The officer's answers to an appeal or a deal. Release is the fourth."""

from dataclasses import dataclass

from minterm.rules.commands import Refusal
from minterm.rules.desk.knowing import spread_the_news
from minterm.rules.desk.link import reveal_link
from minterm.rules.desk.play import Desk, DeskCommand
from minterm.rules.desk.release import send_home
from minterm.rules.desk.speech import Own, say, say_first
from minterm.rules.desk.standing import gain_reputation, raise_suspicion
from minterm.rules.desk.strain import harden
from minterm.rules.desk.table import Stage
from minterm.rules.history import DealAccepted, DealRefused, SteppedBack, WentOn
from minterm.rules.officer_and_city import Question
from minterm.rules.people import Deal


def deal_on_offer(desk: Desk, citizen: str) -> Deal | None:
    waiting = desk.city.met[citizen].question is Question.DEAL
    return desk.scenario.cast[citizen].deal if waiting else None


def name_on_offer(desk: Desk, citizen: str, deal: Deal) -> str | None:
    """The contact that a deal would name, unless the officer already knows of them."""
    return None if deal.names in desk.city.met[citizen].links else deal.names


@dataclass
class GoOn(DeskCommand):
    verb = "go_on"
    stages = (Stage.DECISION,)

    def apply(self, desk: Desk) -> None:
        citizen, prepared = desk.attempt.citizen, desk.attempt.prepared_at
        if deal := deal_on_offer(desk, citizen):
            refused = desk.add_event(DealRefused(citizen, cause=prepared))
            say_first(desk, citizen, Own.REFUSED, None, refused)
            if deal.hardens:
                harden(desk, citizen, refused)
        else:
            went_on = desk.add_event(WentOn(citizen, cause=prepared))
            say_first(desk, citizen, Own.PREPARE, None, went_on)
        desk.city.met[citizen].question = None
        desk.attempt.stage = Stage.PREPARED


@dataclass
class AcceptDeal(DeskCommand):
    verb = "accept_deal"
    stages = (Stage.DECISION,)

    def check(self, desk: Desk) -> Refusal | None:
        return None if deal_on_offer(desk, desk.attempt.citizen) else Refusal("no_deal")

    def apply(self, desk: Desk) -> None:
        deal = deal_on_offer(desk, desk.attempt.citizen)
        assert deal is not None
        citizen = send_home(desk, desk.attempt.slot)
        desk.city.met[citizen].question = None
        accepted = desk.add_event(DealAccepted(citizen, deal.reputation, deal.suspicion))
        say(desk, citizen, Own.ACCEPTED, accepted)
        gain_reputation(desk, deal.reputation, "deal", accepted)
        raise_suspicion(desk, deal.suspicion, "deal", accepted)
        spread_the_news(desk, citizen, accepted)
        if contact := name_on_offer(desk, citizen, deal):
            reveal_link(desk, citizen, contact, accepted)


@dataclass
class StepBack(DeskCommand):
    """Cancels the action in progress, at no cost, before the dice are thrown."""

    verb = "step_back"
    stages = (Stage.DECISION, Stage.PREPARED)

    def apply(self, desk: Desk) -> None:
        desk.add_event(SteppedBack(desk.attempt.citizen, cause=desk.attempt.prepared_at))
        desk.table.attempt = None
