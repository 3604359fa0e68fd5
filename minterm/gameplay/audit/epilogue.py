"""Puts the verdict and the pages of the epilogue in order."""

from minterm.gameplay.audit import losses, mystery, people
from minterm.gameplay.audit.networks import networks_page
from minterm.gameplay.audit.short_ending import write_short_ending
from minterm.gameplay.audit.totals import totals_page
from minterm.gameplay.audit.town import town_pages
from minterm.gameplay.audit.verdict import career_page
from minterm.gameplay.audit.writer import AuditWriter
from minterm.gameplay.document import Audit, Block, Entry, Page, Paragraph, ShortEnding
from minterm.gameplay.edition import Edition
from minterm.gameplay.packs_note import naming_packs
from minterm.rules.audit.aftermath import INDEPENDENT, Cause
from minterm.rules.audit.verdict import Verdict
from minterm.rules.desk.play import Desk


def write_audit(desk: Desk, edition: Edition, verdict: Verdict) -> Audit:
    writer = AuditWriter(desk, edition)
    page = naming_packs(career_page(writer, verdict), desk.state, edition.words)
    return Audit(verdict.score, verdict.fate.value, page, epilogue(writer, verdict))


def write_ending(desk: Desk, edition: Edition, verdict: Verdict) -> ShortEnding:
    writer = AuditWriter(desk, edition)
    return write_short_ending(writer, verdict, career_page(writer, verdict))


def epilogue(writer: AuditWriter, verdict: Verdict) -> tuple[Page, ...]:
    return (
        _night_page(writer),
        people.handed_over_page(writer),
        people.let_go_page(writer),
        losses.deaths_page(writer),
        losses.families_page(writer),
        networks_page(writer),
        people.never_met_page(writer),
        totals_page(writer, verdict),
        # Last, so that the others keep their digits whether or not a game has these.
        *town_pages(writer, verdict),
    )


def _night_page(writer: AuditWriter) -> Page:
    words = writer.edition.words
    blocks: tuple[Block, ...] = (
        Paragraph(words("night.opening")),
        *(Paragraph(hour["text"], hour["hour"]) for hour in words.entry("night.hours")),
        writer.consequence(words("night.closing"), INDEPENDENT),
    )
    marks = (
        Paragraph(writer.say(f"key.{cause}"), words.sentence(words(f"terms.cause.{cause}")))
        for cause in Cause
    )
    key = Entry(writer.say("key.title"), (Paragraph(writer.say("key.opening")), *marks))
    night = Entry(words("night.date"), blocks)
    return writer.page("night", [night, key, *mystery.questions(writer), *mystery.exhibits(writer)])
