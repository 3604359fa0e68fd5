"""Whether each event of a history is one that play could have written."""

from collections import Counter
from collections.abc import Iterator

from minterm.rules import history
from minterm.rules.mystery.april import AT_HOME
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState
from minterm.storage.faults import Finding

# Each happens to a person once, or once for each paper in their file. The audit and the replay go
# through that file for every one of them.
_SELDOM = {
    history.TookCitizen,
    history.SentFor,
    history.Confronted,
    history.Attached,
    history.Secured,
    history.Found,
    history.Released,
    history.Warned,
    history.TakenLater,
    history.Escaped,
    history.DealAccepted,
    history.HandedOver,
}
_MOST_REPEATS = 50


def event_findings(state: GameState) -> Iterator[Finding]:
    """Relies on every cause being an earlier event."""
    repeats = Counter[tuple[str, str]]()
    for index, event in enumerate(state.history):
        if cause := _fault(event, state):
            yield f"history.events[{index}]", cause
        if type(event) in _SELDOM:
            repeats[event.type, vars(event)["citizen"]] += 1
    for (kind, citizen), count in repeats.items():
        if count > _MOST_REPEATS:
            yield "history", f"has {count} events of the kind {kind} for {citizen}"


def desk_event_findings(state: GameState, _: Scenario) -> Iterator[Finding]:
    """A table that is not part of a campaign has only the Desk's events."""
    if state.campaign is None:
        for index, event in enumerate(state.history):
            if event.__module__ != history.__name__:
                yield f"history.events[{index}]", "could not have happened at the Desk"


def _april_fault(event: history.TakenLater | history.Escaped, state: GameState) -> str | None:
    act = None if event.cause is None else state.history[event.cause]
    if not state.over or state.city.met[event.citizen].whereabouts not in AT_HOME:
        return "can befall only somebody who was left at home in a finished game"
    if isinstance(event, history.Escaped):
        return None if isinstance(act, history.Warned) else "should have a warning as its cause"
    is_theirs = isinstance(act, history.Confronted) and act.citizen == event.citizen
    return None if is_theirs else "should have a confronting of that person as its cause"


def _fault(event: history.Event, state: GameState) -> str | None:
    if isinstance(event, history.TakenLater | history.Escaped):
        return _april_fault(event, state)
    if isinstance(event, history.Succumbed):
        act = None if event.cause is None else state.history[event.cause]
        if not (isinstance(act, history.Pressed) and act.citizen == event.citizen):
            return "should have pressure on that person as its cause"
    return None
