"""What a deed in a case is sure to bring, found by doing it on a copy of the state.

The copy has no dice and no deaths, and brings nothing hidden to the table, so it tells no secret.
"""

from collections import Counter, defaultdict
from copy import deepcopy
from dataclasses import replace
from typing import Literal, NamedTuple

from minterm.rules.cards import Action
from minterm.rules.chance import Chance
from minterm.rules.desk.confess import sign
from minterm.rules.desk.hand_over import jail
from minterm.rules.desk.play import Desk
from minterm.rules.desk.release import Release
from minterm.rules.desk.strain import press
from minterm.rules.history import Event, Prepared
from minterm.rules.quarter.case import settle_case
from minterm.rules.quarter.events import KeepsakeFired, OpponentAnswered
from minterm.rules.quarter.play import Journey
from minterm.rules.quarter.triggers.firing import fire_triggers

# `press` is an attempt at a confession that fails, and `sign` one that succeeds.
Deed = Literal["hand_over", "release", "press", "sign", "close"]
# These are named but not done, since what they turn up might be answered in its turn.
_REVEALING = ("link", "search", "draw")


class Rehearsal(NamedTuple):
    """`answers` has the effects of each keepsake and opponent, by its name. `value` is that of the
    file, if one is handed over, and `suspicion` is where the officer's would then stand."""

    answers: dict[str, Counter[str]]
    value: int | None
    suspicion: int
    arrests: bool


class _NoMishaps(Chance):
    """The reviewer's dice show ones, and nobody complains."""

    def below(self, stream: str, limit: int) -> int:
        return limit - 1 if stream == "complaints" else 0


def rehearse(desk: Desk, deed: Deed, slot: int = 0) -> Rehearsal:
    """The deed must be one that the rules allow."""
    state = deepcopy(replace(desk.state, history=[], chance=_NoMishaps(0, {})))
    state.history += desk.state.history  # events never change, so they need no copies
    copy, journey = Desk(state, desk.scenario), Journey(state, desk.scenario)
    copy.table.attempt = None
    if deed == "close":
        settle_case(journey, dead={})
    else:
        _do(copy, deed, slot)
        fire_triggers(copy, left_undone=_REVEALING)
    jailed = state.officer.cases[len(desk.officer.cases) :]
    answers = _answers(journey, state.history[len(desk.state.history) :])
    value = jailed[0].value if jailed else None
    return Rehearsal(answers, value, state.officer.suspicion, state.over)


def _do(desk: Desk, deed: Deed, slot: int) -> None:
    if deed == "hand_over":
        jail(desk, slot, confessed=False, cause=None)
        return
    if deed == "release":
        Release(slot).apply(desk)
        return
    citizen = desk.citizen_in(slot)
    cause = desk.add_event(Prepared(citizen, Action.CONFESS))
    press(desk, citizen, cause)
    if deed == "sign":
        sign(desk, slot, cause)


def _answers(journey: Journey, events: list[Event]) -> dict[str, Counter[str]]:
    script = journey.script
    answers: dict[str, Counter[str]] = defaultdict(Counter)
    for event in events:
        if isinstance(event, KeepsakeFired | OpponentAnswered):
            owner = (
                script.keepsakes[event.keepsake]
                if isinstance(event, KeepsakeFired)
                else script.opponents[event.opponent]
            )
            answers[owner.name].update(owner.triggers[event.trigger].then)
    return {name: effects for name, effects in answers.items() if effects}
