"""The app with a game that is not saved, and what is on its screen."""

import asyncio
from types import SimpleNamespace

from minterm.ui.app import Minterm

SIZES = [(80, 24), (120, 40)]


def app_for(game, animate=False):
    host = SimpleNamespace(edition=game.edition, latest=lambda mode: None, endings_found=dict)
    return Minterm(host, SimpleNamespace(game=game, close=lambda: None), animate=animate)


def screen_text(app):
    return "\n".join("".join(cell[0] for cell in row) for row in app.screen.surface.canvas.rows)


def play(app, script, size=(80, 24)):
    async def run():
        async with app.run_test(size=size) as pilot:
            await script(pilot)

    asyncio.run(run())
