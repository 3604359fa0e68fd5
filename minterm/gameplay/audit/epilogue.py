"""Puts the verdict and the eight pages of the epilogue in order."""

from minterm.gameplay.audit import losses, people
from minterm.gameplay.audit.chronicler import Chronicler
from minterm.gameplay.audit.networks import networks_page
from minterm.gameplay.audit.totals import totals_page
from minterm.gameplay.audit.verdict import career_page
from minterm.gameplay.document import Audit, Block, Entry, Page, Paragraph
from minterm.gameplay.edition import Edition
from minterm.rules.audit.aftermath import INDEPENDENT, Cause
from minterm.rules.audit.verdict import Verdict
from minterm.rules.desk.play import Desk


def write_audit(desk: Desk, edition: Edition, verdict: Verdict) -> Audit:
    chronicler = Chronicler(desk, edition)
    page = career_page(chronicler, verdict)
    return Audit(verdict.score, verdict.fate.value, page, epilogue(chronicler, verdict))


def epilogue(chronicler: Chronicler, verdict: Verdict) -> tuple[Page, ...]:
    return (
        _night_page(chronicler),
        people.handed_over_page(chronicler),
        people.let_go_page(chronicler),
        losses.deaths_page(chronicler),
        losses.families_page(chronicler),
        networks_page(chronicler),
        people.never_met_page(chronicler),
        totals_page(chronicler, verdict),
    )


def _night_page(chronicler: Chronicler) -> Page:
    words = chronicler.edition.words
    blocks: tuple[Block, ...] = (
        Paragraph(words("night.opening")),
        *(Paragraph(hour["text"], hour["hour"]) for hour in words.entry("night.hours")),
        chronicler.consequence(words("night.closing"), INDEPENDENT),
    )
    marks = (
        Paragraph(chronicler.say(f"key.{cause}"), words.sentence(words(f"terms.cause.{cause}")))
        for cause in Cause
    )
    key = Entry(chronicler.say("key.title"), (Paragraph(chronicler.say("key.opening")), *marks))
    return chronicler.page("night", [Entry(words("night.date"), blocks), key])
