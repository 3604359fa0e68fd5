"""Playing a story on screen, by keyboard and by mouse."""

from random import Random

import pytest
from textual import events

from minterm.gameplay.modes import new_state, open_game
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.shared.lessons import EVERY_LESSON
from minterm.ui.shared.start import Start
from minterm.ui.tui.inquiry.screen import InquiryScreen
from tests.stories import SHED, pick, start
from tests.ui.player import LARGE, SMALL, UnsavedSession, play, visit
from tests.ui.proofreading import cut_text

OUT = '* "Out" -> b\n== b\n@end "E"'
LINES = "\n\n".join(f"Line {n}." for n in range(30))


def steps(game, script, size=SMALL):
    """Each step is some keys, and the words that are on screen after them."""

    async def follow(player):
        for keys, shown in script:
            await player.press(*keys)
            assert shown in player.words, f"after {keys}:\n{player.text}"

    play(game, follow, size)


def with_clues(count, rest=OUT, head=""):
    clues = "".join(f'@clue_add "clue {n}"\n' for n in range(count))
    return start(f"{head}\n== a\nProse.\n{clues}{rest}")


async def mouse(player, event, words):
    x, y = player.find(words)
    player.app.post_message(event(None, x, y, 0, 0, 1, False, False, False, x, y))
    await player.wait()


@pytest.mark.parametrize("size", [SMALL, (160, 48)], ids=str)
def test_a_clue_a_link_a_challenge_and_a_lock(size):
    game = start(SHED.replace('answer "77"', 'answer "q7 b"'))
    script = [
        ("b", "The board is bare"),
        ("1", "New clue: A bent key"),
        ("b12", "A version: He went in."),
        ("12", "You have already put those together"),
        ("b", "Accuse: The lodger"),
        ("1", "◉ The shed"),
        ("11", "It shakes nothing"),
        (["escape", "2", "1", "x", "enter"], "That is not it."),
        ([*"Q7bb", "backspace", "enter"], "Endings found: 1 of 2"),
    ]
    steps(game, script, size)
    assert game.view.ending == "Taken"


def test_enter_and_the_arrows_reach_everything():
    game = start(SHED)
    script = [
        (["enter", "right"], "THE BOARD"),
        (["enter", "right", "enter"], "A version: He went in."),
        (["escape", "left"], "THE STORY SO FAR"),
        (["escape", "down", "enter", "up", "enter"], "TAKEN"),
    ]
    steps(game, script)


def test_a_choice_still_works_after_a_challenge_that_failed():
    game = start(SHED)
    pick(game, "The ditch", "The shed")
    steps(game, [("11", "It shakes nothing"), (["escape", "3"], "◉ The lane")])


def test_enter_turns_the_page_until_the_choices_are_in_sight():
    game, seen = start(f"== a\n{LINES}\n{OUT}"), []

    async def script(player):
        while "Not now" not in player.text and len(seen) < 10:
            seen.append(player.text)
            await player.press("enter")

    play(game, script)
    assert all(f"Line {n}." in "".join(seen) for n in range(30))
    assert ["1  Out" in page for page in seen] == [False, False, False, True]
    assert ["Space read on" in page for page in seen] == [True, True, True, False]


def test_the_paging_keys_and_the_wheel_scroll_the_page():
    async def script(player):
        for key, shown in [("end", "Out"), ("home", "Line 0."), ("pagedown", "Line 12.")]:
            await player.press(key)
            assert shown in player.text
        await player.press("pageup", "backspace")
        await mouse(player, events.MouseScrollDown, "Line 0.")
        assert "Line 0." not in player.text

    play(start(f"== a\n{LINES}\n{OUT}"), script)


def test_a_digit_takes_only_a_choice_in_sight():
    choices = "".join(f'* "Way {n} {"far " * 40}" -> c\n' for n in range(1, 10))
    game = start(f"== a\nProse.\n{choices}== c\nThere.\n{OUT}")
    before = game.commands
    steps(game, [("9", "not on this page"), (["end", "1"], "not on this page")])
    assert game.commands == before
    steps(game, [(["end", "9"], "There."), ("2", "no choice with that number")])


def test_a_click_chooses_and_the_second_half_of_a_double_click_does_not():
    game = start('== a\nOne.\n* "On" -> c\n== c\nTwo.\n* "On" -> d\n== d\nThree.\n' + OUT)

    async def script(player):
        place = player.find("1  On")
        for _ in range(2):
            await player.pilot.click(offset=place, times=2)
            await player.wait()
            seen.append(game.view.text)

    seen = []
    play(game, script)
    assert seen == ["Two.", "Three."]


def test_a_slip_opens_the_board_and_a_card_dragged_to_another_links_them():
    game = start(SHED)
    pick(game, "The ditch")

    async def script(player):
        await player.click("mud  ")
        assert "2▸mud" in player.text
        await mouse(player, events.MouseDown, "2▸mud")
        await mouse(player, events.MouseUp, "1 A bent key")

    play(game, script)
    assert [version.text for version in game.view.versions] == ["He went in."]


def test_a_new_clue_is_among_the_slips_however_many_there_are():
    head = '@clue "first" "Named first" "Found last."'
    game = with_clues(30, f'* "On" -> c\n== c\nHere.\n@clue_add "first"\n{OUT}', head)
    steps(game, [([], "18 more on the board"), ("1", "▸Named first")])


def test_the_board_shows_eight_cards_at_a_time():
    link = '@board_link "clue 0" "clue 19" = "far" "Far apart."'
    script = [
        ("b1", "Clues 1–8 of 20"),
        (["pagedown"], "1▸clue 8"),
        (["end"], "4▸clue 19"),
        ("5", "What goes with clue 0?"),
        ("4", "A version: Far apart."),
        (["home", "down"], "5▸clue 4"),
    ]
    steps(with_clues(20, f"{OUT}\n{link}"), script)


@pytest.mark.parametrize(
    "story", ["a-man-short", "the-closed-damper", "the-night-list", "without-the-right"]
)
def test_every_clue_of_the_games_own_stories_is_whole_on_its_card(edition, story):
    cards = edition.scenario.stories[story]
    titles_and_notes = [cards.card(clue) for clue in cards.clues]
    head = "".join(
        f'@clue "clue {n}" "{t}" "{note}"\n' for n, (t, note) in enumerate(titles_and_notes)
    )

    async def script(player):
        await player.press("b")
        assert all(title in player.text for title, _ in titles_and_notes)
        assert "…" not in player.text

    play(with_clues(len(titles_and_notes), head=head), script, LARGE)


LOCKS = """== a
Two boxes.
@clue_add "key"
@cipher "First?" answer "3 mq" -> one bypass "Kick the first" -> b
@cipher "Second?" answer "no" -> two bypass "Kick the second" -> b
* "Wait" -> a
== one
@end "One"
== two
@end "Two"
== b
@end "Round"
"""


@pytest.mark.parametrize(
    ("keys", "ending"),
    [
        ([*"3mq", "enter"], "ONE"),
        (["enter", *"3mq", "enter"], "ONE"),
        (["x", "escape", "up", *"3mq", "enter"], "ONE"),
        (["down", *"no", "enter"], "TWO"),
        (["down", "down", "enter", "y"], "ROUND"),
    ],
)
def test_what_is_typed_goes_to_the_lock_under_the_cursor_or_else_the_first(keys, ending):
    steps(start(LOCKS), [(keys, f"{ending} Endings found")])


def test_at_a_lock_the_board_the_notes_and_help_have_keys_that_are_not_letters():
    script = [
        ([], "→ board ← story so far Esc menu F1 help Ctrl+C save and leave"),
        (["right"], "THE BOARD"),
        (["escape", "left"], "THE STORY SO FAR"),
        (["escape", "f1"], "INQUIRIES"),
    ]
    steps(start(LOCKS), script)


def test_a_paste_opens_the_lock_and_is_cut_to_the_longest_answer():
    async def script(player):
        for text in ("3\nm", "q" * 500):
            player.app.post_message(events.Paste(text))
            await player.wait()
        return player.app.screen.plate.field.value

    assert play(start(LOCKS), script) == "3 m" + "q" * 197


def test_the_story_so_far_opens_at_its_end():
    steps(start(f"== a\n{LINES}\n{OUT}"), [("n", "Line 29.")])


def test_the_menu_resumes_a_story_and_counts_its_endings(edition, tmp_path):
    async def begin(player):
        await player.press(*"2111")

    async def finish(player):
        assert "Go on with your inquiry" in player.text
        await player.press("enter", "4", "y", "end", "enter")
        assert "1 of 6 endings" in player.text

    for script in (begin, finish):
        store = SaveFolder(edition, tmp_path, background=False)
        store.profile.remember("lessons", EVERY_LESSON)
        visit(store, Start(), script)


def test_a_story_at_the_limits_is_played_with_few_widgets():
    choices = "".join(f'* "Way {n} {"far " * 100}" -> b\n' for n in range(200))
    game = with_clues(100, f'{"word " * 38_000}Last.\n{choices}== b\n@end "E"')

    async def script(player):
        assert "clue 99" in player.text
        await player.press("end")
        assert "Way 199" in player.text
        assert len(player.app.screen.query("*")) < 50
        await player.press("b", "end")
        assert "Clues 97–100 of 100" in player.text
        await player.press("b", "down", "enter", "y")

    play(game, script, LARGE)
    assert game.over


def test_an_old_save_with_more_clues_than_a_story_may_have_is_played_with_few_widgets(edition):
    lines = ("== a", "Prose.", *(f'@clue_add "clue {n}"' for n in range(1900)), *OUT.split("\n"))
    game = open_game(edition, new_state(edition, 0, ("old", lines)))

    async def script(player):
        assert "1888 more on the board" in player.words
        assert len(player.app.screen.query("*")) < 50
        await player.press("b", "left")
        assert "4▸clue 1899" in player.text
        assert len(player.app.screen.query("*")) < 50

    play(game, script)


CROWDED = "== a\nP.\n" + "".join(
    f'@clue_add "clue {n}"\n@map_move "{"Far " * n}off" -> p{n}\n' for n in range(30)
)
CROWDED += "".join(
    f'== p{n}\n@interrogate "X"\n@says "{"Long " * 200}"\n* "Back" -> a\n' for n in range(30)
)


@pytest.mark.parametrize("size", [SMALL, (200, 30)], ids=str)
def test_no_run_of_keys_breaks_a_crowded_story(size):
    game, random = start(CROWDED), Random(size[0])
    keys = ["up", "down", "right", "enter", "space", "backspace", "end", *"11239"]

    async def script(player):
        for _ in range(40):
            is_overlaid = not isinstance(player.app.screen, InquiryScreen)
            await player.press(
                "escape" if is_overlaid and random.random() < 0.4 else random.choice(keys)
            )
        return [fault for fault in cut_text(player.app.screen, True) if "sticks out" in fault]

    assert play(game, script, size) == []
    assert game.commands > 1


def test_a_new_version_is_told_once_and_then_stays_under_its_clues():
    async def script(player):
        await player.press("1", "b", "1", "2")
        assert player.words.count("He went in.") == 1
        await player.press("left", "right")
        assert "With A bent key: He went in." in player.words

    play(start(SHED), script, LARGE)


def test_a_lesson_leaves_the_news_of_a_clue_in_sight(edition, tmp_path):
    async def script(player):
        await player.press("1")
        assert "A clue is something" in player.words
        assert "New clue: A bent key" in player.words

    visit(
        SaveFolder(edition, tmp_path, background=True), Start(UnsavedSession(start(SHED))), script
    )


def test_a_key_reloads_a_story_that_has_a_file():
    game = start('== a\nRain.\n@end "Wet"')
    game.reread = iter([["== a", "@rain"], ["== a", "Snow.", '* "Out" -> a']]).__next__
    steps(game, [([], "reload"), (["f5"], "Not reloaded. Line 2"), (["f5"], "Snow.")])
    assert not game.over
