"""Whether a save's lists and counters are of a size that play could reach.

Offers, views and the other checks loop over them. Each bound is far above what the rules allow,
so that no tuning meets it.
"""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any

from minterm.rules.state import GameState
from minterm.storage.documents import MEGABYTE
from minterm.storage.faults import Finding
from minterm.storage.modes import MOST_IN_A_LIST, mode_of_activity

MOST_COUNTED = 1_000_000
# Offers are made from every choice of these cards.
MOST_IN_A_ROW = 20
MOST_EVENTS_IN_AN_ACTIVITY = 5000

_ROWS = ("boosts", "result_cards", "open", "file", "pieces")
# Nothing loops over the first three. A setup may repeat a role in the last as often as it likes.
_UNBOUNDED = ("chance", "commands", "entered_at", "one_of")
_CHECKED_APART = ("activity", "history", "source")


def size_findings(state: GameState) -> Iterator[Finding]:
    activity = state.activity
    yield from _oversized(state, "", MOST_IN_A_LIST)
    mode = mode_of_activity(activity.kind)
    yield from _oversized(activity, "activity", mode.most_in_a_list if mode else MOST_IN_A_LIST)
    in_the_activity = len(state.history) - (state.campaign.opened if state.campaign else 0)
    if not (mode and mode.is_endless) and in_the_activity > MOST_EVENTS_IN_AN_ACTIVITY:
        yield "history", f"holds more than {MOST_EVENTS_IN_AN_ACTIVITY:,} events of this activity"


def _oversized(value: Any, place: str, most: int) -> Iterator[Finding]:
    if isinstance(value, int):
        if abs(value) > MOST_COUNTED:
            yield place, f"is beyond the limit of {MOST_COUNTED:,}"
    elif isinstance(value, str):
        if len(value) > MEGABYTE:
            yield place, "is larger than the limit of 1 MB for a text"
    elif isinstance(value, list | dict):
        if len(value) > most:
            yield place, f"holds more than the limit of {most:,} entries"
            return
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if not isinstance(item, str):
                step = f"[{key}]" if isinstance(key, int) else f".{key}"
                yield from _oversized(item, place + step, most)
    elif is_dataclass(value):
        for name in (field.name for field in fields(value)):
            if name not in _UNBOUNDED + _CHECKED_APART:
                inner = f"{place}.{name}".removeprefix(".")
                limit = MOST_IN_A_ROW if name in _ROWS else most
                yield from _oversized(getattr(value, name), inner, limit)
