"""Finds the words for a line that the rules have chosen."""

from collections.abc import Sequence

from minterm.gameplay.edition import Edition
from minterm.rules.desk.answers import deal_on_offer
from minterm.rules.desk.play import Desk
from minterm.rules.desk.speech import Own, Shared, times_heard
from minterm.rules.history import Said
from minterm.rules.people import Citizen

SILENCE = "…"
_OWN = frozenset(Own)


def is_own(said: Said) -> bool:
    return said.occasion in _OWN


def line_of(edition: Edition, said: Said) -> str:
    citizen = edition.scenario.cast[said.citizen]
    if is_own(said):
        # A writer may have cut a line that an older save remembers.
        lines = _own_lines(citizen, Own(said.occasion), said.about) or (SILENCE,)
        return str(lines[said.nth % len(lines)])
    occasion = Shared(said.occasion)
    stock: list[str] = edition.words.entry(f"voices.{citizen.temperament}.{occasion.name.lower()}")
    if occasion is Shared.FAILING:
        return stock[min(said.nth, len(stock) - 1)]
    return stock[said.nth % len(stock)]


def waiting_line(desk: Desk, citizen: str) -> tuple[str, str]:
    """The kind of question that the citizen is waiting to have answered, and its words."""
    if deal := deal_on_offer(desk, citizen):
        return "deal", deal.offers[(times_heard(desk, citizen, Own.OFFER) - 1) % len(deal.offers)]
    appeal = desk.scenario.cast[citizen].appeal
    return (appeal.kind.value, appeal.line) if appeal else ("plea", SILENCE)


def _own_lines(citizen: Citizen, occasion: Own, about: str | None) -> Sequence[str]:
    if occasion is Own.CONTACT:
        return [contact.line for contact in citizen.contacts if contact.id == about]
    if occasion is Own.APPEAL:
        return [citizen.appeal.line] if citizen.appeal else []
    if occasion is Own.OFFER:
        return citizen.deal.offers if citizen.deal else []
    source = citizen.deal if occasion in (Own.ACCEPTED, Own.REFUSED) else citizen.lines
    written: str | Sequence[str] = getattr(source, occasion, ())
    return [written] if isinstance(written, str) else written
