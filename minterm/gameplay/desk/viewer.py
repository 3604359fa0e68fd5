"""The one filter from the state of the table to what the officer sees."""

from minterm.gameplay.desk import views
from minterm.gameplay.desk.faces import citizen_card, dice_card, material_card
from minterm.gameplay.desk.lines import waiting_line
from minterm.gameplay.desk.mystery import view_folder
from minterm.gameplay.desk.town import view_scrutiny, view_visitors
from minterm.gameplay.edition import Edition
from minterm.rules.cards import Action
from minterm.rules.desk.answers import deal_on_offer, name_on_offer
from minterm.rules.desk.assignments import is_met
from minterm.rules.desk.confront import versions_to_put, would_put_down_for_april
from minterm.rules.desk.hand_over import (
    alibi_of,
    file_value,
    is_prominent,
    is_public_protest,
    kpi_on_papers,
    papers_missing,
)
from minterm.rules.desk.play import Desk
from minterm.rules.desk.requisition import card_price
from minterm.rules.desk.roll import needs_of
from minterm.rules.desk.stakes import suggested_stake
from minterm.rules.desk.strain import is_stubborn
from minterm.rules.desk.table import Attempt, Order, Stage, Stake
from minterm.rules.desk.warrants import warrant_price
from minterm.rules.mystery.april import down_for_april
from minterm.rules.officer_and_city import Piece
from minterm.rules.town.memos import memos_sent


def view_desk(desk: Desk, edition: Edition) -> views.DeskView:
    state, officer, table = desk.state, desk.officer, desk.table
    april = tuple(down_for_april(desk))
    return views.DeskView(
        mode="desk",
        seed=state.chance.seed,
        over=desk.finished,
        kpi=desk.kpi,
        quota=table.quota,
        reputation=officer.reputation,
        suspicion=officer.suspicion,
        multiplier_tenths=officer.multiplier_tenths,
        links=desk.links,
        citizens=tuple([_stranger(desk, edition, card) for card in table.citizens.open]),
        citizen_deck=len(table.citizens.deck),
        materials=tuple([material_card(edition, card) for card in table.materials.open]),
        material_deck=len(table.materials.deck),
        slots=tuple([_slot(desk, edition, index, april) for index in range(len(table.slots))]),
        boosts=tuple([dice_card(edition, held.card, held.resting) for held in officer.boosts]),
        result_cards=tuple([dice_card(edition, card) for card in officer.result_cards]),
        requisition=tuple([_for_sale(desk, edition, card) for card in table.requisition.open]),
        assignment=_assignment(desk, table.order) if table.order else None,
        assignments_left=len(table.assignments),
        action=_action(desk, edition, table.attempt) if table.attempt else None,
        cases=tuple([views.HandedOverView(c.citizen, c.kpi, c.value) for c in desk.cases]),
        discard=len(table.discard),
        terms=_terms(desk, edition),
        kit=_kit(desk),
        quota_met=desk.kpi >= table.quota,
        links_short=_links_short(desk),
        warrants=state.notebook.warrants,
        warrant_price=warrant_price(desk),
        folder=view_folder(desk),
        april=april,
        scrutiny=view_scrutiny(desk),
        visitors=view_visitors(desk, edition),
        memos=len(memos_sent(desk)),
    )


def _for_sale(desk: Desk, edition: Edition, card: str) -> views.DiceCard:
    return dice_card(edition, card)._replace(price=card_price(desk, card))


def _links_short(desk: Desk) -> int:
    """How many more links the report needs. A case of the Quarter needs none."""
    return 0 if desk.summons else max(0, desk.tuning.career.links_wanted - desk.links)


def _stranger(desk: Desk, edition: Edition, citizen: str) -> views.CitizenCard:
    if desk.summons is None and desk.state.kit is None:
        return citizen_card(edition, citizen)
    person = desk.newcomer(citizen)
    return citizen_card(edition, citizen, person.fear, person.resistance)


def _kit(desk: Desk) -> views.ConditionView | None:
    if desk.state.kit is None:
        return None
    kit = desk.scenario.kits()[desk.state.kit]
    return views.ConditionView("kit", desk.state.kit, kit.name, kit.rule)


def _terms(desk: Desk, edition: Edition) -> views.TermsView | None:
    if desk.summons is None:
        return None
    from minterm.gameplay.quarter.terms import view_terms  # the Desk starts without it

    return view_terms(desk, edition)


def view_piece(edition: Edition, piece: Piece) -> views.PieceView:
    material = material_card(edition, piece.material)
    return views.PieceView(
        material, piece.provenance.value, piece.secured, piece.protest_upheld, piece.falsified
    )


def _slot(desk: Desk, edition: Edition, index: int, april: tuple[str, ...]) -> views.SlotView:
    slot = desk.table.slots[index]
    if slot.material:
        return views.LooseView(material_card(edition, slot.material))
    if slot.citizen is None:
        return None
    person, waiting = desk.city.met[slot.citizen], versions_to_put(desk, slot.citizen)
    card = citizen_card(edition, slot.citizen, person.fear, person.resistance)
    file = [view_piece(edition, piece) for piece in slot.file]
    if summons := desk.summons:
        card = card._replace(alibi=alibi_of(desk, slot.citizen))
        file = [each._replace(any_article=each.material.id in summons.reworded) for each in file]
    return views.CaseView(
        card,
        tuple(file),
        papers_missing(desk, index),
        file_value(desk, index),
        kpi_on_papers(desk, index),
        person.searched,
        tuple(person.links),
        person.links_exhausted,
        person.pressure,
        person.question is not None,
        person.guess.value if person.guess else None,
        is_stubborn(desk, slot.citizen),
        is_public_protest(is_prominent(desk.scenario.cast[slot.citizen]), slot.file),
        str(desk.scenario.cast[slot.citizen].lines.statement),
        tuple(waiting),
        slot.citizen in april,
        bool(waiting) and would_put_down_for_april(desk, slot.citizen),
    )


def _assignment(desk: Desk, order: Order) -> views.AssignmentView:
    card = desk.scenario.assignments[order.assignment]
    return views.AssignmentView(
        order.assignment,
        card.name,
        card.goal,
        card.memo,
        card.task.value,
        card.kind.value if card.kind else None,
        card.provenance.value if card.provenance else None,
        card.value,
        card.count,
        order.progress,
        is_met(desk, order),
    )


def _action(desk: Desk, edition: Edition, attempt: Attempt) -> views.ActionView:
    needs = needs_of(desk, attempt)
    negative = None if needs.guarded else needs.negative
    return views.ActionView(
        action=attempt.action.value,
        stage=attempt.stage.value,
        slot=attempt.slot,
        piece=attempt.piece,
        needs=views.NeedsView(needs.pairs, needs.threshold, needs.face, negative),
        boosts=tuple(attempt.boosts),
        stake=_stake(attempt.stake) if attempt.stake else None,
        suggested_stake=_stake(suggested_stake(desk)) if attempt.action is Action.LINK else None,
        dice=attempt.dice,
        outcome=needs.judge(attempt.dice).value if attempt.dice else None,
        decision=_decision(desk, attempt.citizen) if attempt.stage is Stage.DECISION else None,
    )


def _stake(stake: Stake) -> views.StakeView:
    return views.StakeView(stake.pair, stake.number, stake.cards)


def _decision(desk: Desk, citizen: str) -> views.DecisionView:
    kind, line = waiting_line(desk, citizen)
    if deal := deal_on_offer(desk, citizen):
        gives_name = name_on_offer(desk, citizen, deal) is not None
        return views.DecisionView(kind, line, deal.reputation, deal.suspicion, gives_name)
    return views.DecisionView(kind, line)
