"""Remakes screenshots/ from real play: python -m scripts.screenshots

With --into FOLDER it draws the named screens there, or else every one, at all four sizes.
Needs DejaVu Sans Mono.
"""

import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from minterm.cli.garbage import resume_collecting
from minterm.ui.export.sharing import audit_as
from minterm.ui.tui.themes import THEMES
from scripts.picture import png
from tests.ui.moments import MOMENTS
from tests.ui.moments.moment import at
from tests.ui.player import LARGE, SIZES, SMALL, Player

Size = tuple[int, int]

FOLDER = Path(__file__).parent.parent / "screenshots"
PUBLISHED = {
    SMALL: "menu table folder register statement pinning formed visitor stamped dice decision "
    "talk board morning replay archive",
    LARGE: "table dice versions career night epilogue families cells totals votum map",
}


def shoot(name: str, files: dict[Size, Path], **options: Any) -> None:
    async def look(player: Player) -> None:
        for size, file in files.items():
            await player.resize(size)
            file.write_bytes(png(player.rows))

    with tempfile.TemporaryDirectory() as home:
        at(MOMENTS[name], Path(home), look, next(iter(files)), **options)


def publish() -> None:
    for size, names in PUBLISHED.items():
        for name in names.split():
            shoot(name, {size: FOLDER / f"{name}-{size[0]}x{size[1]}.png"})
    for theme in THEMES:
        shoot("table", {SMALL: FOLDER / f"theme-{theme}.png"}, theme=theme)
    shoot("table", {SMALL: FOLDER / "theme-ascii.png"}, theme="16", ascii_only=True)

    async def audit(player: Player) -> str:
        return audit_as("md", player.app.session.game)

    with tempfile.TemporaryDirectory() as home:
        text = at(MOMENTS["career"], Path(home), audit)
    (FOLDER / "epilogue.md").write_text(text, encoding="utf-8")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SCREEN")
    parser.add_argument("--into", type=Path, metavar="FOLDER")
    parser.add_argument("--width", type=int, action="append", help="only the size this wide")
    parser.add_argument("--theme", choices=list(THEMES), default="true")
    parser.add_argument("--ascii", action="store_true")
    options = parser.parse_args()
    resume_collecting()
    if options.into is None:
        return publish()
    options.into.mkdir(parents=True, exist_ok=True)
    sizes = [size for size in SIZES if size[0] in (options.width or size)]
    for name in options.names or MOMENTS:
        files = {size: options.into / f"{name}-{size[0]}x{size[1]}.png" for size in sizes}
        shoot(name, files, theme=options.theme, ascii_only=options.ascii)
    return None


if __name__ == "__main__":
    main()
