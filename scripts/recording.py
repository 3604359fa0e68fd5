"""Remakes the README's animation: python -m scripts.recording

It types at the real game on a pseudo-terminal, and keeps each frame for as long as it was shown.
Needs DejaVu Sans Mono.
"""

import io
import sys
import time
from itertools import pairwise
from pathlib import Path

from PIL import Image
from rich.segment import Segment
from rich.style import Style

from minterm.gameplay.desk.first_case import guided_seed
from minterm.storage.content import shipped_edition
from scripts.picture import png
from tests.pseudo_terminal import PseudoTerminal
from tests.spare_home import spare_home

ENTER, DOWN, END = "\r", "\x1b[B", "\x1b[F"
# The guided first case, which gives away no member of a cell. Each key, and the seconds for which
# its result is looked at.
PLAY = (
    ("", 3),
    *((ENTER, 1), (END, 5)),  # the letter about a barrow lies last in the folder
    *(("w", 1), *((letter, 0.15) for letter in "surveyor"), ("", 1.5), (ENTER, 5)),
    *(("w", 1), *((letter, 0.15) for letter in "brickworks manager"), ("", 1), (ENTER, 5)),
    *(("p", 2), ("1", 2), (DOWN, 3), ("3", 5)),
    (ENTER, 7),
)
# A frame is whole once the game has sent nothing for so long.
QUIET_SECONDS = 0.015

Frame = list[list[tuple[str, str, str, bool, bool]]]


def _frame(terminal: PseudoTerminal) -> Frame:
    screen = terminal.screen
    rows = ([screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines))
    return [
        [(cell.data, cell.fg, cell.bg, cell.bold, cell.italics) for cell in row] for row in rows
    ]


def record() -> list[tuple[Frame, float]]:
    """Each frame, with the time at which it appeared."""
    frames: list[tuple[Frame, float]] = []
    with spare_home() as env:
        seed = guided_seed(shipped_edition(), 0)
        command = [sys.executable, "-m", "minterm", "new", "desk", "--seed", str(seed)]
        with PseudoTerminal(command, env | {"NO_COLOR": ""}) as terminal:
            terminal.wait_for("Open the folder")
            for key, seconds in PLAY:
                terminal.send(key.encode())
                until = time.monotonic() + seconds
                while time.monotonic() < until:
                    while terminal.read(QUIET_SECONDS):
                        pass
                    if not frames or _frame(terminal) != frames[-1][0]:
                        frames.append((_frame(terminal), time.monotonic()))
            terminal.wait_for("YOU PUT IT TO")
    return [*frames, (frames[-1][0], time.monotonic())]


def _picture(frame: Frame) -> Image.Image:
    def colour(name: str) -> str | None:
        return None if name == "default" else f"#{name}"

    rows = (
        [
            Segment(
                char, Style(color=colour(ink), bgcolor=colour(ground), bold=bold, italic=italic)
            )
            for char, ink, ground, bold, italic in row
        ]
        for row in frame
    )
    return Image.open(io.BytesIO(png(rows))).convert("RGB")


def main() -> None:
    frames = record()
    times = [round(1000 * (after[1] - now[1])) for now, after in pairwise(frames)]
    pictures = [_picture(frame) for frame, _ in frames[:-1]]
    # One palette for all, or the table would flicker, and every frame would be stored whole.
    width, height = pictures[0].size
    strip = Image.new("RGB", (width, height * len(pictures)))
    for place, picture in enumerate(pictures):
        strip.paste(picture, (0, height * place))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    file = Path(__file__).parent.parent / "screenshots" / "play.gif"
    first.save(file, save_all=True, append_images=rest, duration=times, loop=0)


if __name__ == "__main__":
    main()
