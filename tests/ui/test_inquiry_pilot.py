"""Playing a story by keyboard."""

from random import Random

import pytest

from minterm.gameplay.modes import new_state, open_game
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.keys import Key
from minterm.ui.shared.lessons import EVERY_LESSON
from minterm.ui.shared.start import Start
from minterm.ui.tui.app import Minterm
from tests.stories import SHED, start
from tests.ui.seated import SIZES, app_for, play, screen_text


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_clue_a_link_a_challenge_and_a_lock(size):
    game = start(SHED.replace('answer "77"', 'answer "q7 b"'))
    app = app_for(game)

    async def script(pilot):
        for keys, shown in [
            ("b", "The board is bare"),
            ("1", "New clue: A bent key"),
            ("b12", "A version: He went in."),
            ("b", "Accuse: The lodger"),
            ("1", "◉ The shed"),
            ("11", "It shakes nothing"),
            (["escape", "2", "1", "1", "x", "enter"], "That is not it."),
            ([*"Q7bb", "backspace", "enter"], "Endings found: 1 of 2"),
        ]:
            await pilot.press(*keys)
            assert shown in screen_text(app)

    play(app, script, size)
    assert game.view.ending == "Taken"


def test_enter_turns_the_page_until_the_choices_are_in_sight_and_markup_stays_text():
    paragraphs = "\n\n".join(f"Line {n} [/] [b]." for n in range(30))
    game = start(f'== a\n{paragraphs}\n* "[@click=x]Out" -> b\n== b\n@end "E"')
    app, seen = app_for(game), []

    async def script(pilot):
        while not app.screen.asking and len(seen) < 10:
            seen.append(screen_text(app))
            await pilot.press("enter")

    play(app, script)
    assert all(f"Line {n} [/] [b]." in "".join(seen) for n in range(30))
    assert "[@click=x]Out" in seen[-1]


def test_the_menu_resumes_a_story_and_counts_its_endings(edition, tmp_path):
    async def begin(pilot):
        await pilot.press(*"2111")

    async def finish(pilot):
        assert "Go on with your inquiry" in screen_text(pilot.app)
        await pilot.press("enter", "4", "y")

    async def count(pilot):
        await pilot.press("2")
        assert "1 of 6 endings" in screen_text(pilot.app)

    for script in (begin, finish, count):
        store = SaveFolder(edition, tmp_path, background=False)
        store.profile.remember("lessons", EVERY_LESSON)
        app = Minterm(store, Start())
        play(app, script)
        if app.session:
            app.session.close()


CROWDED = "== a\nP.\n" + "".join(
    f'@clue_add "clue {n}"\n@map_move "{"Far " * n}off" -> p{n}\n' for n in range(30)
)
CROWDED += "".join(
    f'== p{n}\n@interrogate "X"\n@says "{"Long " * 200}"\n* "Back" -> a\n' for n in range(30)
)


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("story", ["the-closed-damper", "crowded"])
def test_no_run_of_keys_breaks_a_story(edition, story, size):
    game = (
        start(CROWDED)
        if story == "crowded"
        else open_game(edition, new_state(edition, 0, (story, None)))
    )
    app, random = app_for(game), Random(size[0])
    keys = [
        Key.UP,
        Key.DOWN,
        Key.RIGHT,
        Key.ENTER,
        Key.READ_ON,
        Key.READ_BACK,
        Key.BOARD,
        1,
        1,
        2,
        3,
        9,
    ]

    async def script(pilot):
        for _ in range(200):
            overlaid = len(app.screen_stack) > 2 or app.screen.typing_at
            app.screen.handle(
                Key.BACK if overlaid and random.random() < 0.3 else random.choice(keys)
            )
            await pilot.pause(0)
            if game.over:
                break

    play(app, script, size)
    assert game.commands > 5
