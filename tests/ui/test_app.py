"""What holds on every screen: keyboards, the mouse, repainting, small windows and crashes."""

import ast
import re
import sys
from pathlib import Path

import pytest
from textual import events
from textual.app import App
from textual.drivers.headless_driver import HeadlessDriver
from textual.screen import Screen
from textual.widgets import DataTable, Input, OptionList, Static

import minterm
from minterm.ui.shared.start import Start
from minterm.ui.tui import palette
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.themes import TrueColour
from minterm.ui.tui.widgets.caption import Caption
from tests.pseudo_terminal import PseudoTerminal
from tests.ui.moments import MOMENTS
from tests.ui.moments.moment import at
from tests.ui.player import SMALL, taught, visit
from tests.ui.proofreading import cut_text, faint_text

MINTERM = [sys.executable, "-m", "minterm"]


def after(store, *keys):
    async def script(player):
        await player.press(*keys)
        return player.words

    return visit(store, Start(), script)


@pytest.mark.parametrize(
    ("key", "shown"), [("é", "A Man Short"), ("(", "Type a seed"), ("_", "Colours")]
)
def test_the_top_row_of_azerty_needs_no_shift(edition, key, shown):
    assert shown in after(taught(edition), key)


def test_a_key_that_the_player_has_bound_is_not_taken_for_a_digit(edition):
    store = taught(edition)
    store.profile.change_settings({"keys.help": "("})
    assert "THE DESK" in after(store, "(")


@pytest.mark.parametrize("key", ["m", "M", "ь", "Ь", "μ", "Μ", "צ"])
def test_a_letter_works_in_any_layout(edition, key):
    store = taught(edition)
    store.profile.change_settings({"keys.menu": "j", "keys.help": "m"})
    assert "THE DESK" in after(store, key)


def test_a_letter_for_an_arrow_moves_a_list_and_is_still_typed_into_a_field(edition):
    store = taught(edition)
    store.profile.change_settings({"keys.down": "j"})
    assert "▸3 MinCity" in after(store, "j", "j")
    assert "jé" in after(store, "5", "2", "j", "é")


def test_a_list_takes_home_end_and_the_wheel_but_no_digit_out_of_sight(tmp_path):
    async def script(player):
        await player.press("end", "1")
        assert ("Save and leave" in player.text, "Press the new key" in player.words) == (
            True,
            False,
        )
        await player.press("home")
        assert "▸1 Up" in player.text
        x, y = player.find("Up, beside")
        player.app.post_message(events.MouseScrollDown(None, x, y, 0, 0, 0, False, False, False))
        await player.wait()
        assert "Up, beside" not in player.text

    at(MOMENTS["keys"], tmp_path, script)


def test_a_key_in_the_bar_can_be_clicked(tmp_path):
    async def script(player):
        await player.click("Esc back")
        assert "Animation" in player.text

    at(MOMENTS["keys"], tmp_path, script)


def test_ctrl_l_sends_the_whole_screen_again(tmp_path):
    async def script(player):
        before = player.display.snapshot(SMALL)
        player.display.sent += [f"\x1b[{row};1H{'#' * 80}" for row in range(1, 25)]
        assert player.display.snapshot(SMALL) != before
        await player.press("ctrl+l")
        assert player.display.snapshot(SMALL) == before

    at(MOMENTS["table"], tmp_path, script)


@pytest.mark.parametrize("name", ["menu", "delete", "table"])
def test_a_small_window_asks_for_room_takes_no_key_and_loses_nothing(tmp_path, name):
    async def script(player):
        before = player.text
        for size in ((3, 2), (79, 24), (80, 23)):
            await player.resize(size)
            await player.press("y", "down", "enter")
        assert "Make the window larger" in player.words
        await player.resize(SMALL)
        assert player.text == before

    at(MOMENTS[name], tmp_path, script)


def test_a_change_of_theme_shows_at_once(tmp_path):
    async def script(player):
        await player.press("1", "1", "1", "1")
        assert "┌" in player.text
        assert not any(
            cell.style.color or cell.style.bgcolor for row in player.rows for cell in row
        )

    at(MOMENTS["settings"], tmp_path, script)


@pytest.mark.parametrize("blanked", [TrueColour, BaseApp])
def test_a_blank_display_changes_the_snapshots(tmp_path, monkeypatch, blanked):
    """Whether the lines are lost in the filter, or the frames never reach the terminal."""

    async def look(player):
        return player.display.snapshot(SMALL)

    whole = at(MOMENTS["table"], tmp_path / "whole", look)
    if blanked is TrueColour:
        blank = lambda _, segments, __: [s._replace(text=" " * s.cell_length) for s in segments]  # noqa: E731
        monkeypatch.setattr(TrueColour, "apply", blank)
        # Lines remember what the shared filter made of them, so this app needs one of its own.
        monkeypatch.setattr("tests.ui.player._theme", lambda *_: TrueColour(False))
    else:
        monkeypatch.setattr("tests.ui.display.Display.driver", lambda _: HeadlessDriver)
    assert "KPI" in whole
    assert "KPI" not in at(MOMENTS["table"], tmp_path / "blank", look)


@pytest.mark.parametrize(
    ("styles", "finding"),
    [
        ("height: 1; width: 5;", "needs"),
        ("width: 5; text-wrap: nowrap;", "columns"),
        ("width: 90;", "sticks out"),
        (f"color: {palette.TOOLING};", "in theme true"),
    ],
)
def test_the_proofreading_catches_a_mistake(tmp_path, styles, finding):
    async def script(player):
        mistake = Caption("Not enough room")
        mistake.set_styles(f"dock: top; {styles}")
        await player.app.screen.query_one("Body").mount(mistake)
        await player.wait()
        return [*cut_text(player.app.screen, may_shorten=False), *faint_text(player)]

    assert finding in "\n".join(at(MOMENTS["menu"], tmp_path, script))


def test_keys_typed_ahead_reach_the_field_that_is_about_to_open():
    with PseudoTerminal(MINTERM) as terminal:
        terminal.wait_for("Sit down at the Desk")
        terminal.send(b"521937\r")
        terminal.wait_for("Sit down at the Desk")
        terminal.wait_for("1937▌")


def test_a_crash_prints_no_local_variable():
    script = """
from minterm.cli.main import main
from minterm.ui.tui.menu.screen import MenuScreen
def fail(self):
    role = "under" + "ground"
    raise RuntimeError("a fault")
MenuScreen.action_help = fail
main([])
"""
    with PseudoTerminal([sys.executable, "-c", script]) as terminal:
        terminal.wait_for("Sit down at the Desk")
        terminal.send(b"?")
        assert terminal.wait_for_exit() == 1
    assert b"RuntimeError: a fault" in terminal.received
    assert b"underground" not in terminal.received


def test_only_compat_uses_or_overrides_a_private_name_of_textual():
    theirs = set()
    for kind in (App, Screen, DataTable, Input, OptionList, Static):
        for base in kind.__mro__[:-1]:
            source = Path(sys.modules[base.__module__].__file__).read_text(encoding="utf-8")
            theirs |= {*vars(base), *re.findall(r"self\.(_\w+)", source)}
    private = {name for name in theirs if re.fullmatch(r"_[^_]\w*", name)}
    used = set()
    for file in (Path(minterm.__file__).parent / "ui" / "tui").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            name = getattr(node, "attr", None)
            if isinstance(node, ast.ClassDef):
                used |= {
                    (file.name, m.name) for m in node.body if getattr(m, "name", "") in private
                }
            elif name in private and ast.unparse(node) != "os._exit":
                used.add((file.name, name))
            elif isinstance(node, ast.ImportFrom) and re.match(r"textual.*\._", node.module or ""):
                used.add((file.name, node.module))
    assert ("compat.py", "_fatal_error") in used
    assert not " ".join(f"{file}:{name}" for file, name in used if file != "compat.py")
