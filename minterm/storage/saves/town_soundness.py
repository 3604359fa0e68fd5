"""Whether the visitors and memos in a history are ones that play could have brought."""

from collections.abc import Iterator

from minterm.rules.history import Memo, Received, Visited
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState
from minterm.storage.faults import Finding


def town_findings(state: GameState, scenario: Scenario) -> Iterator[Finding]:
    sent, came, answered = set[str](), set[str](), set[str]()
    for index, event in enumerate(state.history):
        if type(event) is Memo:
            if event.id in sent or event.id not in scenario.correspondence().memos:
                yield f"history.events[{index}]", "is a memo that is unknown, or was sent before"
            sent.add(event.id)
        elif type(event) is Visited:
            if event.visitor in came or event.visitor not in scenario.visitors():
                yield f"history.events[{index}]", "is a visitor who is unknown, or came before"
            else:
                came.add(event.visitor)
        elif type(event) is Received:
            is_waiting = event.visitor in came - answered
            if not (is_waiting and event.answer in scenario.visitors()[event.visitor].answers):
                yield f"history.events[{index}]", "is not an answer to a visitor who was waiting"
            answered.add(event.visitor)
