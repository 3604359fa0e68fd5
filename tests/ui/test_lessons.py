import re

import pytest

from minterm.bots.roster import bot_for
from minterm.gameplay.modes import Deal, Posting
from minterm.storage.home import home_folder
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.shared.lessons import EVERY_LESSON, FIRST_CASE, Tutor
from minterm.ui.shared.start import Start
from minterm.ui.shared.wording import wording_of
from minterm.ui.tui.app import Minterm
from tests.ui.seated import SIZES, play, screen_text, type_key


@pytest.fixture
def store(edition):
    return SaveFolder(edition, home_folder(), background=True)


def obey(app):
    """Press the first key that the major names, or say yes, or take a sheet's first choice."""
    scene = app.screen
    if scene.asking:
        return type_key(app, "y")
    if scene.seat.prompt or scene.seat.holding:
        return type_key(app, "1" if scene.seat.prompt else "enter")
    stage = scene.tutor.coaching(scene.seat.slot_at_cursor)
    heading, _, keys = stage.words(scene.say)
    assert heading.upper() in screen_text(app)
    key, number = re.search(r"\[(\S+)\](?:, then (\d))?", keys).groups()
    assert f"[{key}]" in screen_text(app)
    for name in filter(None, (key.lower(), number)):
        type_key(app, name)
    return stage.step


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("seed", [0, 1, 2, 3, 21])
def test_doing_only_what_the_major_says_hands_somebody_over(store, seed, size):
    app = Minterm(store, Start(store.start(seed=seed)), animate=False)

    async def script(pilot):
        steps = [obey(app) for _ in range(150) if not app.session.game.view.cases]
        taught = list(dict.fromkeys(filter(None, steps)))
        assert taught == ["take", "search", "attach", "stitch", "hand_over"]
        assert "whole trade" in screen_text(app)
        type_key(app, "enter")

    play(app, script, size)
    app.session.close()
    assert store.profile.archive.lessons == (FIRST_CASE,)


def test_the_lesson_can_be_skipped_for_good(store, edition):
    async def script(pilot):
        await pilot.press("enter")
        assert "STROYEV, 1 OF 5" in screen_text(pilot.app)
        await pilot.press("z")
        assert "STROYEV" not in screen_text(pilot.app)

    play(Minterm(store, Start(store.start(seed=1))), script)
    later = SaveFolder(edition, home_folder(), background=True)
    assert Tutor(later.profile, later.start(seed=2).game).coaching() is None


def test_every_lesson_comes_up_in_play_once_and_never_two_on_a_move(store, edition):
    given = []
    openings = [None, ("a-man-short", None), ("the-closed-damper", None), Deal("first-shift")]
    for seed, opening in enumerate([*openings, Posting(1)] * 4):
        session = store.start(opening, seed)
        game, tutor = session.game, Tutor(store.profile, session.game)
        method = "forger" if seed < 10 else "honest"
        bot = bot_for(game, method if game.view.mode in ("desk", "quarter") else "random")
        while not game.over:
            if slip := tutor.slip(wording_of(edition)):
                tutor.was_read(slip)
                given.append(slip.lesson)
                assert tutor.slip(wording_of(edition)) is None
            game.choose(bot.choose(game.view, game.offers).id, "no")
            if game.view.mode == "quarter" and game.view.scene == "case" and seed == 19:
                game.do("submit")  # and so earn a reprimand
        session.close()
    assert sorted(given) == sorted(EVERY_LESSON)


def test_enter_only_puts_a_slip_away(store):
    app = Minterm(store, Start(store.start(Posting(1), 1)))

    async def script(pilot):
        await pilot.press("enter")
        await pilot.pause()
        assert "THE ROUTE" in screen_text(app)
        await pilot.press("enter")
        assert "THE ROUTE" not in screen_text(app)
        assert app.session.game.view.scene == "map"

    play(app, script)
