"""Stories at and past the limits: what is refused, why, and how much work it takes."""

import pytest

from minterm.cli.main import main
from minterm.cli.modes import inquiry
from minterm.gameplay.modes import new_state, open_game
from minterm.rules.inquiry import checker, interpreter, limits, work
from minterm.rules.inquiry.checker import check_story
from minterm.rules.inquiry.parser import MOST_BAD_LINES, parse, tidy_lines
from minterm.storage.saves.snapshot import Snapshots, load_state, to_toml
from tests.hard_files import END, HARD_STORIES, LEAVE, clues, each, loop
from tests.stories import codes, findings, pick, start

DOOR = '== door\n* "Count" -> loop\n' + LEAVE
SMALL_BUDGET = checker.FOR_ROUTES + 300_000


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr(checker, "MOST_IN_A_CHECK", SMALL_BUDGET)


def reopened(edition, state, tmp_path):
    file = tmp_path / "game.toml"
    file.write_text(to_toml(Snapshots().take(state)), encoding="utf-8")
    return open_game(edition, load_state(file, edition.scenario))


@pytest.mark.parametrize(
    "body",
    ["Snow falls. " * 3000, "@effect e 1\n" * 200, f"@if {'i > 99 or ' * 200}i > 99 -> end"],
    ids=["prose", "lines", "conditions"],
)
def test_play_and_the_checker_give_up_on_the_same_long_move(edition, tmp_path, body):
    text = f"{DOOR}{loop(99, body)}== hall\n{LEAVE}{END}"
    (finding,) = findings(text)
    assert (finding.line, finding.code, finding.route) == (4, "long-move", ('"Count"',))
    state = new_state(edition, 0, ("test", tidy_lines(text)))
    pick(game := open_game(edition, state), "Count")
    assert (game.view.fault[:2], game.view.text, game.over) == ((4, "long-move"), "", True)
    assert reopened(edition, state, tmp_path).view == game.view


def test_a_long_loop_of_light_lines_is_allowed():
    assert codes(f"{DOOR}{loop(99)}== hall\n{LEAVE}{END}") == []


@pytest.mark.parametrize(("hall", "ending"), [(LEAVE, None), ('@end "Done"\n', "Done")])
def test_a_long_move_that_was_made_before_the_limit_still_opens(
    edition, tmp_path, monkeypatch, hall, ending
):
    text = f"{loop(99, 'Snow falls on the yard.')}== hall\nAt last.\n{hall}{END}"
    with monkeypatch.context() as before:
        before.setattr(interpreter, "MOST_IN_A_MOVE", 10**9)
        state = new_state(edition, 0, ("test", tidy_lines(text)))
    game = reopened(edition, state, tmp_path)
    assert game.view.text == "Snow falls on the yard.\n\nAt last."
    assert (game.view.ending, game.view.fault, len(game.offers)) == (ending, None, int(not ending))


def test_a_save_with_more_clues_than_the_limit_opens_and_lists_only_the_latest(edition, tmp_path):
    text = f'@board_link "c0" "c1" = "v" "V"\n== hall\n{clues(300)}{LEAVE}{END}'
    game = reopened(edition, new_state(edition, 0, ("test", tidy_lines(text))), tmp_path)
    assert (len(game.view.clues), len(game.offers)) == (300, 1 + 100 * 99 // 2)
    assert game.do("board_link", first="c0", second="c1").events[0].type == "version_formed"


def test_looking_for_a_dead_end_has_a_budget_too():
    game = start(HARD_STORIES["idle-loops"]())
    before = game.work
    assert game.view.fault is None
    assert game.work - before < 3 * work.MOST_IN_A_MOVE


@pytest.mark.parametrize(
    ("make", "most", "cause"),
    [
        (clues, limits.MOST_CLUES, "101 clues, and a story may have 100"),
        (lambda n: each(n, '* "A" -> end'), limits.MOST_CHOICES, "201 choices in hall"),
        (
            lambda n: '@interrogate "X"\n' + each(n, '@says "A"'),
            limits.MOST_STATEMENTS,
            "51 statements in hall",
        ),
        (lambda n: "\n" * (n - 3), limits.MOST_LINES, "50001 lines"),
        (lambda n: f"== {'n' * n}\n", limits.LONGEST_NAME, "name has 101 characters"),
        (lambda n: f'@clue "c" "{"t" * n}"\n', limits.LONGEST_NAME, "title has 101 characters"),
        (lambda n: f'* "{"a" * n}" -> end\n', limits.LONGEST_QUOTED, "label has 1001 characters"),
    ],
    ids=["clues", "choices", "statements", "lines", "name", "title", "label"],
)
def test_each_limit_is_exact_and_is_named(make, most, cause):
    within, over = (parse(tidy_lines(f"== hall\n{make(n)}{END}"))[1] for n in (most, most + 1))
    assert within == []
    assert [cause in finding.message for finding in over] == [True]


def test_reading_stops_after_many_bad_lines():
    *bad, last = findings("== hall\n" + each(5000, "@what"))
    assert (len(bad), last.message) == (MOST_BAD_LINES, "reading stopped here, after 100 bad lines")


def test_a_heap_of_accents_is_parted_so_that_it_can_be_normalized():
    (line,) = tidy_lines("x" + "\u0301" * 70)
    assert [len(part) for part in line.split("\N{COMBINING GRAPHEME JOINER}")] == [31, 30, 10]


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ("counted-loop", "jumps on average, above all through loop"),
        ("rolled-loop", "jumps on average, above all through loop"),
        ("twenty-spots", "Each @examine can double them"),
        ("like-hashes", "multiply them"),
    ],
)
def test_a_check_keeps_to_its_budget_and_names_what_spent_it(small_budget, case, cause):
    proof = check_story(tidy_lines(HARD_STORIES[case]()))
    (stopped,) = (finding for finding in proof.findings if finding.code == "too-large")
    assert cause in stopped.message
    assert proof.work < SMALL_BUDGET + work.MOST_IN_A_MOVE


def test_looking_for_answers_is_part_of_the_budget(small_budget):
    locks = "".join(
        f'@cipher "?" answer "{"a" * n}" -> end bypass "B" -> end\n' for n in range(9, 99)
    )
    (stopped,) = findings(f"== hall\n{'aa ' * 3000}\n{locks}{END}")
    assert "the answers to its 90 locks takes too long" in stopped.message


def test_more_states_allowed_means_more_work_allowed(small_budget):
    text = "== hall\n" + each(12, '@examine "X" -> hall') + LEAVE + END
    (stopped,) = findings(text)
    assert stopped.message.endswith("--max-states 1000000 goes further")
    assert codes(text, max_states=1_000_000) == []


def test_a_bot_gives_up_on_a_story_with_no_way_out(monkeypatch):
    monkeypatch.setattr(inquiry, "MOST_WORK", 100_000)
    game = inquiry.read_out(start(f'== hall\n* "Wait" -> loop\n{loop(10)}'))
    assert not game.over
    assert 0 < game.commands < 20


def test_a_slow_story_is_simulated_fewer_times_unless_a_number_is_asked_for(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(inquiry, "WORK_IN_ALL", 1)
    (file := tmp_path / "a.story").write_text(f"== hall\n{LEAVE}{END}")
    for more, said in (([], "1 games"), (["--games", "3"], "3 games")):
        assert main(["simulate", "inquiry", "--story", str(file), "--bot", "random", *more]) == 0
        assert said in capsys.readouterr().out


def test_a_replay_stops_repeating_a_long_passage():
    rooms = each(30, "== s{n}\nRoom {n}.\n@set at = {m}\n-> hall")
    ways = each(30, '* "On" -> s{n} if at = {n}')
    game = start(f"== hall\n{'x' * 100_000}\n{ways}{LEAVE}{rooms}{END}")
    pick(game, *["On"] * 30, "Leave")
    known = [block.text for step in game.replay() for block in step.known]
    assert (known.count("x" * 100_000), known[-1]) == (10, "Room 29.")
