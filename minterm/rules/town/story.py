"""How Stroyev's story ends."""

from collections.abc import Callable

from minterm.rules.audit.verdict import Verdict
from minterm.rules.commands import Play
from minterm.rules.history import DealAccepted, ScrutinyChanged
from minterm.rules.town.memos import memos_sent
from minterm.rules.town.visitors import visits
from minterm.rules.town.written import Conduct, StoryEnd


def story_end(play: Play, verdict: Verdict) -> StoryEnd | None:
    """The first that holds. A game in which he never wrote has no story of his."""
    if not memos_sent(play):
        return None
    answers = {(visit.visitor, answer) for visit, answer in visits(play)}
    deals = {event.citizen for event in play.state.history if isinstance(event, DealAccepted)}
    return next(
        (
            end
            for end in play.scenario.correspondence().endings.values()
            if end.answered in (None, *answers)
            and end.deal_with in (None, *deals)
            and (end.conduct is None or _HOLDS[end.conduct](play, verdict))
        ),
        None,
    )


def _is_avoided(play: Play, _: Verdict) -> bool:
    """By the history, so that a change of tuning changes no finished game."""
    changes = (event for event in play.state.history if isinstance(event, ScrutinyChanged))
    return {event.step: event.began for event in changes}.get("avoided", False)


def _is_mostly_false(play: Play, _: Verdict) -> bool:
    cases = play.officer.cases
    return 2 * sum(case.falsified or case.confessed for case in cases) > len(cases)


_HOLDS: dict[Conduct, Callable[[Play, Verdict], bool]] = {
    Conduct.AVOIDED: _is_avoided,
    Conduct.PLAN_SHORT: lambda play, verdict: play.officer.kpi < verdict.plan,
    Conduct.MOSTLY_FALSE: _is_mostly_false,
}
