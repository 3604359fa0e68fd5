"""MinCity by keyboard."""

from random import Random

import pytest
from textual.geometry import Region

from minterm.gameplay.modes import Deal, new_state, open_game
from minterm.rules.mincity.roles import Role
from minterm.ui.mincity.layout import layout_for
from minterm.ui.mincity.scene import MinCityScene
from tests.lamp_room import game_of
from tests.ui.seated import SIZES, app_for, play, screen_text, type_key

PLAIN = "boss thug doctor resident resident resident resident resident"


@pytest.mark.parametrize(
    ("role", "size"), [("oneil", SIZES[0]), ("hitman", SIZES[0]), ("doctor", SIZES[1])], ids=str
)
def test_a_whole_game_by_keyboard_with_nothing_cut_short(edition, role, size):
    game, random = (
        open_game(edition, new_state(edition, 2, Deal("pay-day", role=Role(role)))),
        Random(0),
    )
    app = app_for(game)

    async def script(pilot):
        scene = app.screen
        while not game.over or scene.is_listening:
            keys = ["right", *map(str, range(1, len(scene.options) + 1))]
            keys = ["y"] if scene.asking else keys
            type_key(app, "space" if scene.is_listening else random.choice(keys))
            labels = "".join(option.label for option in scene.options)
            assert screen_text(app).count("…") <= labels.count("…")
        assert game.audit().pages[0].entries[0].title.upper() in screen_text(app)
        assert "has the rest" not in screen_text(app)
        await pilot.press("1", *["down"] * bool(game.view.interceptor))
        assert "POINTS AND PAYOUT" in screen_text(app)
        await pilot.press("right")
        assert "Night." in screen_text(app)

    play(app, script, size)


def test_a_death_does_not_show_on_the_seats_before_it_is_told():
    game = game_of(f"oneil {PLAIN}")
    app = app_for(game)

    async def script(pilot):
        await pilot.press("escape", "1")
        assert "You learn that" in screen_text(app)
        assert "†" not in screen_text(app)
        await pilot.press("space")
        assert "†" in screen_text(app)

    play(app, script)


def test_reading_on_never_casts_a_vote():
    game = game_of(f"resident {PLAIN}")
    game.do("sleep")
    game.do("end_talk")
    app = app_for(game)

    async def script(pilot):
        await pilot.press("space", "enter", "space")
        assert not game.view.votes
        assert "Choose with" in screen_text(app)

    play(app, script)


def test_a_choice_that_cannot_be_made_says_why():
    app = app_for(game_of(f"thug {PLAIN}"))

    async def script(pilot):
        await pilot.press("escape")
        app.screen.focus_on = 1
        await pilot.press("1")
        assert "does not attack its own" in screen_text(app)
        await pilot.press("l")
        assert not isinstance(app.screen, MinCityScene)
        assert "Has reported that" in screen_text(app)

    play(app, script)


@pytest.mark.parametrize("size", [*SIZES, (100, 30), (115, 40), (120, 37), (116, 38)], ids=str)
@pytest.mark.parametrize("count", range(7, 13))
def test_no_seat_overlaps_another_or_leaves_the_screen(size, count):
    area = Region(0, 0, *size)
    layout = layout_for(area, count)
    parts = [*layout.seats, layout.table, layout.sheet, layout.foot]
    assert len(layout.seats) == len(set(layout.places)) == count
    assert all(area.contains_region(part) for part in parts)
    assert not any(a.intersection(b).area for n, a in enumerate(parts) for b in parts[:n])
