"""How a cell looks on each kind of terminal: true colour, 256 colours, 16, or none."""

from functools import cache
from typing import NamedTuple

from minterm.ui.drawing import colours
from minterm.ui.drawing.canvas import Cell
from minterm.ui.drawing.colours import Pen, blend, lightness, rgb
from minterm.ui.shared.glyphs import stand_in

BOLD, DIM, ITALIC, REVERSE = "1", "2", "3", "7"

_EDGES = "▗▄▖▐▌▝▀▘"
_THIN, _HEAVY, _DOUBLE = (
    dict(zip(_EDGES, lines, strict=True)) for lines in ("┌─┐││└─┘", "┏━┓┃┃┗━┛", "╔═╗║║╚═╝")
)
_HIGHLIGHTS = (colours.GLEAM, colours.BRASS)
# From dark to light, for pictures where there are neither half-cells nor shades to draw them with.
_RAMP = "   .:;=%%M"


class Look(NamedTuple):
    """`ink` and `ground` are parameters of an SGR sequence, or empty for the terminal's own."""

    char: str
    ink: str = ""
    ground: str = ""
    marks: tuple[str, ...] = ()


class Theme:
    """By itself, true colour. The others differ in `ink`, `ground`, or what they do without."""

    def __init__(self, ascii_only: bool) -> None:
        self.ascii_only = ascii_only
        self.look = cache(self._look)

    def ink(self, colour: str) -> str:
        return "38;2;{};{};{}".format(*rgb(colour))

    def ground(self, colour: str) -> str:
        return "4" + self.ink(colour)[1:]

    def _look(self, cell: Cell) -> Look:
        char, pen, ground = cell[0], cell[1], cell[2] or colours.LEATHER[0]
        if pen.is_edge:
            look = self.edge(char, pen.colour, ground)
        elif char in "▀▄":
            look = self.pixels(*((pen.colour, ground) if char == "▀" else (ground, pen.colour)))
        else:
            look = self.text(char, pen, ground)
        char = pen.in_ascii or stand_in(look.char) if self.ascii_only else look.char
        if char == " " and REVERSE not in look.marks:
            return Look(char, ground=look.ground)
        return look._replace(char=char)

    def text(self, char: str, pen: Pen, ground: str) -> Look:
        marks = (BOLD,) * pen.bold + (ITALIC,) * pen.italic
        return Look(char, self.ink(pen.colour), self.ground(ground), marks)

    def edge(self, char: str, stock: str, ground: str) -> Look:
        """Half a cell of a card, and half of what it lies on."""
        return Look(" " if self.ascii_only else char, self.ink(stock), self.ground(ground))

    def pixels(self, upper: str, lower: str) -> Look:
        if self.ascii_only or self.ground(upper) == self.ground(lower):
            return Look(
                " ", ground=self.ground(blend(upper, lower, 0.5) if self.ascii_only else lower)
            )
        return Look("▀", self.ink(upper), self.ground(lower))


class Theme256(Theme):
    """Rounded, dark sepia turns black and paper turns pink, so the office's are chosen by eye."""

    _CUBE = (0, 95, 135, 175, 215, 255)

    def ink(self, colour: str) -> str:
        return f"38;5;{colours.AT_256.get(colour) or self._nearest(rgb(colour))}"

    def _nearest(self, wanted: tuple[int, int, int]) -> int:
        red, green, blue = (
            min(range(6), key=lambda i: abs(self._CUBE[i] - part)) for part in wanted
        )
        grey = min(23, max(0, round((sum(wanted) / 3 - 8) / 10)))
        nearby = {
            16 + 36 * red + 6 * green + blue: [self._CUBE[part] for part in (red, green, blue)],
            232 + grey: [8 + 10 * grey] * 3,
        }
        return min(
            nearby, key=lambda n: sum((a - b) ** 2 for a, b in zip(nearby[n], wanted, strict=True))
        )


class Theme16(Theme):
    """White and yellow cards on black. A dark card would vanish, so it is drawn in outline."""

    def ink(self, colour: str) -> str:
        number = colours.AT_16.get(colour, self._nearest(colour))
        return str(30 + number if number < 8 else 82 + number)

    def ground(self, colour: str) -> str:
        return str(int(self.ink(colour)) + 10)

    def _nearest(self, colour: str) -> int:
        (red, green, blue), light = rgb(colour), lightness(colour)
        if light < 0.2:
            return 0
        if light < 0.42 and (red > 1.8 * green or blue > 1.3 * red):
            return 1 if red > green else 4
        # Photographs come out in black and white, and only lamplight in yellow.
        return 3 if red > 3 * blue else 8 if light < 0.5 else 7 if light < 0.72 else 15

    def _stock(self, colour: str) -> str:
        """Only the first eight can be a ground on every terminal."""
        return str(40 + colours.STOCK_AT_16.get(colour, 0))

    def text(self, char: str, pen: Pen, ground: str) -> Look:
        stock, ink = self._stock(ground), self.ink(pen.colour)
        if stock in ("43", "46") or (stock == "47" and ink != "31"):
            # Many terminals would turn bold black to grey, so emphasis is in blue ink.
            return Look(char, "34" if pen.bold and stock == "47" else "30", stock)
        if stock == "40" and ink == "30":
            ink = "90"
        return Look(
            char, ink, stock, (BOLD,) * (pen.bold and ink != "90" and stock in ("40", "41", "44"))
        )

    def edge(self, char: str, stock: str, ground: str) -> Look:
        if (own := self._stock(stock)) == "40":
            return Look(_THIN[char], "90", self._stock(ground))
        return Look(" " if self.ascii_only else char, str(int(own) - 10), self._stock(ground))

    def pixels(self, upper: str, lower: str) -> Look:
        return (
            _shaded(upper, lower)._replace(ink="37", ground="40")
            if self.ascii_only
            else super().pixels(upper, lower)
        )


class Monochrome(Theme):
    """Bold, dim and reverse alone. Cards are outlines, and the one under the cursor is heavy."""

    def text(self, char: str, pen: Pen, ground: str) -> Look:
        if ground in (*_HIGHLIGHTS, colours.STAMP, colours.OLD_BRASS):
            return Look(char, marks=(REVERSE,))
        is_faint = (
            abs(lightness(pen.colour) - lightness(ground)) < 0.2 or pen.colour in colours.FAINT
        )
        is_strong = pen.bold or pen.colour in (colours.ALARM, colours.STAMP)
        return Look(char, marks=(DIM,) if is_faint else (BOLD,) * is_strong)

    def edge(self, char: str, stock: str, ground: str) -> Look:
        if ground in (*_HIGHLIGHTS, colours.BAIZE):
            return Look((_DOUBLE if ground == colours.BAIZE else _HEAVY)[char], marks=(BOLD,))
        return Look(_THIN[char], marks=(DIM,) * (lightness(stock) < 0.4))

    def pixels(self, upper: str, lower: str) -> Look:
        if self.ascii_only:
            return _shaded(upper, lower)
        # A half much darker than the other is left out, which keeps the lines of a face.
        top, bottom = lightness(upper), lightness(lower)
        least = max(0.4, top - 0.17, bottom - 0.17)
        char = " ▄▀█"[2 * (top > least) + (bottom > least)]
        return Look(char, marks=(DIM,) * (max(top, bottom) < 0.53))


def _shaded(upper: str, lower: str) -> Look:
    light = (lightness(upper) + lightness(lower)) / 2
    return Look(_RAMP[min(len(_RAMP) - 1, int(light**1.3 * 1.2 * len(_RAMP)))])


THEMES: dict[str, type[Theme]] = {"true": Theme, "256": Theme256, "16": Theme16, "none": Monochrome}
