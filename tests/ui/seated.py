"""The app with a game that is not saved, and what is on its screen."""

import asyncio
from types import SimpleNamespace

from textual import events

from minterm.storage.home import home_folder
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.shared.lessons import EVERY_LESSON
from minterm.ui.shared.start import Start
from minterm.ui.tui.app import Minterm

SIZES = [(80, 24), (120, 40)]


def app_for(game, animate=False):
    store = SaveFolder(game.edition, home_folder(), background=False)
    store.profile.remember("lessons", EVERY_LESSON)
    session = SimpleNamespace(game=game, name="", close=lambda: None)
    return Minterm(store, Start(session), animate=animate)


def screen_text(app):
    return "\n".join("".join(cell[0] for cell in row) for row in app.screen.surface.canvas.rows)


def type_key(app, key):
    """As the pilot would, without its wait for the app to fall idle."""
    app.screen.on_key(events.Key(key, key if len(key) == 1 else None))


def play(app, script, size=(80, 24)):
    async def run():
        async with app.run_test(size=size) as pilot:
            await script(pilot)

    asyncio.run(run())
