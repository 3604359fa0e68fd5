import re
from pathlib import Path

import pytest

from minterm.rules.inquiry.checker import check_story
from minterm.rules.inquiry.graph import mermaid
from minterm.rules.inquiry.parser import parse, tidy_lines
from minterm.storage.stories import describe
from tests.stories import SHED, codes, findings, start

END = '\n== end\n@end "E"'
GUIDE = Path(__file__).parents[3] / "docs/writing-stories.md"


def told(text):
    """Written with | for a new line, so that a story fits on one."""
    return text.replace(" | ", "\n") + END


@pytest.mark.parametrize(
    "story",
    [
        '== a | @set n = n + 1 | * "Wait" -> a | * "Out" -> end if n >= 20',
        "== a | @set n = n + 1 | @if n < 99 -> a | -> end",
        '== a | @set n = n + 1 | @set m = n - 5 | * "Wait" -> a'
        ' | * "Out" -> end if m = 3 or m > 90',
        '@board_link "x" "y" = "v" "V" | == a | P. | @clue_add "x" | @clue_add "y"'
        ' | * "Out" -> end if version "v"',
        '== a | * "Lock" -> c | * "Read" -> b | == b | It is Gr ey. | -> a | == c'
        ' | @cipher "?" answer "grey" -> end bypass "B" -> end',
        '== a | @set n = n + 1 | @when n = 9: It is 12. | * "Wait" -> a'
        ' | @cipher "?" answer "12" -> end bypass "B" -> end',
    ],
)
def test_a_story_that_only_looks_suspicious_is_clean(story):
    assert codes(told(story)) == []


EIGHT_CLUES = " | ".join(f'@clue_add "c{n}"' for n in range(8))


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        ('== a | * "X" -> ned | * "Y" -> end', [(2, "unknown-scene")]),
        ('== a | @if has "x" -> end | -> end', [(2, "unknown-clue")]),
        ('== a | @if n or version "v" -> end | -> end', [(2, "unknown-name")] * 2),
        ("== a | -> end | == a | -> end", [(3, "duplicate-scene")]),
        ('== a | * "X" -> b | * "Y" -> end | == b | P.', [(4, "dead-end")]),
        (
            '== a | * "X" -> b | * "Y" -> end | == b | @set idle = idle + 1 | * "Z" -> b',
            [(4, "dead-end")],
        ),
        (
            '== a | * "X" -> b | * "Y" -> end | == b | * "Z" -> c | == c | * "Z" -> b',
            [(4, "trap-loop"), (6, "trap-loop")],
        ),
        ('== a | * "X" -> b | * "Y" -> end | == b | -> b', [(4, "trap-loop")]),
        ("== a | -> end | == b | -> end", [(3, "unreachable-scene")]),
        (
            '== a | @set n = 1 | @accuse "X" -> end if n = 2 | * "Y" -> end',
            [(3, "unreachable-accusation")],
        ),
        ('== a | -> end | @end "F"', [(3, "unreachable-ending")]),
        (
            '== a | @interrogate "X" | @lie "L" "c" -> end | * "On" -> b | == b | P.'
            ' | @clue_add "c" | -> end',
            [(3, "unrefutable-lie")],
        ),
        ('== a | It is 12. | @cipher "?" answer "12" -> end', [(3, "cipher-no-bypass")]),
        (
            '== a | It is 120. | @cipher "?" answer "12" -> b bypass "B" -> b | == b'
            " | It was 12. | -> end",
            [(3, "cipher-answer-unseen")],
        ),
        (
            '== a | Tired. | @cipher "?" answer "red" -> end bypass "B" -> end',
            [(3, "cipher-answer-unseen")],
        ),
        (
            '== a | * "X" -> b | * "Y" -> c | * "Z" -> end | == b | -> c | == c | -> b',
            [(5, "trap-loop")],
        ),
        (
            '== a | * "X" -> b | * "Y" -> c | == b | == c | * "The cupboard -> b',
            [(4, "dead-end"), (6, "syntax")],
        ),
        ('== a | * "X" -> cellar | * "The cellar -> end', [(2, "unknown-scene"), (3, "syntax")]),
        ('== a | @clue_add "c" | -> end', [(2, "silent-clue")]),
        (f"== a | P. | {EIGHT_CLUES} | -> end", [(10, "too-many-clues")]),
    ],
)
def test_each_finding_points_at_its_line(story, expected):
    assert codes(told(story)) == expected


def test_a_fault_that_needs_certain_flags_comes_with_the_shortest_way_to_it():
    story = told(
        '== a | * "Dawdle" -> a | @examine "Tea" -> t | @examine "Hat" -> h | * "Door" -> d'
        " | == t | @set tea = 1 | -> a | == h | @set hat = 1 | -> a"
        ' | == d | * "Out" -> end if not (tea and not hat)'
    )
    (finding,) = findings(story)
    assert (finding.code, finding.route) == ("dead-end", ('"Tea"', '"Door"'))


def test_every_fault_is_reported_at_once_and_a_bad_line_raises_no_false_alarm():
    story = told(
        '== a | * "B" -> b | * "C" -> c | * "D" -> nowhere | == b | P. | == c | @clue_add "k'
        ' | * "On" -> end if has "k" | @sayz'
    )
    assert codes(story) == [(4, "unknown-scene"), (5, "dead-end"), (8, "syntax"), (10, "syntax")]


def test_what_no_choice_depends_on_does_not_multiply_the_states():
    counters = " | ".join(f'* "C{n}" -> c{n}' for n in range(30))
    scenes = " | ".join(
        f"== c{n} | @set v{n} = v{n} + 1 | @when v{n} > 3: Again. | -> a" for n in range(30)
    )
    proof = check_story(tidy_lines(told(f'== a | {counters} | * "Out" -> end | {scenes}')))
    assert (proof.findings, proof.states) == ([], 1)


def test_a_story_past_the_limit_is_never_called_clean():
    spots = " | ".join(f'@examine "S{n}" -> a' for n in range(6))
    story = told(f'== a | {spots} | * "Out" -> end')
    assert codes(story, max_states=64) == []
    assert codes(story, max_states=63) == [(1, "too-large")]


def flags_story(use):
    choices = " | ".join(f'* "C{n}" -> c{n}' for n in range(10))
    scenes = " | ".join(f"== c{n} | @set flag{n} = 1 | -> a" for n in range(10))
    uses = " | ".join(use.format(f"flag{n}") for n in range(10))
    return told(f'== a | {choices} | * "Out" -> out | {scenes} | == out | {uses} | -> end')


@pytest.mark.parametrize(
    ("use", "states"), [("@if {} -> end", 1024), ("@when {}: Yes. | @else: No.", 1)]
)
def test_a_flag_doubles_the_states_unless_only_prose_tests_it(use, states):
    proof = check_story(tidy_lines(flags_story(use)))
    assert (proof.findings, proof.states) == ([], states)


def test_a_story_with_too_many_flags_is_told_which():
    (found,) = findings(flags_story("@if {} -> end"), max_states=500)
    assert set(re.findall(r"flag\d", found.message)) == {f"flag{n}" for n in range(10)}


def test_a_long_walk_reports_its_progress():
    spots, reports = " | ".join(f'@examine "S{n}" -> a' for n in range(12)), []
    findings(told(f'== a | {spots} | * "Out" -> end'), report=reports.append)
    assert reports == [2048, 4096]


def test_the_graph():
    chart = mermaid(parse(tidy_lines(SHED.replace("Go home", "Go <home>")))[0]).split("\n")
    assert chart[:2] == ["flowchart TD", '    s0["lane"]']
    assert {
        '    s0 -->|"Go #60;home#62;"| s4',
        '    s0 -.->|"The lodger"| s3',
        "    s1 --> s0",
    } <= set(chart)


def test_the_examples_in_the_guide_do_what_it_says():
    *sound, draft = re.findall(r"```story\n(.*?)```", GUIDE.read_text(), re.S)
    assert len(sound) == 4
    for story in sound:
        assert findings(story) == []
        assert start(story).offers
    printed = "".join(describe(Path("draft.story"), found) + "\n" for found in findings(draft))
    assert f"```findings\n{printed}```" in GUIDE.read_text()
    assert findings(draft.replace("@set key = 1", '@set key = 1\n* "Back" -> hall')) == []
