"""Puts the events at the table into words."""

from collections.abc import Iterator
from enum import Enum
from typing import get_args

from minterm.gameplay.desk.lines import line_of
from minterm.gameplay.desk.news import DeskNews, Memo, Said
from minterm.gameplay.edition import Edition
from minterm.gameplay.naming import named
from minterm.gameplay.news import Publisher
from minterm.rules import history
from minterm.rules.desk.play import Desk

_publish: Publisher[DeskNews] = Publisher(get_args(DeskNews))


def tell(desk: Desk, edition: Edition, events: list[history.Event]) -> tuple[DeskNews, ...]:
    news = [news_of(edition, event) for event in events]
    news += (Memo(text=memo) for memo in _memos(desk, edition, events))
    return tuple(news)


def news_of(edition: Edition, event: history.Event) -> DeskNews:
    if isinstance(event, history.Said):
        return Said(text=line_of(edition, event), citizen=event.citizen)
    fields = {
        name: value.value if isinstance(value, Enum) else value
        for name, value in vars(event).items()
        if value is not None
    }
    text = edition.words(f"events.{event.type}{_variant(event)}", **named(edition, fields))
    return _publish(event.type, text, fields)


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
    """A superior's memo, when the KPI or the suspicion reaches a level that has one."""
    officer, words = desk.officer, edition.words
    risen = sum(event.amount for event in events if isinstance(event, history.SuspicionRose))
    reached = [("suspicion", officer.suspicion - step) for step in range(risen)]
    if desk.summons is None and any(isinstance(event, history.HandedOver) for event in events):
        usual = desk.scenario.tuning.table.plan
        level = officer.kpi + usual - desk.table.quota
        if level == officer.kpi or level >= usual - 1:
            reached.append(("kpi", level))
    for meter, level in reached:
        if memo := words.entry(f"superiors.{meter}").get(str(level)):
            yield words("superiors.signed", memo=memo)
            return
