"""The lines that a story has for a campaign, played and checked outside one."""

import re
from pathlib import Path

import pytest

from minterm.rules.inquiry.guarded import guarded_lines
from minterm.rules.inquiry.parser import parse, tidy_lines
from tests.stories import codes, labels, pick, start

STORY = """@about framed
@needs not act_3
@given rich
== hall
{name} and {a set} of {} braces.
@when rich: Gold.
* "Pay {patron}" -> paid if rich
* "Leave" -> left
== paid
@mark paid
@end "Paid"
== left
@mark left
@end "Left by {surname}"
"""


def test_outside_a_campaign_a_given_is_false_and_braces_stay():
    game = start(STORY)
    assert (game.view.text, labels(game)) == ("{name} and {a set} of {} braces.", ["Leave"])
    pick(game, "Leave")
    assert game.view.ending == "Left by {surname}"


def test_the_checker_tries_a_given_both_ways():
    assert codes(STORY) == []
    assert (4, "dead-end") in codes(STORY.replace("-> left", "-> left if rich"))
    assert (4, "dead-end") in codes(
        STORY.replace("if rich", "if not rich").replace("-> left", "-> left if not rich")
    )


@pytest.mark.parametrize(
    ("head", "line"),
    [
        ("@about dead\n@after other", 2),
        ("@given a\n@given a", 2),
        ("@given a\n@roll a", 2),
        ("@roll a\n@given a", 2),
        ("@given a\n@given b\n@given c\n@given d\n@given e", 5),
        ("@needs not", 1),
        ("@mark early", 1),
    ],
)
def test_a_bad_heading_is_named(head, line):
    assert codes(f'{head}\n== a\n@end "E"') == [(line, "syntax")]


def test_the_examples_in_the_guide_are_sound():
    guide = (Path(__file__).parents[3] / "docs/writing-the-quarter.md").read_text()
    assert [codes(story) for story in re.findall(r"```story\n(.*?)```", guide, re.S)] == [[], []]


def test_a_need_inside_a_scene_is_refused():
    assert codes('== a\n@needs rich\n@end "E"') == [(2, "syntax")]


def test_the_lines_that_only_a_given_fact_leads_to():
    story = parse(lines := tidy_lines(STORY))[0]
    assert guarded_lines(story, len(lines), {"rich"}) == {6, 7, 9, 10, 11}
    assert guarded_lines(story, len(lines), {"clean"}) == set()
