"""Markup and numbers in prose, @else, lists of clues and answers, and rebuffs."""

import tomllib
from pathlib import Path

import pytest
import tomli_w

from minterm.gameplay.inquiry.game import InquiryGame
from minterm.gameplay.modes import new_state, open_game
from minterm.rules.inquiry.checker import check_story
from minterm.rules.inquiry.old_prose import without_markup
from minterm.rules.inquiry.parser import tidy_lines
from minterm.storage.saves.snapshot import Snapshots, load_state, to_toml
from tests.stories import findings, pick, start

END = '\n@end "E"'
COUNTING = """
== shelf
@set Tins += 2
There are *{tins}* tins.
@set tins -= 1
* * *
One is eaten, and {TINS} left.
* "Again" -> shelf
* "Stop" -> out
== out
{tins} in all.
@end "E"
"""


def read(prose):
    """Each paragraph, with its emphasis in angle brackets."""
    paragraphs = []
    for text, _, _, emphasis in start(f"== a\n@set n = -7\n{prose}{END}").view.paragraphs:
        for begin, end in reversed(emphasis):
            text = f"{text[:begin]}<{text[begin:end]}>{text[end:]}"
        paragraphs.append(text)
    return paragraphs


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("It is *so*, and *so on*.", ["It is <so>, and <so on>."]),
        ('*"Never,\never,"* she said.', ['<"Never, ever,"> she said.']),
        ("そう*です*ね", ["そう<です>ね"]),
        ("2*3*4, a * b * c, **so**, d*mn and h*ll, *one", None),
        ("One \\\nTwo\\\n\nThree", ["One\nTwo", "Three"]),
        ("One\n* * *\nTwo", ["One", "* * *", "Two"]),
        ("*{n} of {N}* and {m}, { n }", ["<-7 of -7> and {m}, { n }"]),
        ("\\*so\\* \\{n} C:\\dir\\\\\nend", ["*so* {n} C:\\dir\\ end"]),
        ("\\* * *", ["* * *"]),
        ("@when n: One\\\nTwo\nThree", ["One\nTwo", "Three"]),
        ("@when not n: One\\\nTwo\n@else: Three", ["Three"]),
        ("@when n: A\n\n# note\n@else when n < 0: B\n@else: C", ["A"]),
        ("@when n > 0: A\n@else when n < 0: B\n@else when n: C\n@else: D", ["B"]),
        ("@when n: A\n@when not n: B\n@ELSE: C", ["A", "C"]),
    ],
)
def test_how_prose_reads(written, shown):
    assert read(written) == (shown or [written])


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("@else: A", "this @else has no @when"),
        ("@when n: A\n@set n = 0\n@else: B", "this @else has no @when"),
        ("@when n: A\nB\n@else: C", "this @else has no @when"),
        ("@when n: A\n@else: B\n@else: C", "this @else has no @when"),
        ("@when n: A\n@else if n: B", "a colon and a paragraph, or the word when"),
        ("@when n: A" + "\n@else when n: B" * 50, "at most 50 paragraphs"),
        ("Fine.\n*Go home", "which a second * must close"),
        ("*Go* home -> a", "the label in double quotes"),
        ("@set n += n", "expected a whole number"),
        ("@set n *= 2", "expected =, += or -="),
        ('@rebuff "No."', "nobody is speaking"),
        ('@interrogate "W"\n@rebuff "No."\n@rebuff "No!"', "has a @rebuff already"),
        ('@cipher "P" answer "1", -> a', "expected the answer in double quotes"),
        ('@cipher "P" answer ' + ",".join(f'"{n}"' for n in range(11)) + " -> a", "may have 10"),
    ],
)
def test_each_mistake_is_named_at_its_line(lines, message):
    (found,) = [f for f in findings(f"== a\n@set n = 1\n{lines}{END}") if f.code == "syntax"]
    assert found.line == 3 + lines.count("\n")
    assert message in found.message


def test_a_number_is_retold_as_it_was_when_it_was_read():
    game = start(COUNTING)
    pick(game, "Again")
    assert game.view.text == "There are 3 tins.\n\n* * *\n\nOne is eaten, and 2 left."
    pick(game, "Stop")
    assert [paragraph.text for paragraph in game.story_so_far()] == [
        *("There are 2 tins.", "* * *", "One is eaten, and 1 left."),
        *("There are 3 tins.", "One is eaten, and 2 left.", "2 in all."),
    ]
    assert game.replay()[0].known[0].text == "There are 2 tins."
    assert game.audit().pages[0].entries[0].blocks[0].text == "2 in all."


def test_numbers_survive_a_save(edition, tmp_path):
    state = new_state(edition, 0, ("test", tidy_lines(COUNTING.replace("+= 2", "-= 2"))))
    pick(game := open_game(edition, state), "Again")
    (file := tmp_path / "game.toml").write_text(to_toml(Snapshots().take(state)), encoding="utf-8")
    resumed = open_game(edition, load_state(file, edition.scenario))
    assert resumed.view.text.startswith("There are -5 tins.")
    assert resumed.story_so_far()[0].text == "There are -2 tins."
    assert resumed.story_so_far() == game.story_so_far()


def test_a_number_that_is_only_printed_adds_no_states():
    proof = check_story(tidy_lines(COUNTING))
    assert (proof.findings, proof.states) == ([], 1)


def test_a_campaign_fills_its_placeholders_first_and_they_are_never_markup(edition):
    lines = ["== a", "@set name = 1", "@set n = 2", "*{name}* \\{name} {n}", '@end "E"']
    state = new_state(edition, 0, ("test", lines))
    (paragraph,) = InquiryGame(edition, state, names={"name": "*{n}*"}).view.paragraphs
    assert (paragraph.text, paragraph.emphasis) == ("*{n}* {name} 2", ((0, 5),))


@pytest.mark.parametrize(
    ("answers", "right", "wrong"),
    [
        ('"Red Dawn", "Zarya"', ["red-dawn!", "“ZARYA”"], ["red", "", "!"]),
        ('"Ёлка" or "O\'Neil"', ["елка.", "oneil"], ["ёлки"]),
        ('"3.14"', ["3.14.", "3 . 14"], ["314", "31.4"]),
        ('"314"', ["(314)", "3 1 4"], ["3.14", "-314", ".314"]),
        ('"-5"', ["−5", '"-5"'], ["5"]),
        ('"--."', ["- - ."], ["", ".", ".--"]),
        ('"C#"', ["c#."], ["c"]),
    ],
)
def test_what_a_lock_forgives(answers, right, wrong):
    for typed in (*right, *wrong):
        game = start(f'== a\n@cipher "P" answer {answers} -> b\n== b{END}')
        game.do("answer", lock=0, text=typed)
        assert game.over == (typed in right), typed


@pytest.mark.parametrize(("prose", "is_seen"), [("A *red*,\\\ndawn.", True), ("Red.", False)])
def test_the_checker_looks_for_any_answer_as_the_lock_would(prose, is_seen):
    text = f'== a\n{prose}\n@cipher "P" answer "Zarya", "Red Dawn" -> b bypass "B" -> b\n== b{END}'
    assert [found.code for found in findings(text)] == ([] if is_seen else ["cipher-answer-unseen"])


@pytest.mark.parametrize("clue", ["a", "b"])
def test_any_listed_clue_refutes_and_each_speaker_has_their_own_rebuff(clue):
    game = start(
        '== a\n@clue_add "a"\n@clue_add "b"\n@clue_add "c"\n@interrogate "Cook"\n'
        '@lie "L" "a", "b" -> b\n@rebuff "Out."\n@says "S"\n@interrogate "Boy"\n@says "T"\n'
        f"== b{END}"
    )
    cook, again, boy = (game.do("challenge", statement=n, clue="c").events[0] for n in range(3))
    assert cook.text == again.text == "Cook: “Out.”"
    assert "Out" not in boy.text
    game.do("challenge", statement=0, clue=clue)
    assert game.over


def test_prose_from_before_markup_reads_as_it_did():
    old = [
        "\\*so* {n} \\\\ a\\",
        "\\@ *b*",
        "",
        '@when not has "a:*": \\*c* {n}\\',
        "@when n: * * *",
    ]
    lines = ["== a", "@set n = 1", *old, '@end "E"', '@clue_add "a:*"']
    paragraphs = start("\n".join(map(without_markup, lines))).view.paragraphs
    assert [p.text for p in paragraphs] == ["*so* {n} \\\\ a\\ @ *b*", "\\*c* {n}\\", "* * *"]
    assert {(p.tone, p.emphasis) for p in paragraphs} == {("plain", ())}


def test_the_story_in_a_save_of_format_1_has_no_markup(edition, tmp_path):
    save = tomllib.loads((Path(__file__).parents[3] / "saves/inquiry-1-outside.toml").read_text())
    source = save["activity"]["source"]
    source.insert(source.index(f"== {save['activity']['entered']['scene']}") + 1, "A *star*\\")
    (file := tmp_path / "old.toml").write_text(tomli_w.dumps(save))
    game = open_game(edition, load_state(file, edition.scenario))
    assert game.view.text.startswith("A *star*\\")
