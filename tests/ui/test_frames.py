"""What keeps the screen quick, counted in frames and layouts and never in time."""

import asyncio

import pytest

from minterm.ui.tui.settle import settle
from tests.pseudo_terminal import PATIENCE_SECONDS
from tests.ui.moments import MOMENTS
from tests.ui.moments.moment import at
from tests.ui.player import LARGE, SMALL


async def frames_for(player, key):
    before = len(player.display.sent)
    await player.press(key)
    return [sent for sent in player.display.sent[before:] if "\x1b[0m" in sent]


def in_sight(player):
    """A blank shows only its ground."""
    return [each.style.bgcolor if each.text == " " else each for row in player.rows for each in row]


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_the_cursor_goes_round_the_market_without_a_layout(tmp_path, size):
    async def script(player):
        await player.resize(size)
        await player.press("t", "escape")
        screen, layouts, seen = player.app.screen, [], set()
        screen.screen_layout_refresh_signal.subscribe(screen, layouts.append, immediate=True)
        for _ in range(8):
            await player.press("right")
            seen.add(player.text)
        assert (len(seen), layouts) == (8, [])
        await player.resize((size[0] + 1, size[1]))
        assert layouts

    at(MOMENTS["table"], tmp_path, script)


def test_a_step_in_a_list_sends_only_the_two_rows(tmp_path):
    async def script(player):
        labels = [item.label for item in player.app.screen.menu.items]
        sent = "".join(await frames_for(player, "down"))
        assert [label in sent for label in labels[:4]] == [True, True, False, False]

    at(MOMENTS["menu"], tmp_path, script)


@pytest.mark.parametrize("name", ["table", "map"])
def test_the_menu_and_the_way_back_are_one_frame_each(tmp_path, name):
    async def script(player):
        await player.press("right")
        before = in_sight(player)
        assert [len(await frames_for(player, "m")) for _ in range(2)] == [1, 1]
        assert in_sight(player) == before

    at(MOMENTS[name], tmp_path, script)


@pytest.mark.parametrize("name", ["table", "map", "harvest"])
def test_a_screen_is_drawn_afresh_if_the_settings_changed_at_the_menu(tmp_path, name):
    async def script(player):
        await player.press("m")
        player.app.store.profile.change_settings({"theme": "none"})
        player.app.follow_settings()
        await player.press("m")
        assert player.app.screen.whole_game
        assert not any(cell.style.bgcolor for row in player.rows for cell in row)

    at(MOMENTS[name], tmp_path, script)


@pytest.mark.parametrize("name", ["table", "hand-over"])
def test_a_resize_is_not_drawn_step_by_step(tmp_path, name):
    async def script(player):
        before = len(player.display.sent)
        await player.resize(LARGE)
        assert sum("\x1b[0m" in sent for sent in player.display.sent[before:]) in (1, 2)

    at(MOMENTS[name], tmp_path, script)


def test_several_may_wait_at_once_for_the_screen_to_settle(tmp_path):
    """As when a key comes with the first frame. One's probe must not look like work to another."""

    async def script(player):
        async def wait_after(turns):
            for _ in range(turns):
                await asyncio.sleep(0)
            await settle(player.app, drawn=True)
            return turns

        async with asyncio.timeout(PATIENCE_SECONDS):
            return await asyncio.gather(*map(wait_after, range(8)))

    assert at(MOMENTS["menu"], tmp_path, script) == [*range(8)]
