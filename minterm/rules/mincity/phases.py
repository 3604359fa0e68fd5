"""The order of a round's phases, and the events that each leaves in the history.

Play takes the next phase from here, and a loaded save is held to the same table.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple, get_args

from minterm.rules.history import Event
from minterm.rules.mincity import events
from minterm.rules.mincity.settlement import Phase

LETTERS: dict[type[Event], str] = {
    events.NightFell: "N",
    events.Acted: "a",
    events.Vouched: "a",
    **dict.fromkeys(get_args(events.Plan), "a"),
    events.Recognised: "a",
    events.Guarded: "g",
    **dict.fromkeys((events.FavourUsed, events.Funded, events.FileRead, events.Covered), "t"),
    events.Struck: "s",
    events.Learned: "l",
    events.Killed: "k",
    events.Jailed: "k",
    events.HuntEnded: "h",
    events.Dawned: "D",
    **dict.fromkeys(get_args(events.Statement | events.Aside), "t"),
    events.Voted: "v",
    events.Indicted: "I",
    events.Exiled: "E",
    events.Spared: "E",
    events.CaseClosed: "C",
}


class PhaseRule(NamedTuple):
    """Patterns of `LETTERS`: what happens while the phase is open, and then as it closes."""

    while_open: str = ""
    on_closing: str = ""
    needs_accused: bool = False


ROUND = {
    Phase.NIGHT: PhaseRule("N[ag]*", "s?l*[kh]*D"),
    Phase.MORNING: PhaseRule("[tg]*"),
    Phase.VOTUM: PhaseRule(on_closing="v+I"),
    Phase.EXILE: PhaseRule("[tg]*", "v+Eh?", needs_accused=True),
}
_ORDER = list(ROUND)


def phase_after(phase: Phase, has_accused: bool) -> Phase:
    later = _ORDER[_ORDER.index(phase) + 1 :]
    return next((each for each in later if has_accused or not ROUND[each].needs_accused), _ORDER[0])


def leads_to(history: Iterable[Event], phase: Phase | None) -> bool:
    """Whether these events leave that phase open. With None, whether they end the game."""
    if phase is None:
        # A game may end as any phase closes.
        last = "|".join(_closed(_ORDER[:count]) for count in range(len(_ORDER)))
        so_far = f"(?:{last}){LETTERS[events.CaseClosed]}"
    else:
        so_far = _closed(_ORDER[: _ORDER.index(phase)]) + ROUND[phase].while_open
    letters = "".join(LETTERS[type(event)] for event in history)
    return re.fullmatch(f"(?:{_closed(_ORDER)})*{so_far}", letters) is not None


def _closed(phases: list[Phase]) -> str:
    return "".join(
        f"(?:{rule.while_open}{rule.on_closing}){'?' if rule.needs_accused else ''}"
        for rule in (ROUND[phase] for phase in phases)
    )
