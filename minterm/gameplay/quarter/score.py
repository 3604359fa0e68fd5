"""The score so far, as the officer may know it."""

from minterm.gameplay.quarter.views import ScoreView, TermView
from minterm.rules.quarter.career import verdict_so_far
from minterm.rules.quarter.play import Journey


def view_score(journey: Journey) -> ScoreView:
    verdict = journey.state.verdict or verdict_so_far(journey)
    terms = verdict.reports[-1].terms
    return ScoreView(
        acts=tuple([report.score for report in verdict.reports]),
        terms=tuple([TermView(t.name, t.points, t.count, t.citizen) for t in terms]),
        career=verdict.score,
        fate=verdict.fate.value,
        retained=verdict.scale.retained,
        promoted=verdict.scale.promoted,
        links=next(term.count for term in terms if term.name == "links"),
        links_wanted=journey.tuning.career.links_wanted,
    )
