"""The ministry's page: the sum line by line, and the officer's fate."""

from minterm.gameplay.audit.chronicler import Chronicler
from minterm.gameplay.document import Entry, Figures, Page, Paragraph
from minterm.gameplay.figures import score_text, signed
from minterm.rules.audit.verdict import Fate, Report, Scale, Term, Verdict


def career_page(chronicler: Chronicler, verdict: Verdict) -> Page:
    say, stamp = chronicler.say, chronicler.edition.words(f"terms.fate.{verdict.fate}")
    total = sum_of(chronicler, verdict.reports[0], say("career.total"))
    entries = (
        Entry(say("career.sum"), (total, scale_of(chronicler, verdict.scale)), stamp=stamp),
        verdict_entry(chronicler, verdict),
    )
    return chronicler.page("career", entries)


def sum_of(chronicler: Chronicler, report: Report, total: str) -> Figures:
    rows = tuple(
        (_term(chronicler, term, again=term in report.terms[:place]), signed(term.points))
        for place, term in enumerate(report.terms)
    )
    return Figures((), rows, (total, score_text(report.score)))


def scale_of(chronicler: Chronicler, scale: Scale) -> Paragraph:
    levels = {fate.value: score_text(getattr(scale, fate, 0)) for fate in Fate}
    text = chronicler.say("career.scale", suspicion=scale.suspicion, **levels)
    return Paragraph(text, tone="aside")


def verdict_entry(chronicler: Chronicler, verdict: Verdict) -> Entry:
    words, officer = chronicler.edition.words, chronicler.play.officer
    plan = "refused" if officer.kpi == 0 else "short" if officer.kpi < verdict.plan else "met"
    watched = officer.suspicion >= verdict.scale.suspicion
    refuser = plan == "refused" and verdict.fate is Fate.DETAINED
    fate = "watched" if watched else "refuser" if refuser else verdict.fate
    blocks = (
        Paragraph(words(f"superiors.report.{plan}")),
        *map(Paragraph, words.entry(f"superiors.fate.{fate}")),
    )
    stamp = words(f"terms.fate.{verdict.fate}")
    return Entry(chronicler.say("career.verdict"), blocks, stamp=stamp)


def _term(chronicler: Chronicler, term: Term, again: bool) -> str:
    return chronicler.say(
        f"career.term.{'case_again' if again else term.name}",
        citizen=term.citizen and chronicler.edition.name(term.citizen),
        count=term.count,
        multiplier=chronicler.edition.words.tenths(term.count),
    )
