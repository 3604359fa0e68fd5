"""The ministry's page: the sum line by line, and the officer's fate."""

from minterm.gameplay.audit.writer import AuditWriter
from minterm.gameplay.document import Entry, Figures, Page, Paragraph
from minterm.gameplay.figures import score_text, signed
from minterm.rules.audit.verdict import Fate, Report, Scale, Term, Verdict


def career_page(writer: AuditWriter, verdict: Verdict) -> Page:
    say, stamp = writer.say, writer.edition.words(f"terms.fate.{verdict.fate}")
    total = sum_of(writer, verdict.reports[0], say("career.total"))
    entries = (
        Entry(say("career.sum"), (total, scale_of(writer, verdict.scale)), stamp=stamp),
        verdict_entry(writer, verdict),
    )
    return writer.page("career", entries)


def sum_of(writer: AuditWriter, report: Report, total: str) -> Figures:
    rows = tuple(
        (_term(writer, term, again=term in report.terms[:place]), signed(term.points))
        for place, term in enumerate(report.terms)
    )
    return Figures((), rows, (total, score_text(report.score)))


def scale_of(writer: AuditWriter, scale: Scale) -> Paragraph:
    levels = {fate.value: score_text(getattr(scale, fate, 0)) for fate in Fate}
    text = writer.say("career.scale", suspicion=scale.suspicion, **levels)
    return Paragraph(text, tone="aside")


def verdict_entry(writer: AuditWriter, verdict: Verdict) -> Entry:
    words, officer = writer.edition.words, writer.play.officer
    plan = "refused" if officer.kpi == 0 else "short" if officer.kpi < verdict.plan else "met"
    watched = officer.suspicion >= verdict.scale.suspicion
    refuser = plan == "refused" and verdict.fate is Fate.DETAINED
    fate = "watched" if watched else "refuser" if refuser else verdict.fate
    blocks = (
        Paragraph(words(f"superiors.report.{plan}")),
        *map(Paragraph, words.entry(f"superiors.fate.{fate}")),
    )
    stamp = words(f"terms.fate.{verdict.fate}")
    return Entry(writer.say("career.verdict"), blocks, stamp=stamp)


def _term(writer: AuditWriter, term: Term, again: bool) -> str:
    name: str = "case_again" if again else term.name
    # In a campaign, one sent past a quota need not be the lesser, and merits raise the multiplier.
    if name in ("uncounted", "multiplier") and writer.play.state.campaign:
        name += "_in_an_act"
    return writer.say(
        f"career.term.{name}",
        citizen=term.citizen and writer.edition.name(term.citizen),
        count=term.count,
        multiplier=writer.edition.words.tenths(term.count),
    )
