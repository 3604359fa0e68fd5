"""The score so far: in a line, in the officer's file, and at an act's review."""

from collections import Counter

from minterm.gameplay.document import Entry, Figures, Paragraph
from minterm.gameplay.figures import score_text, signed
from minterm.gameplay.quarter.views import QuarterView, ScoreView, TermView
from minterm.ui.shared.wording import Wording


def score_in_brief(say: Wording, score: ScoreView) -> str:
    return say("route.score.brief", **_figures(score))


def links_lacking(say: Wording, view: QuarterView) -> str:
    """Empty once the act has its links, or it is too late."""
    score = view.score
    if score.links >= score.links_wanted or view.scene == "review":
        return ""
    return say("route.score.links", links=score.links, wanted=score.links_wanted)


def score_at_a_review(say: Wording, view: QuarterView) -> tuple[str, str]:
    """The act's sum, with terms of one kind added together, and then the career."""
    points = Counter[str]()
    for term in view.score.terms:
        points[term.name] += term.points
    terms = (say(f"route.score.term.{name}", points=signed(n)) for name, n in points.items() if n)
    total = say("route.score.act", **_figures(view.score), terms=", ".join(terms) or "0")
    return total, _career(say, view.score)


def score_entry(say: Wording, view: QuarterView) -> Entry:
    score, is_open = view.score, view.scene != "review"
    rows = tuple(
        (_term(say, term), signed(term.points))
        for term in score.terms
        if term.points or term.name in ("links", "uncounted")
    )
    earlier = (
        say("route.score.earlier", act=act, points=score_text(points))
        for act, points in enumerate(score.acts[:-1], 1)
    )
    notes = (
        say("route.score.links_wanted") if links_lacking(say, view) else "",
        say("route.score.to_come", count=max(0, view.plan - view.kpi)) if is_open else "",
    )
    blocks: tuple[Paragraph | Figures, ...] = (
        Paragraph(" ".join((*earlier, _career(say, score)))),
        Figures((), rows, (say("route.score.total"), score_text(score.acts[-1]))),
        *(Paragraph(note, tone="aside") for note in notes if note),
    )
    return Entry(say("route.score.title"), blocks)


def _career(say: Wording, score: ScoreView) -> str:
    return say("route.score.career", **_figures(score), fate=say(f"route.score.fate.{score.fate}"))


def _figures(score: ScoreView) -> dict[str, str]:
    return {
        "score": score_text(score.acts[-1]),
        "career": score_text(score.career),
        "retained": score_text(score.retained),
        "promoted": score_text(score.promoted),
    }


def _term(say: Wording, term: TermView) -> str:
    name = f"{term.name}_in_an_act" if term.name in ("uncounted", "multiplier") else term.name
    return say(
        f"audit.career.term.{name}",
        citizen=term.citizen and say.edition.name(term.citizen),
        count=term.number,
        multiplier=say.edition.words.tenths(term.number),
    )
