"""The wording and the protocol's manual keep up with the rules."""

import re
from dataclasses import fields
from pathlib import Path

import pytest

import minterm
from minterm.gameplay.desk import views
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.inquiry import views as inquiry
from minterm.gameplay.mincity import views as mincity
from minterm.gameplay.quarter import views as quarter
from minterm.rules.desk.rulebook import DESK, REGISTER
from minterm.rules.desk.speech import Shared
from minterm.rules.history import EVENT_TYPES
from minterm.rules.inquiry.rulebook import INQUIRY
from minterm.rules.mincity.events import Ground
from minterm.rules.mincity.rulebook import MINCITY
from minterm.rules.mincity.settlement import Gift
from minterm.rules.mystery.rulebook import NOTEBOOK
from minterm.rules.officer_and_city import Whereabouts
from minterm.rules.people import Temperament
from minterm.rules.quarter.rulebook import QUARTER

SOURCE = Path(minterm.__file__).parent


def test_every_refusal_event_and_verb_has_words(edition):
    source = "".join(file.read_text() for file in SOURCE.rglob("*.py"))
    codes = set(re.findall(r'(?:Refusal\(|refuse\(|why_no_reload = )"(\w+)"', source))
    codes |= {f"stage_{stage}" for stage in ("open", "decision", "prepared", "rolled")}
    codes |= {f"already_{place}" for place in Whereabouts}
    assert set(edition.words.entry("refusals")) == codes
    told = {
        *edition.words.entry("events"),
        *edition.words.entry("mincity.events"),
        *edition.words.entry("quarter.events"),
    }
    other_wordings = {"quiet", "because", "no_version", "handed_over_extra", "on_record"}
    other_wordings |= {"indictment_dropped", "commended_instead"}
    assert told - other_wordings == set(EVENT_TYPES) - {
        "said",
        "hinted",
        "succumbed",
        "taken_later",
        "escaped",
        "story_closed",
        "opponent_met",
    }
    assert set(edition.words.entry("mincity.offers")) == set(MINCITY.commands)
    assert set(edition.words.entry("mincity.offers.use_favour")) == set(Gift)
    assert set(edition.words.entry("quarter.offers")) >= set(QUARTER.commands)
    assert set(edition.words.entry("mincity.reason")) == set(Ground)
    verbs = {verb for book in (DESK, REGISTER, NOTEBOOK, INQUIRY) for verb in book.commands}
    assert set(edition.words.entry("offers")) == verbs


def test_every_temperament_has_every_shared_line(edition):
    for temperament in Temperament:
        assert set(edition.words.entry(f"voices.{temperament}")) == {s.name.lower() for s in Shared}


def test_the_protocol_manual_names_everything(edition):
    manual = set(re.findall(r"`(\w+)`", (SOURCE.parent / "docs/protocol.md").read_text()))
    commands = [
        command
        for book in (DESK, REGISTER, NOTEBOOK, INQUIRY, MINCITY, QUARTER)
        for command in book.commands.values()
    ]
    names = {*edition.words.entry("refusals"), *EVENT_TYPES, *Ground, *(c.verb for c in commands)}
    for kind in (*commands, *EVENT_TYPES.values()):
        names |= {field.name for field in fields(kind)}
    story = inquiry.InquiryView, inquiry.ClueView, inquiry.VersionView, inquiry.PlaceView
    table = [
        view for name, view in (vars(mincity) | vars(quarter)).items() if name.endswith("View")
    ]
    for view in (*vars(views).values(), *table, *story, inquiry.StatementView, inquiry.FaultView):
        names |= set(getattr(view, "_fields", ()))
    stay_in_the_rules = {"lie", "matched", "occasion", "passages", "succumbed", "way"}
    stay_in_the_rules |= {"backfired", "otherwise"}
    assert names - manual == stay_in_the_rules | {
        "taken_later",
        "escaped",
        "story_closed",
        "opponent_met",
    }


def test_a_count_chooses_the_form(edition):
    forms = [edition.words("table.discard.state", count=count) for count in (0, 1, 2)]
    assert forms == ["Empty.", "One card.", "2 cards."]


def test_a_missing_entry_is_named(edition):
    with pytest.raises(UnusableError, match=r"words/table\.toml: title\.long: is missing"):
        edition.words("table.title.long")
