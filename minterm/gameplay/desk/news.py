"""Events as the officer hears of them: their public fields, and a sentence."""

from collections.abc import Iterator
from enum import Enum
from types import MappingProxyType

from minterm.gameplay.desk.lines import line_of
from minterm.gameplay.edition import Edition
from minterm.gameplay.game import News
from minterm.gameplay.naming import named
from minterm.rules import history
from minterm.rules.desk.play import Desk


def tell(desk: Desk, edition: Edition, events: list[history.Event]) -> tuple[News, ...]:
    news = [news_of(edition, event) for event in events]
    news += (News("memo", memo, MappingProxyType({})) for memo in _memos(desk, edition, events))
    return tuple(news)


def news_of(edition: Edition, event: history.Event) -> News:
    if isinstance(event, history.Said):
        # Which line was chosen would betray the speaker's health, so only the words go out.
        speaker = MappingProxyType({"citizen": event.citizen})
        return News(event.type, line_of(edition, event), speaker)
    fields = {
        name: value.value if isinstance(value, Enum) else value
        for name, value in vars(event).items()
        if name != "cause" and value is not None
    }
    text = edition.words(f"events.{event.type}{_variant(event)}", **named(edition, fields))
    return News(event.type, text, MappingProxyType(fields))


def _variant(event: history.Event) -> str:
    match event:
        case history.Attached(provenance=provenance):
            return f".{provenance}"
        case history.Protested(upheld=upheld):
            return ".upheld" if upheld else ".dismissed"
        case history.Prepared(action=action):
            return f".{action}"
        case history.Resolved(action=action, outcome=outcome):
            return f".{action}.{outcome}"
        case history.Linked(arrived=arrived):
            return ".stranger" if arrived else ".known"
        case history.ReputationChanged(reason=reason) | history.SuspicionRose(reason=reason):
            return f".{reason}"
        case history.AssignmentClosed(how=how):
            return f".{how}"
    return ""


def _memos(desk: Desk, edition: Edition, events: list[history.Event]) -> Iterator[str]:
    """A word from upstairs, when the KPI or the suspicion reaches a level that has one."""
    officer, words = desk.officer, edition.words
    risen = sum(event.amount for event in events if isinstance(event, history.SuspicionRose))
    reached = [("suspicion", officer.suspicion - step) for step in range(risen)]
    if desk.summons is None and any(isinstance(event, history.HandedOver) for event in events):
        usual = desk.scenario.tuning.table.plan
        level = officer.kpi + usual - desk.table.quota
        reached += [("kpi", level)] * (level == officer.kpi or level >= usual - 1)
    for meter, level in reached:
        if memo := words.entry(f"superiors.{meter}").get(str(level)):
            yield words("superiors.signed", memo=memo)
            return
