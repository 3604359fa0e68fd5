"""Visitors, memos and scrutiny as the officer sees them."""

from functools import lru_cache
from typing import NamedTuple

from minterm.gameplay.desk.views import AnswerView, ScrutinyView, VisitorView
from minterm.gameplay.edition import Edition
from minterm.gameplay.figures import signed
from minterm.rules.commands import Play
from minterm.rules.desk.scrutiny import begins_at, burning_threshold, next_step, steps_reached
from minterm.rules.desk.standing import brings_arrest
from minterm.rules.history import Event, Memo, Received, ScrutinyAhead, ScrutinyChanged, Visited
from minterm.rules.town.memos import memos_sent
from minterm.rules.town.visitors import waiting
from minterm.rules.town.written import SUSPICION_ASKED, Answer


class MemoView(NamedTuple):
    id: str
    citizen: str
    text: str
    signed: bool


def naming(edition: Edition, text: str, citizen: str) -> str:
    """The text of a visitor or a memo, about the person who set it off."""
    name, surname = edition.name(citizen), edition.surname(citizen)
    return text.replace("{name}", name).replace("{surname}", surname)


def town_text(edition: Edition, event: Event) -> str | None:
    """The sentence for an event, if it is one of the town's."""
    words, visitors = edition.words, edition.scenario.visitors
    match event:
        case Memo(signed=is_signed):
            key = "events.memo.signed" if is_signed else "events.memo.unsigned"
            return words(key, memo=view_memo(edition, event).text)
        case Visited(id):
            return words("events.visited", name=visitors()[id].name, about=visitors()[id].about)
        case Received(id, answer):
            visitor = visitors()[id]
            return words("events.received", name=visitor.name, reply=visitor.answers[answer].reply)
        case ScrutinyChanged(step, began):
            return words(f"events.scrutiny_changed.{step}.{'began' if began else 'ended'}")
        case ScrutinyAhead(step, at):
            return _ahead(edition, step, at)
    return None


def _ahead(edition: Edition, step: str, at: int) -> str:
    cost = edition.words("town.suspicion_costs", points=edition.scenario.tuning.career.suspicion)
    return f"{edition.words(f'events.scrutiny_ahead.{step}', at=at)} {cost}"


def view_scrutiny(play: Play) -> ScrutinyView:
    ahead = next_step(play)
    at = begins_at(play, ahead) if ahead else None
    return ScrutinyView(steps_reached(play), ahead, at, burning_threshold(play))


def view_memo(edition: Edition, memo: Memo) -> MemoView:
    text = naming(edition, edition.scenario.correspondence().memos[memo.id].text, memo.citizen)
    return MemoView(memo.id, memo.citizen, text, memo.signed)


def view_memos(play: Play, edition: Edition) -> tuple[MemoView, ...]:
    return tuple([view_memo(edition, memo) for memo in memos_sent(play)])


def view_visitors(play: Play, edition: Edition) -> tuple[VisitorView, ...]:
    suspicion = play.officer.suspicion
    arresting = tuple([n for n in SUSPICION_ASKED if brings_arrest(play, suspicion + n)])
    return tuple([_visitor(edition, v.visitor, v.citizen, arresting) for v in waiting(play)])


@lru_cache(64)
def _visitor(edition: Edition, id: str, citizen: str, arresting: tuple[int, ...]) -> VisitorView:
    """`arresting` are the amounts of suspicion that would now end a campaign."""
    written = edition.scenario.visitors()[id]
    answers = tuple(
        _answer(edition, key, answer, answer.suspicion in arresting)
        for key, answer in written.answers.items()
    )
    text = naming(edition, written.text, citizen)
    return VisitorView(id, written.name, written.about, citizen, text, answers)


def _answer(edition: Edition, id: str, answer: Answer, arrests: bool) -> AnswerView:
    words = edition.words
    amounts = {"reputation": answer.reputation, "suspicion": answer.suspicion}
    terms = [words(f"town.terms.{name}", amount=signed(n)) for name, n in amounts.items() if n]
    terms += [words("town.terms.arrest")] if arrests else []
    stated = words("terms.comma").join(terms) or words("town.terms.free")
    text = words("town.answer", label=answer.label, terms=stated)
    return AnswerView(id, text, answer.reputation, answer.suspicion, arrests)
