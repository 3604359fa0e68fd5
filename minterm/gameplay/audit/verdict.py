"""The ministry's page: the sum line by line, and the officer's fate."""

from minterm.gameplay.audit.chronicler import Chronicler
from minterm.gameplay.document import Entry, Figures, Page, Paragraph
from minterm.gameplay.figures import score_text, signed
from minterm.rules.audit.career import Career, Fate, Term


def career_page(chronicler: Chronicler, career: Career, quota: int) -> Page:
    say, stamp = chronicler.say, chronicler.edition.words(f"terms.fate.{career.fate}")
    blocks = sum_of(chronicler, career, say("career.total")), scale(chronicler)
    entries = (
        Entry(say("career.sum"), blocks, stamp=stamp),
        verdict_entry(chronicler, career, quota),
    )
    return chronicler.page("career", entries)


def sum_of(chronicler: Chronicler, career: Career, total: str) -> Figures:
    rows = tuple(
        (_term(chronicler, term, again=term in career.terms[:place]), signed(term.points))
        for place, term in enumerate(career.terms)
    )
    return Figures((), rows, (total, score_text(career.score)))


def scale(chronicler: Chronicler) -> Paragraph:
    rates = chronicler.play.tuning.career
    levels = {fate.value: score_text(getattr(rates, fate, 0)) for fate in Fate}
    text = chronicler.say("career.scale", suspicion=rates.detained_suspicion, **levels)
    return Paragraph(text, tone="aside")


def verdict_entry(chronicler: Chronicler, career: Career, quota: int) -> Entry:
    words, officer = chronicler.edition.words, chronicler.play.officer
    plan = "refused" if officer.kpi == 0 else "short" if officer.kpi < quota else "met"
    watched = officer.suspicion >= chronicler.play.tuning.career.detained_suspicion
    fate = "watched" if watched else "refuser" if _refuser(plan, career) else career.fate
    verdict = (
        Paragraph(words(f"superiors.report.{plan}")),
        *map(Paragraph, words.entry(f"superiors.fate.{fate}")),
    )
    return Entry(
        chronicler.say("career.verdict"), verdict, stamp=words(f"terms.fate.{career.fate}")
    )


def _refuser(plan: str, career: Career) -> bool:
    return plan == "refused" and career.fate is Fate.DETAINED


def _term(chronicler: Chronicler, term: Term, again: bool) -> str:
    return chronicler.say(
        f"career.term.{'case_again' if again else term.name}",
        citizen=term.citizen and chronicler.edition.name(term.citizen),
        count=term.count,
        multiplier=chronicler.edition.words.tenths(term.count),
    )
