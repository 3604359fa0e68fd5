"""Remakes screenshots/ from real play: python -m scripts.screenshots [FOLDER]

Given a folder, it draws every screen at both sizes there instead. Needs DejaVu Sans Mono.
"""

import asyncio
import os
import re
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.text import Text

from minterm.ui.drawing.canvas import Canvas
from minterm.ui.drawing.themes import THEMES
from minterm.ui.drawing.wire import Wire
from minterm.ui.export.sharing import audit_as
from minterm.ui.scene import Scene
from scripts.picture import png
from scripts.scenes import MOMENTS, app_at

SMALL, LARGE = (80, 24), (120, 40)
PUBLISHED = {
    SMALL: (
        "menu",
        "table",
        "dice",
        "decision",
        "notebook",
        "talk",
        "board",
        "morning",
        "replay",
        "archive",
    ),
    LARGE: (
        "table",
        "dice",
        "career",
        "night",
        "epilogue",
        "families",
        "cells",
        "totals",
        "votum",
        "map",
    ),
}


async def shoot(name: str, size: tuple[int, int], folder: Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        app = app_at(MOMENTS[name], Path(home))
        async with app.run_test(size=size) as pilot:
            await pilot.press(*MOMENTS[name].keys)
            await pilot.pause()
            assert isinstance(app.screen, Scene)
            picture = png(app.screen.surface.render_line(y) for y in range(size[1]))
            if (name, size) == ("table", SMALL):
                shoot_themes(app.screen.surface.canvas, folder)
        (folder / f"{name}-{size[0]}x{size[1]}.png").write_bytes(picture)
        if app.session:
            app.session.close()
            if name == "epilogue":
                text = audit_as("md", app.session.game)
                (folder / "epilogue.md").write_text(text, encoding="utf-8")


def shoot_themes(canvas: Canvas, folder: Path) -> None:
    """From the very bytes that each kind of terminal is sent."""
    themes = {name: theme(False) for name, theme in THEMES.items()} | {"ascii": THEMES["16"](True)}
    for name, theme in themes.items():
        sent = re.sub(r"\x1b\[\d+;1H", "\n", Wire(theme).update(canvas.rows)).replace("\n", "", 1)
        console = Console(width=canvas.region.width, color_system="truecolor")
        rows = console.render_lines(Text.from_ansi(sent, no_wrap=True))
        (folder / f"theme-{name}.png").write_bytes(png(rows))


def main() -> None:
    os.environ.update(TERM="xterm-256color", COLORTERM="truecolor")
    os.environ.pop("NO_COLOR", None)
    everything = len(sys.argv) > 1
    folder = Path(sys.argv[1]) if everything else Path(__file__).parent.parent / "screenshots"
    for size, names in PUBLISHED.items():
        for name in MOMENTS if everything else names:
            asyncio.run(shoot(name, size, folder))


if __name__ == "__main__":
    main()
