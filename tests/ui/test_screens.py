"""Every screen, as the terminal gets it. After a wanted change: ./check --snapshot-update"""

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from minterm.ui.tui.themes import THEMES
from tests.ui.moments import MOMENTS
from tests.ui.moments.moment import at
from tests.ui.player import LARGE, SIZES, SMALL
from tests.ui.proofreading import cut_text, faint_text, latin_in


class TextFile(SingleFileSnapshotExtension):
    _file_extension = "txt"
    _write_mode = WriteMode.TEXT


@pytest.fixture
def snapshot(snapshot):
    return snapshot.use_extension(TextFile)


@pytest.mark.parametrize("name", MOMENTS)
def test_screen(snapshot, tmp_path, name):
    """One run goes through every size, so it shows that the screen follows a resize."""

    async def look(player):
        pictures, faults = [], []
        for size in SIZES:
            await player.resize(size)
            found = [*cut_text(player.app.screen, may_shorten=size < LARGE)]
            if size in (SMALL, LARGE):
                pictures.append(player.display.snapshot(size))
                found += faint_text(player)
            faults += [f"at {size}:", *found, player.text] if found else []
        return "\n".join(pictures), "\n".join(faults)

    pictures, faults = at(MOMENTS[name], tmp_path, look)
    if faults:
        pytest.fail(faults, pytrace=False)
    assert pictures == snapshot


@pytest.mark.parametrize("theme", [*list(THEMES)[1:], "ascii"])
def test_theme(snapshot, tmp_path, theme):
    async def look(player):
        return player.display.snapshot(SMALL)

    options = {"theme": "16", "ascii_only": True} if theme == "ascii" else {"theme": theme}
    assert at(MOMENTS["table"], tmp_path, look, **options) == snapshot


@pytest.mark.parametrize("name", MOMENTS)
def test_translated(translation, tmp_path, name):
    """Every word on show comes from content/, and has room to be a third longer."""

    async def look(player):
        found = [f"not from content/: {word}" for word in latin_in(player.text)]
        found += cut_text(player.app.screen, may_shorten=True)
        return "\n".join([*found, player.text]) if found else ""

    if faults := at(MOMENTS[name], tmp_path, look, edition=translation):
        pytest.fail(faults, pytrace=False)
