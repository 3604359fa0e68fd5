"""The sheets that ask the player something. What cannot be undone asks first, by name."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from minterm.gameplay.desk.views import CaseView, DecisionView, ForesightView, LooseView, TermsView
from minterm.gameplay.figures import score_text
from minterm.gameplay.game import Offer
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.desk import callers, case_sheets, case_terms, foresight
from minterm.ui.shared.desk.coach import Stage
from minterm.ui.shared.desk.model import DeskModel, Lookup, Option, Prompt
from minterm.ui.shared.remedies import down_for_april


def ask(
    model: DeskModel,
    title: str,
    text: Iterable[str],
    options: Iterable[Option],
    citizen: str | None = None,
    *,
    quote: str = "",
    wary: bool = False,
) -> None:
    """A `wary` sheet opens with the cursor on leaving things as they are."""
    choices = (*options, Option(model.say("prompts.cancel"), lambda: None))
    chosen = len(choices) - 1 if wary else 0
    model.prompt = Prompt(title, tuple(filter(None, text)), choices, citizen, quote, chosen)


def option(model: DeskModel, offer: Offer, then: Callable[..., object] | None = None) -> Option:
    return Option(model.game.label(offer), partial(then or model.send, offer.verb, **offer.args))


def confirm(
    model: DeskModel, title: str, text: Iterable[str], move: Option, citizen: str | None = None
) -> None:
    model.confirm(Confirmation(title, tuple(text), move.label, move.choose, citizen))


def brief(model: DeskModel, is_coached: bool) -> None:
    say = model.say
    if model.view.terms:
        case_sheets.open_the_case(model, model.view.terms)
        return
    links = say("superiors.brief.links", count=model.view.links_short)
    text = tuple(filter(None, (say("superiors.brief.text"), links, _last_word(model, is_coached))))
    guided = model.game.guided() if is_coached else None
    folder = Lookup("folder", guided.exhibit if guided else None)
    options = (
        Option(say("prompts.open_folder"), partial(model.look_up, folder)),
        Option(say("prompts.begin"), lambda: None),
    )
    model.prompt = Prompt(say("superiors.brief.title"), text, options)


def _last_word(model: DeskModel, is_coached: bool) -> str:
    if kit := model.view.kit:
        return model.say("case.terms.line", name=kit.name, rule=kit.rule)
    if is_coached:
        return model.say("lessons.brief.guided" if model.game.guided() else "lessons.brief.general")
    return model.say("superiors.brief.method")


def confirm_release(model: DeskModel, slot: int) -> None:
    if not model.allows("release", slot=slot):
        return
    say, card = model.say, model.slot(slot)
    release = option(model, model.offers("release", slot=slot)[0])
    if isinstance(card, LooseView):
        title = say("prompts.shelve.title", material=card.material.name)
        confirm(model, title, [say("prompts.shelve.text")], release)
        return
    case = model.case(slot)
    text = (
        say("prompts.release.waiting", count=len(case.versions_to_put)),
        say("prompts.release.text", count=len(case.file)),
        case_terms.joined(
            say("prompts.release.noticed") if model.game.release_is_noticed(slot) else "",
            foresight.sure_to_follow(model, model.game.foresee("release", slot)),
            say("prompts.release.pressed") if case.pressure else "",
        ),
        say("april.if_let_go") if case.april else "",
    )
    title = say("prompts.release.title", citizen=case.citizen.name)
    confirm(model, title, text, release, case.citizen.id)


def _step_at_risk(model: DeskModel, suspicion: int) -> str:
    """The next step of scrutiny, if so much more suspicion would bring it."""
    view = model.view
    is_near = suspicion and view.suspicion + suspicion >= (view.scrutiny.at or 0)
    return callers.ahead(model.say, view.scrutiny) if is_near else ""


def risks_of_jailing(model: DeskModel, case: CaseView, seen: ForesightView | None) -> str:
    """The same whether they are handed over or sign a confession."""
    falsified = sum(piece.falsified for piece in case.file)
    each = 1 + model.say.figure("terms_noticed")
    sure, worst = seen.suspicion - model.view.suspicion if seen else 0, falsified * each
    is_near = seen and not seen.arrests and model.game.would_be_arrested_at(sure + worst)
    risks = (
        case_terms.staying(model.say, model.view),
        model.say("prompts.hand_over.review", count=falsified, each=each),
        model.say("prompts.hand_over.grave") if model.view.terms and falsified > 1 else "",
        model.say("case.foresight.may_arrest") if is_near else _step_at_risk(model, worst),
        model.say("prompts.hand_over.protest") if case.public_failure else "",
    )
    return " ".join(filter(None, risks))


def confirm_hand_over(model: DeskModel, slot: int) -> None:
    if not model.allows("hand_over", slot=slot):
        return
    say, case = model.say, model.case(slot)
    seen = model.game.foresee("hand_over", slot)
    text = (
        say("prompts.hand_over.text", count=case.kpi, value=seen.value if seen else case.value),
        foresight.sure_to_follow(model, seen),
        case_terms.joined(
            risks_of_jailing(model, case, seen),
            say("case.staying.counts") if model.view.terms and model.view.terms.staying else "",
        ),
    )
    title = say("prompts.hand_over.title", citizen=case.citizen.name)
    hand_over = option(model, model.offers("hand_over", slot=slot)[0])
    confirm(model, title, text, hand_over, case.citizen.id)


def confirm_attach(model: DeskModel, slot: int, source: int | None = None) -> None:
    """With no `source`, offer every loose material. Only a falsification is a grave move."""
    say, citizen = model.say, model.case(slot).citizen
    offers = [o for o in model.offers("attach", slot=slot) if source in (None, o.args["source"])]
    title = say("prompts.attach.title", citizen=citizen.name)
    text, warning = say("prompts.attach.text"), say("prompts.attach.warning")
    cost = (say("prompts.attach.prominent"),) if citizen.standing == "high" else ()
    finds, forgeries = [], []
    for offer in offers:
        card, own = model.slot(offer.args["source"]), is_own_find(model, **offer.args)
        assert isinstance(card, LooseView)
        key = "prompts.attach.own" if own else "prompts.attach.false"
        label = say(key, material=card.material.name, value=card.material.value)
        move = option(model, offer)._replace(label=label)
        if own:
            finds.append(move)
        else:
            asking = partial(confirm, model, title, (text, warning, *cost), move, citizen.id)
            forgeries.append(move._replace(choose=asking))
    if len(forgeries) == 1 and not finds:
        forgeries[0].choose()
    else:
        ask(model, title, (text, warning if forgeries else ""), finds + forgeries, citizen.id)


def is_own_find(model: DeskModel, source: int, slot: int) -> bool:
    card, case = model.slot(source), model.slot(slot)
    return (
        isinstance(card, LooseView)
        and isinstance(case, CaseView)
        and card.material.owner == case.citizen.id
    )


def decision(
    model: DeskModel, slot: int, question: DecisionView, stage: Stage | None = None
) -> None:
    """At a `stage` of the guided first case, the major has a word on the sheet."""
    say, citizen = model.say, model.case(slot).citizen
    terms: dict[str, Any] = {
        "reputation": case_terms.gain(say, question.reputation, model.view.reputation),
        "suspicion": question.suspicion,
        "held": model.view.suspicion,
    }
    text = []
    if question.kind == "deal":
        text = [say("prompts.deal.named" if question.gives_name else "prompts.deal.terms", **terms)]
        text += [say("april.if_let_go")] if model.case(slot).april else []
        text += filter(None, [_step_at_risk(model, question.suspicion)])
    verbs = ("go_on", "accept_deal", "release", "step_back")
    title = say(f"prompts.decision.{question.kind}", citizen=citizen.name)
    options = []
    for offer in (offer for verb in verbs for offer in model.offers(verb)):
        move = option(model, offer)
        if offer.verb == "release":
            move = move._replace(choose=partial(confirm_release, model, slot))
        elif offer.verb == "accept_deal":
            asking = say("prompts.deal.title", citizen=citizen.name)
            move = move._replace(choose=partial(confirm, model, asking, text, move, citizen.id))
        options.append(move)
    if stage:
        text = [*text, say("lessons.coach.on_a_sheet", said=stage.words(say)[1])]
    elif question.kind != "deal":  # a deal's terms leave no room for it
        text = [say("prompts.decision.interrupts")]
    # Nothing is chosen at first, so that a hurried Enter answers nothing.
    model.prompt = Prompt(title, tuple(text), tuple(options), citizen.id, question.line, None)


def assignment(model: DeskModel) -> None:
    say, order = model.say, model.view.assignment
    if model.view.terms:
        case_sheets.read_terms(model, model.view.terms)
        return
    if order is None:
        if model.allows("take_assignment"):
            ask_for_it = Option(say("offers.take_assignment"), partial(_take_assignment, model))
            left = say("prompts.assignment.next", count=model.view.assignments_left)
            ask(model, say("table.assignment.title"), [left], [ask_for_it], wary=True)
        return
    verbs = ("claim_reward", "file_assignment") if order.met else ("withdraw_assignment",)
    options = [
        Option(
            say(f"prompts.assignment.{verb}"),
            partial(model.send, verb),
            dimmed=not model.offers(verb),
        )
        for verb in verbs
    ]
    if model.offers("withdraw_assignment"):
        title, lost = say("prompts.withdraw.title"), [say("prompts.withdraw.text")]
        options = [options[0]._replace(choose=partial(confirm, model, title, lost, options[0]))]
    progress = say(
        "prompts.assignment.progress", goal=order.goal, done=order.progress, target=order.target
    )
    wants = say(f"prompts.assignment.{order.kind}") if order.kind and not order.met else ""
    text = (
        progress,
        wants,
        say("prompts.assignment.met" if order.met else "prompts.assignment.open"),
    )
    ask(model, order.name, text, options, quote=order.memo, wary=not order.met)


def _take_assignment(model: DeskModel) -> None:
    if model.send("take_assignment"):
        assignment(model)


def requisition(model: DeskModel) -> None:
    if model.view.terms:
        case_sheets.read_keepsakes(model, model.view.terms)
        return
    options = [
        Option(
            card.name,
            partial(model.send, "buy", index=index),
            card,
            not model.offers("buy", index=index),
        )
        for index, card in enumerate(model.view.requisition)
    ]
    warrant = model.say("prompts.warrant", price=model.view.warrant_price, held=model.view.warrants)
    can_buy = model.offers("buy_warrant")
    options.append(Option(warrant, partial(model.send, "buy_warrant"), dimmed=not can_buy))
    text = model.say("prompts.requisition", count=model.view.reputation)
    ask(model, model.say("table.requisition.title"), [text], options, wary=True)


def standing_on_paper(model: DeskModel) -> dict[str, object]:
    score, fate = model.game.forecast()
    return {"score": score_text(score), "fate": model.say(f"terms.fate.{fate}").lower()}


def _before_closing(model: DeskModel, terms: TermsView) -> tuple[str, ...]:
    if terms.staying is None:
        return (case_terms.on_walking_away(model.say, terms),)
    stay = case_terms.staying(model.say, model.view, "case.closing.or_stay")
    return case_terms.on_closing(model.say, terms), "" if terms.staying.arrests else stay


def _ready_to_hand_over(model: DeskModel) -> str:
    cases = (model.case(offer.args["slot"]) for offer in model.offers("hand_over"))
    ready = [model.short_name(case.citizen.id) for case in cases]
    names = model.edition.words.series(ready, "or")
    return model.say("prompts.submit.ready", count=len(ready), names=names)


def confirm_submit(model: DeskModel) -> None:
    say, view = model.say, model.view
    plan = "refused" if view.kpi == 0 else "met" if view.quota_met else "short"
    open_order = view.assignment is not None and not view.assignment.met
    blank = sum(question.citizen is None for question in model.game.questions())
    marks = (
        _before_closing(model, view.terms)
        if view.terms
        else (
            say("prompts.submit.assignment") if open_order else "",
            say("prompts.submit.links") if view.links_short else "",
            say("prompts.submit.forecast", suspicion=view.suspicion, **standing_on_paper(model)),
            say("prompts.submit.filed") if view.assignment and view.assignment.met else "",
            say("prompts.submit.questions", count=blank),
        )
    )
    so_far = say(f"prompts.submit.{plan}", kpi=view.kpi, quota=view.quota)
    text = case_terms.joined(so_far, _ready_to_hand_over(model)), *marks
    text += (down_for_april(model.game, say, "case" if view.terms else "report"),)
    if not model.allows("submit"):
        return
    if view.terms:
        text += (_sure_on_closing(model, view.terms),)
    confirm(model, say("prompts.submit.title"), text, option(model, model.offers("submit")[0]))


def _sure_on_closing(model: DeskModel, terms: TermsView) -> str:
    if not model.view.quota_met and terms.walking_away_arrests:
        return model.say("case.prompts.submit.arrest")
    seen, is_told = model.game.foresee("close"), model.view.quota_met and terms.missing_arrests
    sure = foresight.sure_to_follow(model, seen, arrest_told=is_told)
    return case_terms.joined(sure, foresight.complaints(model, seen))
