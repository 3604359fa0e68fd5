"""What came of each visitor, and of Stroyev. A game that had neither has no such pages."""

from collections.abc import Iterator

from minterm.gameplay.audit.writer import AuditWriter
from minterm.gameplay.desk.town import naming, view_memos
from minterm.gameplay.document import Consequence, Entry, Page, Paragraph
from minterm.rules.audit.aftermath import Cause
from minterm.rules.audit.verdict import Verdict
from minterm.rules.history import Visited
from minterm.rules.town.story import story_end
from minterm.rules.town.visitors import visits


def town_pages(writer: AuditWriter, verdict: Verdict) -> Iterator[Page]:
    words = writer.edition.words
    if came := visits(writer.play):
        entries = tuple(_visit(writer, visit, answer) for visit, answer in came)
        yield Page("visitors", words("town.audit.visitors"), entries)
    if end := story_end(writer.play, verdict):
        memos = (Paragraph(m.text, tone="quote") for m in view_memos(writer.play, writer.edition))
        fate = Consequence(end.text, Cause.INDIRECT.value, writer.say("because", acts=end.because))
        entries = (
            Entry(words("town.audit.memos"), tuple(memos)),
            Entry(words("town.audit.afterwards"), (fate,)),
        )
        yield Page("stroyev", words("town.audit.stroyev"), entries)


def town_in_brief(writer: AuditWriter, verdict: Verdict) -> Iterator[Entry]:
    """For the short ending. None of it is a secret of any citizen's."""
    words, written = writer.edition.words, writer.play.scenario.visitors
    told = [
        Paragraph(
            outcome_of(writer, visit, answer).text, words.sentence(written()[visit.visitor].name)
        )
        for visit, answer in visits(writer.play)
    ]
    if told:
        yield Entry(words("town.audit.visitors"), tuple(told))
    if end := story_end(writer.play, verdict):
        yield Entry(words("town.audit.stroyev"), (Paragraph(end.text),))


def outcome_of(writer: AuditWriter, visit: Visited, answer: str | None) -> Consequence:
    """An answer is the officer's direct doing. Without one, the deed that brought them is."""
    edition, written = writer.edition, writer.play.scenario.visitors()[visit.visitor]
    citizen = edition.name(visit.citizen)
    acts = [edition.words(f"town.deed.{written.deed}", citizen=citizen)]
    if answer is None:
        text, cause = written.ignored, Cause.INDIRECT
        acts.append(edition.words("town.audit.left_waiting"))
    else:
        text, cause = written.answers[answer].outcome, Cause.DIRECT
        acts.append(edition.words("town.audit.answered", label=written.answers[answer].label))
    because = writer.say("because", acts=edition.words.series(acts))
    return Consequence(naming(edition, text, visit.citizen), cause.value, because)


def _visit(writer: AuditWriter, visit: Visited, answer: str | None) -> Entry:
    written = writer.play.scenario.visitors()[visit.visitor]
    said = Paragraph(naming(writer.edition, written.text, visit.citizen), tone="quote")
    return Entry(written.name, (said, outcome_of(writer, visit, answer)), written.about)
