"""The kinds of news that gameplay publishes, against the events that the rules record."""

from dataclasses import fields
from typing import get_args

import pytest

from minterm.gameplay.desk import news
from minterm.gameplay.quarter.news import QuarterNews
from minterm.rules import history
from minterm.rules.inquiry import progress
from minterm.rules.mincity import events as in_mincity
from minterm.rules.quarter import events as on_the_route

KINDS = {kind.type: kind for kind in get_args(QuarterNews)}
SECRET = {
    "said": {"occasion", "nth", "about"},
    "moved": {"scene", "passages", "way"},
    "ended": {"scene"},
    "gestured": {"lie", "person"},
    "voted": {"points", "backfired", "otherwise"},
    "keepsake_fired": {"trigger"},
    "opponent_answered": {"trigger"},
}


def test_every_event_has_its_news_and_only_secrets_are_left_out():
    modules = {module.__name__ for module in (history, progress, in_mincity, on_the_route)}
    events = {name: e for name, e in history.EVENT_TYPES.items() if e.__module__ in modules}
    for_the_audit = {"succumbed", "taken_later", "escaped", "story_closed", "opponent_met"}
    assert events.keys() - KINDS.keys() == {*for_the_audit, "matched"}  # told as version_formed
    assert KINDS.keys() - events.keys() == {"no_version", "testified"}
    for name in events.keys() & KINDS.keys():
        recorded = {field.name for field in fields(events[name])} - {"cause"}
        published = KINDS[name].__annotations__.keys() - {"faction", "reaction", "turned"}
        assert published == recorded - SECRET.get(name, set()), name


def test_news_is_frozen_and_compared_by_kind_and_fields():
    said = news.Said(text="No.", citizen="ann")
    assert said == news.Said(text="No.", citizen="ann") != news.Pressed(text="No.", citizen="ann")
    with pytest.raises(AttributeError):
        said.citizen = "bob"
