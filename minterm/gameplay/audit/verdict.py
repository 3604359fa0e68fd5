"""The ministry's page: the sum line by line, and the officer's fate."""

from minterm.gameplay.audit.chronicler import Chronicler
from minterm.gameplay.document import Entry, Figures, Page, Paragraph
from minterm.gameplay.figures import signed, tenths_text
from minterm.rules.audit.career import Career, Fate, Term


def career_page(chronicler: Chronicler, career: Career) -> Page:
    say, words, desk = chronicler.say, chronicler.edition.words, chronicler.desk
    rows = tuple(
        (_term(chronicler, term, again=term in career.terms[:place]), signed(term.points))
        for place, term in enumerate(career.terms)
    )
    sum_ = Figures((), rows, (say("career.total"), signed(career.score).removeprefix("+")))
    scale = Paragraph(say("career.scale", **_thresholds(chronicler)), tone="aside")
    if desk.officer.kpi == 0:
        plan = "refused"
    else:
        plan = "short" if desk.officer.kpi < desk.table.quota else "met"
    watched = desk.officer.suspicion >= desk.tuning.career.detained_suspicion
    fate = "watched" if watched else "refuser" if _refuser(plan, career) else career.fate
    verdict = (
        Paragraph(words(f"superiors.report.{plan}")),
        *map(Paragraph, words.entry(f"superiors.fate.{fate}")),
    )
    stamp = words(f"terms.fate.{career.fate}")
    return chronicler.page(
        "career",
        (
            Entry(say("career.sum"), (sum_, scale), stamp=stamp),
            Entry(say("career.verdict"), verdict, stamp=stamp),
        ),
    )


def _refuser(plan: str, career: Career) -> bool:
    return plan == "refused" and career.fate is Fate.DETAINED


def _thresholds(chronicler: Chronicler) -> dict[str, object]:
    rates = chronicler.desk.tuning.career
    levels = {fate.value: signed(getattr(rates, fate, 0)).removeprefix("+") for fate in Fate}
    return {**levels, "suspicion": rates.detained_suspicion}


def _term(chronicler: Chronicler, term: Term, again: bool) -> str:
    return chronicler.say(
        f"career.term.{'case_again' if again else term.name}",
        citizen=term.citizen and chronicler.edition.name(term.citizen),
        count=term.count,
        multiplier=tenths_text(term.count),
    )
