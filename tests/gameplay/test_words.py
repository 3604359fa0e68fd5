"""The wording and the protocol's manual keep up with the rules."""

import re
from dataclasses import fields
from pathlib import Path

import pytest

import minterm
from minterm.gameplay.desk import views
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.inquiry import views as inquiry
from minterm.rules.desk.rulebook import DESK
from minterm.rules.desk.speech import Shared
from minterm.rules.history import EVENT_TYPES
from minterm.rules.inquiry.rulebook import INQUIRY
from minterm.rules.people import Temperament

SOURCE = Path(minterm.__file__).parent


def test_every_refusal_event_and_verb_has_words(edition):
    source = "".join(file.read_text() for file in SOURCE.rglob("*.py"))
    codes = set(re.findall(r'(?:Refusal|refuse)\("(\w+)"', source))
    codes |= {f"stage_{stage}" for stage in ("open", "decision", "prepared", "rolled")}
    assert set(edition.words.entry("refusals")) == codes
    assert set(edition.words.entry("events")) == set(EVENT_TYPES) - {"said"}
    assert set(edition.words.entry("offers")) == {*DESK.commands, *INQUIRY.commands, "mark"}


def test_every_temperament_has_every_shared_line(edition):
    for temperament in Temperament:
        assert set(edition.words.entry(f"voices.{temperament}")) == {s.name.lower() for s in Shared}


def test_the_protocol_manual_names_everything(edition):
    manual = set(re.findall(r"`(\w+)`", (SOURCE.parent / "docs/protocol.md").read_text()))
    names = {*edition.words.entry("refusals"), *EVENT_TYPES, *DESK.commands, *INQUIRY.commands}
    for kind in (*DESK.commands.values(), *INQUIRY.commands.values(), *EVENT_TYPES.values()):
        names |= {field.name for field in fields(kind)}
    story = inquiry.InquiryView, inquiry.ClueView, inquiry.VersionView, inquiry.PlaceView
    for view in (*vars(views).values(), *story, inquiry.StatementView, inquiry.FaultView):
        names |= set(getattr(view, "_fields", ()))
    assert names - manual == {"nth", "occasion", "scene", "passages"}  # these stay inside the rules


def test_a_count_chooses_the_form(edition):
    forms = [edition.words("table.discard.state", count=count) for count in (0, 1, 2)]
    assert forms == ["Empty.", "One card.", "2 cards."]


def test_a_missing_entry_is_named(edition):
    with pytest.raises(UnusableError, match=r"words/table\.toml: title\.long: is missing"):
        edition.words("table.title.long")
