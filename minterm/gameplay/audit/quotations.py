"""A person's words in the audit, each after a line that says what drew them."""

from collections.abc import Iterator
from itertools import islice

from minterm.gameplay.audit.writer import AuditWriter
from minterm.gameplay.desk.lines import is_own, line_of
from minterm.gameplay.document import Paragraph
from minterm.rules import history
from minterm.rules.desk.speech import Own

_TOLD_ELSEWHERE = (Own.APPEAL, Own.OFFER, Own.REFUSED)
# Play makes chains of a few. An edited save could chain its whole history.
_MOST_CAUSES = 50


def last_words(writer: AuditWriter, citizen: str, count: int) -> Iterator[Paragraph]:
    said = [
        event
        for _, event in writer.events_about[citizen]
        if isinstance(event, history.Said)
        and is_own(event)
        and event.occasion not in _TOLD_ELSEWHERE
    ]
    for line in said[-count:]:
        yield from quotation(writer, line)


def quotation(writer: AuditWriter, said: history.Said) -> tuple[Paragraph, Paragraph]:
    fields, key = {"action": "", "material": ""}, said.occasion
    for event in islice(_causes(writer, said), _MOST_CAUSES):
        if event.is_firing:  # what lies behind it is another deed
            key = f"fired.{key}" if key in (Own.SEARCH, Own.CONTACT) else key
            break
        if isinstance(event, history.Prepared | history.Resolved):
            fields["action"] = writer.say(f"said.action.{event.action}")
        elif isinstance(event, history.Attached | history.Found | history.Secured):
            fields["material"] = writer.play.scenario.material(event.material).name
    contact = said.about and writer.edition.name(said.about)
    occasion = writer.say(f"said.{key}", contact=contact, **fields)
    return (
        Paragraph(occasion, tone="aside"),
        Paragraph(line_of(writer.edition, said), tone="quote"),
    )


def _causes(writer: AuditWriter, event: history.Event) -> Iterator[history.Event]:
    """What brought an event about, and what brought that about, back to the decision."""
    events, cause = writer.play.state.history, event.cause
    # A cause comes before its effect. Holding to that ends the walk even in an edited save.
    before = len(events)
    while cause is not None and 0 <= cause < before:
        yield events[cause]
        before, cause = cause, events[cause].cause
