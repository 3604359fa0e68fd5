"""The app with a game that is not saved, and what is on its screen."""

import asyncio
from types import SimpleNamespace

from textual import events

from minterm.ui.app import Minterm

SIZES = [(80, 24), (120, 40)]


def app_for(game, animate=False):
    host = SimpleNamespace(edition=game.edition, latest=lambda mode: None, endings_found=dict)
    return Minterm(host, SimpleNamespace(game=game, close=lambda: None), animate=animate)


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
