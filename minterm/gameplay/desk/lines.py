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
# The field of a contact that holds each line.
_OF_A_CONTACT = {
    Own.CONTACT: "line",
    Own.CONTACT_JAILED: "jailed",
    Own.CONTACT_RELEASED: "released",
    Own.CONTACT_WARNED: "warned",
}


def is_own(said: Said) -> bool:
    return said.occasion in _OWN


def is_reaction(said: Said) -> bool:
    """Whether it was said unasked: on being named, or of what became of a contact."""
    is_about_another = said.about is not None and said.occasion != Own.CONTACT
    return is_about_another or said.occasion in (Own.NAMED, Shared.NAMED)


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
    name = edition.name(said.about) if said.about else SILENCE
    return stock[said.nth % len(stock)].format(name=name)


def waiting_line(desk: Desk, citizen: str) -> tuple[str, str]:
    """The kind of question that the citizen is waiting to have answered, and its words."""
    if deal := deal_on_offer(desk, citizen):
        return "deal", deal.offers[(times_heard(desk, citizen, Own.OFFER) - 1) % len(deal.offers)]
    appeal = desk.scenario.cast[citizen].appeal
    return (appeal.kind.value, appeal.line) if appeal else ("plea", SILENCE)


def _own_lines(citizen: Citizen, occasion: Own, about: str | None) -> Sequence[str]:
    if field := _OF_A_CONTACT.get(occasion):
        lines = (getattr(contact, field) for contact in citizen.contacts if contact.id == about)
        return [line for line in lines if line]
    if occasion is Own.APPEAL:
        return [citizen.appeal.line] if citizen.appeal else []
    if occasion is Own.OFFER:
        return citizen.deal.offers if citizen.deal else []
    source = citizen.deal if occasion in (Own.ACCEPTED, Own.REFUSED) else citizen.lines
    written: str | Sequence[str] = getattr(source, occasion, None) or ()
    return [written] if isinstance(written, str) else written
