import pytest

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.modes import new_state, open_game
from minterm.rules.inquiry.checker import check_story
from minterm.rules.inquiry.parser import tidy_lines
from minterm.storage.stories import read_story, read_story_lines
from tests.stories import SHED, codes, findings, labels, pick, start


def test_a_set_of_clues_can_be_emptied_added_to_and_tested():
    opening = (
        '== a\n@set clues = 0\n@clue_add "letter"\n@if clues -> knows_about_letter\n-> unaware\n'
    )
    game = start(opening + '== knows_about_letter\n@end "Knows"\n== unaware\n@end "Unaware"')
    assert game.view.ending == "Knows"


def test_prose_joins_lines_and_only_the_start_of_a_line_is_special():
    game = start('== a\nOne\n# aside\ntwo -> @end # [b].\n\n\\* Three\n\\@end\n@end "Say \\"no\\""')
    assert game.view.text == "One two -> @end # [b].\n\n* Three @end"
    assert game.view.ending == 'Say "no"'


def test_a_jump_drops_offers_and_scenes_never_fall_through():
    game = start(
        '== a\nA.\n* "Lost" -> c\n-> b\nNever.\n== b\nB.\n* "Kept" -> c\n== c\nC.\n@end "C"'
    )
    assert (game.view.text, labels(game)) == ("A.\n\nB.", ["Kept"])


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("n", True),
        ("zero", False),
        ("n = 2 and n == 2 and n != 3 and n < 3 and n <= 2 and n > 1 and n >= 2", True),
        ("low = -99 and high = 99", True),
        ("copy = 1", True),
        ('has "a" and clues = 1 and clues', True),
        ('has "b"', False),
        ("not n or n", True),
        ("not (n or n)", False),
        ("n or n and zero", True),
        ("(n or n) and zero", False),
        ("not zero and zero", False),
        ("not n = 3", True),
        ("N ≥ 2 AND NOT Zero", True),
    ],
)
def test_conditions(condition, holds):
    sets = "@set zero = 0\n@set n = 2\n@set copy = n-1\n@set low = low - 500\n@set high = 99\n"
    sets += '@set high = high + 1\n@clue_add "b"\n@set clues = 0\n@clue_add "a"\n@effect rank -1\n'
    game = start(f'== a\n{sets}@when {condition}: Yes: quite.\n@end "E"')
    assert game.view.text == ("Yes: quite." if holds else "")


def test_a_spot_is_offered_until_it_is_used():
    game = start(SHED)
    assert pick(game, "The ditch") == ["moved", "clue_found", "clue_found"]
    assert "Examine: The ditch" not in labels(game)
    assert [(clue.title, clue.note) for clue in game.view.clues] == [
        ("A bent key", "Stamped 77."),
        ("mud", ""),
    ]


def test_a_version_refreshes_the_offers_without_running_the_scene_again():
    game = start(SHED.replace("Rain.", "@set runs = runs + 1\n@when runs = 2: Twice."))
    pick(game, "The ditch")
    text = game.view.text
    assert "Accuse: The lodger" not in labels(game)
    assert pick(game, "Link") == ["version_formed"]
    assert "Accuse: The lodger" in labels(game)
    assert game.view.text == text == "A key stamped 77, in the mud.\n\nTwice."
    assert pick(game, "Link") == ["missed"]


def test_versions_outlast_the_clues():
    game = start(SHED.replace("The lodger is at the door.", "@set clues = 0"))
    pick(game, "The ditch", "Link", "The shed", "The lane")
    assert (game.view.clues, len(game.view.versions)) == ((), 1)
    assert "Accuse: The lodger" in labels(game)


def test_only_the_right_clue_against_the_lie_gets_anywhere():
    game = start(SHED)
    pick(game, "The ditch", "The shed")
    before = game.view
    assert sum(offer.verb == "challenge" for offer in game.offers) == 4
    for wrong in ("wet.” with A bent", "wet.” with mud", "key.” with mud"):
        assert (pick(game, wrong), game.view) == (["missed"], before)
    pick(game, "key.” with A bent")
    assert game.view.locks == ("Two figures.",)


@pytest.mark.parametrize(
    ("typed", "ending"), [(" grey  MARE ", "In"), ("greymare", "In"), ("mare", None)]
)
def test_a_lock_forgives_case_and_spaces(typed, ending):
    game = start('== a\n@cipher "Who?" answer "Grey mare" -> b bypass "Go" -> a\n== b\n@end "In"')
    assert game.choose(next(o.id for o in game.offers if o.needs_text)).refusal.code == "needs_text"
    pick(game, "Who?", text=typed)
    assert game.view.ending == ending


def test_the_map_remembers_places():
    game = start(SHED)
    pick(game, "The shed")
    assert list(game.view.places) == [
        ("The shed", True, True, False),
        ("The lane", True, False, True),
    ]


@pytest.mark.parametrize(
    ("scene", "code", "over"),
    [
        ("Dark.", "dead-end", True),
        ('* "Wait" -> b', "dead-end", False),
        ("-> b", "trap-loop", True),
    ],
)
def test_a_draft_that_strands_the_reader_names_the_line(scene, code, over):
    game = start(f'== a\n* "On" -> b\n== b\n{scene}')
    pick(game, "On")
    assert (game.view.fault[:2], game.view.over, game.view.ending) == ((3, code), over, None)
    assert bool(game.offers) != over


def curled(text, opening, closing):
    pieces = text.split('"')
    return "".join(p + (closing if n % 2 else opening) for n, p in enumerate(pieces))[:-1]


AS_TYPED = {
    "crlf-bom": SHED.replace("\n", "\r\n").encode("utf-8-sig"),
    "cr": SHED.replace("\n", "\r").encode(),
    "utf-16": SHED.encode("utf-16"),
    "utf-16-unmarked": SHED.encode("utf-16-be"),
    "indented": "".join(f"\t  {line} \u00a0\n" for line in SHED.split("\n")).encode(),
    "curly": curled(SHED, "“", "”").encode(),
    "low-curly": curled(SHED, "„", "“").encode(),
    "angle": curled(SHED, "«", "»").encode(),
    "arrows": SHED.replace("->", "→").replace("\n* ", "\n• ").encode(),
    "dashes": SHED.replace("->", "–>").encode(),
    "capitals": SHED.replace("@examine", "@EXAMINE").replace(" if version", " IF Version").encode(),
    "word-breaks": SHED.replace("\n== ditch", "\n\f\u200e== ditch")
    .replace("Rain.\n", "Rain.\v")
    .replace("door.\n", "door.\u2028")
    .encode(),
    "marks": SHED.replace("> ditch", "> บ้าน’s").replace("= ditch", "= บ้าน's").encode(),
    "cyrillic": SHED.replace("> ditch", "> Канава").replace("= ditch", "= канава").encode(),
}


@pytest.mark.parametrize("form", AS_TYPED)
def test_a_story_from_any_editor_plays_the_same(tmp_path, form):
    file = tmp_path / "shed.story"
    file.write_bytes(AS_TYPED[form])
    typed, clean = start("\n".join(read_story_lines(file))), start(SHED)
    for choice in ("The ditch", "Link", "The shed", "key.” with A bent", "Kick it"):
        assert (typed.view, labels(typed)) == (clean.view, labels(clean))
        assert pick(typed, choice) == pick(clean, choice)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("== a\nСнег.".encode("cp1251"), "line 2: is not UTF-8 or UTF-16 text"),
        (b"{\\rtf1\\ansi == a}", "is a formatted document"),
        (b"x" * (1024 * 1024 + 1), "larger than the limit of 1 MB"),
    ],
    ids=["cp1251", "rtf", "oversized"],
)
def test_a_file_that_is_not_a_story_is_told_why(tmp_path, content, message):
    (tmp_path / "bad.story").write_bytes(content)
    with pytest.raises(UnusableError, match=message):
        read_story(tmp_path / "bad.story")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('@exmine "X" -> a', "there is no directive @exmine. Did you mean @examine?"),
        ('* "X -> a', "the label has no closing quote"),
        ("* X -> a", "expected the label in double quotes, but found X -> a"),
        ('* "X"', "expected -> and a scene, but the line ends"),
        ('* "X" -> a when n', "expected the end of the line, but found when n"),
        ("@if (clues -> a", "expected a closing bracket"),
        ("@if clues > many -> a", "expected a whole number"),
        ("@set clues = 2", "clues can only be set to 0"),
        ("@set n = 1.5", "expected the end of the line"),
        ("@when clues", "expected a colon and a paragraph"),
        ('@says "Hello"', "nobody is speaking"),
        ("== two words", "a scene's name is one word"),
        ("@if " + "(" * 100_000 + "clues -> a", "nested more than 50 levels"),
        ("@if " + "not " * 100_000 + "clues -> a", "nested more than 50 levels"),
    ],
    ids=lambda value: value[:24],
)
def test_an_unreadable_line_gets_its_number_and_cause(line, message):
    (finding,) = [f for f in findings(f'== a\n{line}\n@end "E"') if f.code == "syntax"]
    assert finding.line == 2
    assert message in finding.message


def test_a_story_needs_a_scene_before_its_prose():
    assert codes('Hello.\n== a\n@end "E"') == codes("") == [(1, "syntax")]


def test_control_characters_stay_text():
    assert start('== a\nA \x1b[2J [/] B\n@end "E"').view.text == "A ␛[2J [/] B"


def test_a_lock_set_with_a_curly_apostrophe_opens_to_a_straight_one():
    game = start('== a\n@cipher "Who?" answer "O’Neil" -> b bypass "Go" -> a\n== b\n@end "In"')
    pick(game, "Who?", text="o'neil")
    assert game.view.ending == "In"


def test_the_reader_keeps_what_was_read_and_which_lies_were_broken():
    game = start(SHED.replace('"Kick it" -> home', '"Step back" -> shed'))
    pick(game, "The ditch", "The shed", "key.” with A bent", "Step back")
    assert [statement.refuted for statement in game.view.statements] == [False, True]
    assert [paragraph.text for paragraph in game.story_so_far()] == [
        "Rain.",
        "A key stamped 77, in the mud.",
        "The lodger is at the door.",
    ]


def test_a_closed_way_leaves_no_gap_in_the_offers():
    assert sorted(offer.args["index"] for offer in start(SHED).offers) == [0, 1, 2]


def test_a_roll_is_a_die_thrown_by_the_seed_and_the_checker_tries_every_face(edition):
    text = '@roll luck\n== a\n@if luck = 6 -> b\n@end "Plain"\n== b\n@end "Six"\n'
    lines = tidy_lines(text)
    games = (open_game(edition, new_state(edition, seed, ("dice", lines))) for seed in range(30))
    assert {game.view.ending for game in games} == {"Plain", "Six"}
    assert not check_story(lines).findings
    assert check_story(tidy_lines(text.replace("= 6", "= 7"))).findings
