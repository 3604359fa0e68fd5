"""Somebody at the keyboard: real keys through the pilot, and only what the terminal shows."""

import asyncio
from functools import cache

from rich.cells import cell_len
from textual.events import Resize
from textual.geometry import Size
from textual.keys import _character_to_key, key_to_character

from minterm.storage.home import home_folder
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.shared.lessons import EVERY_LESSON
from minterm.ui.shared.start import Start
from minterm.ui.tui.app import Minterm
from minterm.ui.tui.settle import settle
from minterm.ui.tui.themes import THEMES
from tests.pseudo_terminal import PATIENCE_SECONDS
from tests.ui.display import Display

SMALL, LARGE = (80, 24), (120, 40)
SIZES = [SMALL, (100, 30), LARGE, (160, 48)]


class Player:
    def __init__(self, pilot, display):
        self.pilot, self.app, self.display = pilot, pilot.app, display

    @property
    def text(self):
        return self.display.text(self.app.size)

    @property
    def words(self):
        """The text without its edges and line ends, for finding a sentence that has wrapped."""
        return " ".join("".join(" " if "─" <= c <= "▟" else c for c in self.text).split())

    @property
    def rows(self):
        return self.display.rows(self.app.size)

    async def wait(self):
        """Until nothing more is sent, since a widget that has been laid out may draw again."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            await settle(self.app, drawn=True)
            sent = None
            while sent != len(self.display.sent) or self._awaits_layout_beneath():
                sent = len(self.display.sent)
                await settle(self.app, drawn=True)

    def _awaits_layout_beneath(self):
        """A screen that shows through a question is laid out by a timer of its own."""
        return any(
            each.is_current and each._layout_required for each in self.app.screen_stack[1:-1]
        )

    async def press(self, *keys):
        """Not through the pilot, which would wait for the processor to look idle."""
        for key in keys:
            name = _character_to_key(key) if len(key) == 1 else key
            self.app.press(name, key if len(key) == 1 else key_to_character(key))
            await self.wait()

    def find(self, words):
        """The column and row at which they first stand."""
        for y, line in enumerate(self.text.splitlines()):
            if words in line:
                return cell_len(line[: line.index(words)]), y
        raise AssertionError(f"{words!r} is not on screen:\n{self.text}")

    async def click(self, words):
        await self.pilot.click(offset=self.find(words))
        await self.wait()

    async def resize(self, size):
        """Not through the pilot, which would first call on every widget."""
        self.app._driver._size = size = Size(*size)
        self.app.post_message(Resize(size, size))
        # The size changes at once, and a timer tells the screen of it a moment later.
        while self.app.screen.size != size or self.app._resize_timer:
            await asyncio.sleep(0.01)
        await self.wait()


class UnsavedSession:
    """For a game that a test has rigged."""

    name, is_closed = "", False

    def __init__(self, game):
        self.game = game

    def flush(self):
        pass

    close = abandon = flush


def taught(edition):
    """A store whose player has had every lesson."""
    store = SaveFolder(edition, home_folder(), background=True)
    store.profile.remember("lessons", EVERY_LESSON)
    return store


@cache
def _theme(name, ascii_only):
    """One for all apps, so that each does not have to fit the same colours again."""
    return THEMES[name](ascii_only)


def play(game, script, size=SMALL, **options):
    """Await `script(player)` at the screen of a game that is not saved."""
    return visit(taught(game.edition), Start(UnsavedSession(game)), script, size, **options)


def words_after(game, *runs):
    """What is on screen after each run of keys."""

    async def script(player):
        seen = []
        for keys in runs:
            await player.press(*keys.split())
            seen.append(player.words)
        return seen

    return play(game, script)


def visit(store, start, script, size=SMALL, *, animate=False, theme="true", ascii_only=False):
    """Await `script(player)` in an app that begins at `start`, and return what it returns."""
    display = Display()

    def theme_for(settings):
        name = theme if settings.theme == "auto" else settings.theme
        return _theme(name, ascii_only or settings.ascii)

    app = Minterm(store, start, animate=animate, theme_for=theme_for, driver=display.driver())

    async def run():
        async with app.run_test(size=size, headless=False) as pilot:
            player = Player(pilot, display)
            await player.wait()
            return await script(player)

    try:
        return asyncio.run(run())
    finally:
        if app.session:
            app.session.close()
