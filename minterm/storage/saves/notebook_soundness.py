"""Whether the notebook holds together: known ids, and versions that the history accounts for."""

from collections.abc import Iterator

from minterm.rules import history
from minterm.rules.mystery.details import note_on
from minterm.rules.mystery.written import concerned_by, split_id
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState
from minterm.storage.faults import Finding
from minterm.storage.saves.desk_soundness import unknown_ids


def notebook_ids(state: GameState, scenario: Scenario) -> Iterator[Finding]:
    notebook = state.notebook
    yield from unknown_ids("notebook.folder", notebook.folder, scenario.exhibits)
    yield from unknown_ids("notebook.answers", notebook.answers, scenario.questions)
    yield from unknown_ids("notebook.answers", notebook.answers.values(), state.city.met)
    details = {"notebook.pinned": [notebook.pinned] if notebook.pinned is not None else []}
    for index, formed in enumerate(notebook.versions):
        place, known = (
            f"notebook.versions[{index}]",
            scenario.versions_of(concerned_by(formed.version)),
        )
        yield from unknown_ids(place, [formed.version], known)
        details[place] = list(formed.details)
    for place, ids in details.items():
        yield from unknown_ids(place, ids, [id for id in ids if note_on(scenario, id)])
        if any(split_id(id)[0] not in (*notebook.folder, *state.city.met) for id in ids):
            yield place, "has a detail from somebody who was never met"


def notebook_findings(state: GameState, _: Scenario) -> Iterator[Finding]:
    notebook = state.notebook
    if len(set(notebook.folder)) < len(notebook.folder):
        yield "notebook.folder", "holds an exhibit twice"
    made = [(e.version, e.details) for e in state.history if isinstance(e, history.Matched)]
    listed = [(each.version, each.details) for each in notebook.versions]
    if made != listed or len(dict(listed)) < len(listed):
        yield "notebook.versions", "should be those of the history, once each and in order"
    put = [(e.version, e.citizen) for e in state.history if isinstance(e, history.Confronted)]
    answered = [(v.version, concerned_by(v.version)) for v in notebook.versions if v.confronted]
    if sorted(put) != sorted(answered):
        yield "notebook.versions", "disagrees with the history about who was confronted"
    burnt = [e.version for e in state.history if isinstance(e, history.Burned)]
    if len(set(burnt) & dict(listed).keys()) < len(burnt):
        yield "history", "burns a version twice, or one that was never formed"
