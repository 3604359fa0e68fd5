"""A line of advice on what might be done now."""

from minterm.gameplay.desk.views import ActionView, CaseView, CitizenCard, MaterialCard
from minterm.ui.shared.desk import prompts
from minterm.ui.shared.desk.articles import articles_in
from minterm.ui.shared.desk.describe import card_at
from minterm.ui.shared.desk.model import DeskModel
from minterm.ui.shared.desk.spots import MARKET, Spot, Zone


def advice(model: DeskModel) -> str:
    say, view, card = model.say, model.view, card_at(model, model.cursor)
    if view.action:
        return _during(model, view.action)
    if model.holding and model.holding.source is not None:
        own = prompts.is_own_find(model, model.holding.source, model.cursor.place)
        name = card.citizen.name if isinstance(card, CaseView) else None
        held = card_at(model, Spot(Zone.SLOT, model.holding.source))
        key = f"advice.holding.attach_{'own' if own else 'false'}"
        return say(key, citizen=name, material=getattr(held, "name", "")) if name else ""
    if model.holding:
        return say(f"advice.holding.{model.holding.verb}")
    if model.testifying and not (view.terms and view.terms.links_owed):
        if view.terms and view.terms.versions_left:
            return _about_the_docket(model)
        return say("advice.reading" if model.is_reading else "advice.statement")
    if view.assignment and view.assignment.met:
        return say("advice.assignment_met")
    is_at_work = isinstance(card, CaseView) and card.missing and (card.file or card.versions_to_put)
    if view.terms and (staying := view.terms.staying) and not is_at_work:
        key = "case.staying.last" if staying.arrests else "case.staying.advice"
        return say(key, **staying._asdict())
    if view.terms and view.terms.links_owed and isinstance(card, CaseView):
        return say("case.link_first")
    is_unsolved = view.terms and view.terms.versions_left
    if isinstance(card, CaseView):
        step = _next_step(model, card)
        if is_unsolved and step in ("search", "attach"):
            return _about_the_docket(model)
        return say(f"advice.case.{step}", count=card.missing, kpi=card.kpi)
    if is_unsolved and isinstance(card, CitizenCard):
        return _about_the_docket(model)
    if view.quota_met:
        return say("advice.links_short" if view.links_short else "advice.plan_met")
    if isinstance(card, CitizenCard):
        return say("advice.stranger", count=card.alibi)
    if isinstance(card, MaterialCard):
        if (articles := articles_in(view.terms)) and card.article in articles.wanted:
            return say(
                "case.advice.wanted_tray" if model.cursor in MARKET else "case.advice.wanted"
            )
        return say("advice.tray" if model.cursor in MARKET else "advice.loose")
    return say("advice.look" if any(view.slots) else "advice.begin")


def _about_the_docket(model: DeskModel) -> str:
    return model.say("case.docket.call" if model.view.citizens else "case.docket.pin")


def _next_step(model: DeskModel, case: CaseView) -> str:
    attachable = model.offers("attach", slot=model.cursor.place)
    if case.awaits_answer:
        return "waiting"
    if case.versions_to_put:
        return "confront"
    if not case.missing:
        return "ready"
    if not all(piece.secured for piece in case.file):
        return "stitch"
    if any(prompts.is_own_find(model, **offer.args) for offer in attachable):
        return "attach_own"
    if not case.searched and not case.file:
        return "search"
    return "attach" if attachable else "forge" if case.searched else "search"


def _during(model: DeskModel, action: ActionView) -> str:
    if action.stage == "rolled":
        return model.say("advice.rolled" if model.offers("result_card") else "advice.accept")
    case = model.case(action.slot)
    if action.action == "confess":
        return ""  # the question over the table says it all
    if case.stubborn:
        return model.say("advice.stubborn")
    if action.action == "link" and case.links_exhausted:
        return model.say("events.no_contacts", citizen=case.citizen.name)
    return model.say(f"advice.prepared.{action.action}")
