"""Whether keepsakes and opponents can be played as they are written."""

import re
from collections.abc import Container, Iterator

from minterm.gameplay.portraits import PortraitArt
from minterm.rules.inquiry.names import did_you_mean
from minterm.rules.quarter.triggers.effects import EFFECTS
from minterm.rules.quarter.triggers.facts import FACTS, NOT
from minterm.rules.quarter.triggers.moments import AFTER_LEAVING, AWAY_FROM_THE_TABLE, SCOPES
from minterm.rules.quarter.triggers.written import (
    MOST_TIMES,
    Keepsake,
    Moment,
    Opponent,
    Scope,
    Trigger,
)
from minterm.storage.checks.adjustments import adjustment_findings
from minterm.storage.checks.favours import favour_findings
from minterm.storage.checks.fields import portrait_findings, texts, within
from minterm.storage.faults import Finding

MOST_PRICE, MOST_TALLY = 12, 9
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")
_SURNAME = "{surname}"


def keepsake_findings(keepsakes: dict[str, Keepsake], cards: Container[str]) -> Iterator[Finding]:
    """`cards` are the boosts and result cards, which lie in the same rows as keepsakes."""
    for id, keepsake in keepsakes.items():
        if id in cards:
            yield id, "is already the id of a boost or a result card"
        yield from within(f"{id}.price", keepsake.price, 1, MOST_PRICE)
        yield from adjustment_findings(id, keepsake)
        yield from favour_findings(id, keepsake.mine)
        yield from _row(id, keepsake)
        for index in _tallying(keepsake)[1:]:
            yield f"{id}.triggers[{index}].every", "is a second tally, and a keepsake keeps one"


def opponent_findings(opponents: dict[str, Opponent], art: PortraitArt | None) -> Iterator[Finding]:
    for id, opponent in opponents.items():
        for field, cause in portrait_findings(art, opponent) if art else ():
            yield f"{id}.{field}", cause
        yield from adjustment_findings(id, opponent, ends_with_the_case=True)
        yield from _row(id, opponent)
        for index in _tallying(opponent):
            yield f"{id}.triggers[{index}].every", "is for keepsakes: an opponent keeps no tally"


def _tallying(row: Keepsake | Opponent) -> list[int]:
    return [index for index, trigger in enumerate(row.triggers) if trigger.every > 1]


def _row(id: str, row: Keepsake | Opponent) -> Iterator[Finding]:
    changes = (*row.adjust.values(), *row.pairs.values(), *(each.then for each in row.triggers))
    if not any(changes):
        yield id, "does nothing: give it adjust, pairs, or a trigger with a then"
    for index, trigger in enumerate(row.triggers):
        place = f"{id}.triggers[{index}]"
        yield from ((f"{place}.{field}", cause) for field, cause in trigger_findings(trigger))
        if isinstance(row, Opponent) and SCOPES[trigger.when] is Scope.OFFICER:
            yield f"{place}.when", f"is {trigger.when}, where there is never an opponent"


def trigger_findings(trigger: Trigger) -> Iterator[Finding]:
    yield from within("times", trigger.times, 1, MOST_TIMES)
    yield from within("every", trigger.every, 1, MOST_TALLY)
    for index, line in enumerate(trigger.provided):
        if cause := _fact_fault(trigger, line):
            yield f"provided[{index}]", cause
    for name, amount in trigger.then.items():
        if cause := _effect_fault(trigger, name) or _amount_fault(trigger, name, amount):
            yield f"then.{name}", cause
    for place, line in texts(trigger.says, "says"):
        for placeholder in dict.fromkeys(_PLACEHOLDER.findall(line)):
            if placeholder != _SURNAME:
                yield place, f"has {placeholder}, and the only placeholder is {_SURNAME}"
            elif SCOPES[trigger.when] < Scope.PERSON:
                yield place, f"has {_SURNAME}, but {trigger.when} is about nobody"


def _fact_fault(trigger: Trigger, line: str) -> str | None:
    name = line.removeprefix(NOT)
    if name not in FACTS:
        return f"there is no fact called {name}{did_you_mean(name, [*FACTS])}"
    if NOT + line in trigger.provided:
        return f"asks for both {name} and {NOT}{name}"
    return _lack(trigger.when, name, FACTS[name].scope)


def _effect_fault(trigger: Trigger, name: str) -> str | None:
    if (effect := EFFECTS.get(name)) is None:
        return f"there is no effect called {name}{did_you_mean(name, [*EFFECTS])}"
    if lack := _lack(trigger.when, name, effect.scope):
        return lack
    if effect.at_table and trigger.when in AWAY_FROM_THE_TABLE:
        return f"{name} needs the table, and at {trigger.when} there is none"
    if effect.seated and trigger.when in AFTER_LEAVING:
        return f"{name} needs the person on the table, and at {trigger.when} they have left it"
    return None


def _lack(moment: Moment, name: str, needed: Scope) -> str | None:
    if needed <= SCOPES[moment]:
        return None
    return f"{name} needs a {needed.name.lower()}, and {moment} is not about one"


def _amount_fault(trigger: Trigger, name: str, amount: int) -> str | None:
    effect = EFFECTS[name]
    if not 0 < (abs(amount) if effect.signed else amount) <= effect.most:
        allowed = "1" if effect.most == 1 else f"from 1 to {effect.most}"
        return f"should be {allowed}{' either way' if effect.signed else ''}, but is {amount}"
    if amount * effect.costs <= 0:
        return None
    if trigger.when is Moment.FAILED:
        return "is a cost for failing a roll, and nothing may charge for rolls"
    # Every try at a confession is pressure, so the officer would pay by the roll.
    is_the_officers = effect.scope <= Scope.CASE or name == "value"
    if trigger.when is Moment.PRESSED and is_the_officers and trigger.times > 1:
        return "would charge for each try at a confession: give the trigger times = 1"
    return None
