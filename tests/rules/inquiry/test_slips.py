"""Warnings about a draft, and the routes that come with its faults."""

from pathlib import Path

import pytest

from minterm.rules.inquiry.findings import WARNINGS, Finding
from minterm.rules.inquiry.parser import parse
from minterm.rules.inquiry.slips import MOST_SLIPS, slips
from minterm.storage.stories import describe
from tests.stories import codes, findings


def with_line(line):
    return f'== hall\n@set n = 1\n{line}\n* "Out" -> yard\n== yard\n@end "Out"'


@pytest.mark.parametrize(
    ("line", "code", "advice"),
    [
        ('+ "Sit" -> yard', "looks-like-choice", '* "Sit" -> yard'),
        ('- "Sit" -> shed', "looks-like-choice", '* "Sit" -> shed'),
        ("1. Sit → Yard", "looks-like-choice", '* "Sit" -> Yard'),
        ("Sit down => yard if n > 1", "looks-like-choice", '* "Sit down" -> yard'),
        ("=> yard", "looks-like-choice", "Write -> yard"),
        ("+ [Sit]", "looks-like-choice", '* "Sit" -> scene'),
        ("[[Sit->yard]]", "looks-like-choice", '* "Sit" -> yard'),
        ("= shed", "looks-like-scene", "== shed"),
        (":: shed", "looks-like-scene", "== shed"),
        ('end "Out"', "looks-like-directive", '@end "Out"'),
        ('examine "Mat" -> yard', "looks-like-directive", '@examine "Mat" -> yard'),
        ("set m = 1", "looks-like-directive", "@set m = 1"),
        ("n += 1", "looks-like-directive", "@set n += 1"),
        ("~ m = 1", "looks-like-directive", "@set m = 1"),
        ("when n: Rain.", "looks-like-directive", "@when"),
        ("if n -> yard", "looks-like-directive", "@if"),
        ("{ n: Rain. }", "looks-like-directive", "@when"),
        ('You leave. @end "Out"', "looks-like-directive", "@end on a line of its own"),
        ("// shorter", "note-in-prose", "#"),
        ("Rain. (TODO: snow?)", "note-in-prose", "#"),
        ("XXX cut this", "note-in-prose", "#"),
    ],
)
def test_a_slip_is_warned_of_unless_it_is_meant(line, code, advice):
    (found,) = findings(with_line(line))
    assert (found.line, found.code) == (3, code)
    assert advice in found.message
    assert code in WARNINGS
    assert findings(with_line("\\" + line)) == []


@pytest.mark.parametrize(
    "prose",
    [
        '- "Sit"',
        "— Who is there? — Nobody.",
        "1. Bread",
        "The plate reads Omsk → Tomsk",
        "Somebody has chalked -> yard on the wall.",
        "[illegible]",
        "Witnesses:",
        'She opens the door and\nsays "Come in."',
        "Set the table, she says.",
        "when the bell goes: run",
        "The XXX Congress.",
        "x = 5",
        "# TODO",
    ],
)
def test_ordinary_prose_is_left_alone(prose):
    assert findings(with_line(prose)) == []


def test_a_name_in_brackets_is_a_heading_if_that_scene_is_missing():
    story = '== hall\n* "Out" -> yard\nRain.\n[yard]\nMud.'
    assert codes(story) == [(2, "unknown-scene"), (4, "looks-like-scene")]


@pytest.mark.parametrize(
    ("body", "lines"),
    [
        ("-> yard\nRain.\n\nMud.", [3]),
        ('* "Sit" -> yard\n* "Stand" -> yard\n-> yard', [2]),
        ('@interrogate "Cook"\n@says "No."\n-> yard', [3]),
        ('@set n = 1\n@if n -> yard\n* "Sit" -> yard', [4]),
        ('@set n = 1\n* "Sit" -> yard if n > 1\n* "Go" -> yard', [3]),
        ("@set n = 1\n@when n = 2: Rain.\n@when n = 1: Mud.\n-> yard", [3]),
        ("@roll n\n@when n = 7: Rain.\n@when n = 6: Mud.\n-> yard", [3]),
        ('@clue_add "a"\n@when has "a" and not has "a": Rain.\n-> yard', [3]),
        ("@set n = n + 1\n@set n = n + 1\n@when n = 2: Rain.\n-> yard", []),
    ],
)
def test_what_can_never_be_shown(body, lines):
    story = f'== hall\n{body}\n== yard\n@end "Out"'
    assert codes(story) == [(line, "never-shown") for line in lines]


def test_prose_after_an_ending_is_never_shown():
    assert codes('== hall\n@end "Out"\nRain.') == [(3, "never-shown")]


def test_long_and_many_lines_are_got_through():
    story, _ = parse(["== hall", '@end "Out"'])
    long = [
        start + part * 20_000 for start in ("", "[[", "+ ", "set ") for part in ("a", "->", '"')
    ]
    assert slips([f"{line} ." for line in long], story) == []
    assert len(slips(["TODO"] * 1000, story)) == MOST_SLIPS


@pytest.mark.parametrize(
    ("route", "said"),
    [
        ("ABBC", "A, B, B, C"),
        ("A" + "B" * 48 + "C", "A, B (48 times), C"),
        ("ABCBCBCBD", "A, [B, C] (3 times), B, D"),
    ],
)
def test_a_route_says_once_what_it_repeats(route, said):
    found = Finding(1, "dead-end", "stuck", tuple(route))
    assert describe(Path("a.story"), found).endswith(f"\n    choose {said}")


WAITING_ROOM = """\
== street
* "Go in" -> hatch
* "Go home" -> home

== hatch
The hatch is shut.
* "Knock" -> knock if knocks < 49
* "Sit down" -> bench if knocks = 49 and waits < 24
* "Try the door" -> cupboard if waits = 24
* "Go home" -> home

== knock
@set knocks += 1
-> hatch

== bench
@set waits += 1
* "Get up" -> hatch

== cupboard
It shuts behind you.

== home
@end "Home"
"""


def test_a_counter_makes_a_long_route_that_is_printed_short():
    (found,) = findings(WAITING_ROOM)
    assert len(found.route) == 99
    assert describe(Path("a.story"), found).split("\n") == [
        "a.story:20: dead-end: in cupboard, there is no ending here,"
        ' and no move that changes anything. Add @end "Title", or a choice that leads on',
        '    choose "Go in", "Knock" (49 times), ["Sit down", "Get up"] (24 times), "Try the door"',
    ]
