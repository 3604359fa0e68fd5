"""Line filters that fit the office to a terminal: true colour, 256 colours, 16, or none.

Widgets use the palette alone. A filter is the last thing that their lines pass through.
"""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len
from rich.color import Color, ColorType
from rich.segment import Segment
from rich.style import Style
from textual.color import Color as Background
from textual.filter import LineFilter

from minterm.ui.shared.glyphs import stand_in
from minterm.ui.tui import palette as p
from minterm.ui.tui.palette import blend, lightness

# A card's edge is Textual's `inner` border. The `outer` border rings the card under the cursor.
_EDGES = "▗▄▖▐▌▝▀▘▛▜▙▟"
_THIN, _HEAVY, _DOUBLE = (
    str.maketrans(_EDGES, lines) for lines in ("┌─┐││└─┘┌┐└┘", "┏━┓┃┃┗━┛┏┓┗┛", "╔═╗║║╚═╝╔╗╚╝")
)
_RINGS = {p.GLEAM: _HEAVY, p.BAIZE: _DOUBLE}
# From dark to light, for pictures where there are neither half-cells nor shades to draw them with.
_RAMP = "   .:;=%%M"
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"

_AT_256 = {
    p.SHADOW: 232,
    p.LEATHER: 233,
    p.LAMPLIGHT: 234,
    p.WOOD: 235,
    p.TOOLING: 238,
    p.BRASS: 179,
    p.OLD_BRASS: 137,
    p.CHALK: 187,
    p.DUST: 144,
    p.ALARM: 174,
    p.MOSS: 143,
    p.GLEAM: 214,
    p.BAIZE: 64,
    p.DEAL: 236,
    p.NIGHT: 234,
    p.NIGHT_SKY: 237,
    p.ROOFS: 234,
    p.LOST: 239,
    p.TRODDEN: 110,
    p.PAPER: 180,
    p.LIT_PAPER: 187,
    p.NEWSPRINT: 249,
    p.KRAFT: 179,
    p.CARBON: 250,
    p.CARD_BACK: 52,
    p.BOARD: 236,
    p.VIOLET: 53,
    p.BONE: 230,
    p.INK: 233,
    p.FADED: 237,
    p.STAMP: 88,
    p.GREEN_INK: 235,
}
BLACK, RED, GREEN, YELLOW, BLUE, _, CYAN, WHITE, GREY = range(9)
_INK_AT_16 = {
    **dict.fromkeys((p.TOOLING, p.LOST), GREY),
    **dict.fromkeys((p.OLD_BRASS, p.DUST, p.KRAFT), YELLOW),
    **dict.fromkeys((p.BRASS, p.GLEAM), 11),
    **dict.fromkeys((p.STAMP, p.OLD_THREAD), RED),
    **dict.fromkeys((p.GREEN_INK, p.BAIZE), GREEN),
    p.CHALK: WHITE,
    p.TRODDEN: WHITE,
    p.BONE: 15,
    p.ALARM: 9,
    p.MOSS: 10,
    p.ICE: 14,
}
# What can be written on with 16 colours. Any other ground is black.
_GROUND_AT_16 = {
    **dict.fromkeys((p.PAPER, p.LIT_PAPER, p.NEWSPRINT, p.BONE), WHITE),
    **dict.fromkeys((p.KRAFT, p.BRASS, p.GLEAM, p.OLD_BRASS), YELLOW),
    **dict.fromkeys((p.STAMP, p.CARD_BACK), RED),
    p.CARBON: CYAN,
    p.BAIZE: GREEN,
    p.GREEN_INK: GREEN,
    p.NIGHT_SKY: BLUE,
}
_FAINT = (p.FADED, p.DUST, p.TOOLING, p.OLD_BRASS, p.LOST, p.TRODDEN, p.OLD_THREAD)


# A writer's own stress. Other italics are ornament, and a theme that has none may drop them.
EMPHASIS = Style(italic=True, meta={"emphasis": True})


class TrueColour(LineFilter):
    """The others differ in `colour`, or in what they do without."""

    # Whether the screen can be dimmed, and not just hidden, under a question.
    has_shades = True
    has_italics = True

    def __init__(self, ascii_only: bool) -> None:
        super().__init__()
        self.ascii_only = ascii_only
        self._fitted = lru_cache(4096)(self._fit)
        self.pixels = lru_cache(4096)(self._pixels)

    def apply(self, segments: list[Segment], background: Background) -> list[Segment]:
        # Textual sends the colours afresh for every segment, so those that can be are joined.
        line: list[Segment] = []
        for text, style, _ in segments:
            segment = self._fitted(text, style)
            if line and (joined := _joined(line[-1], segment)):
                line[-1] = joined
            else:
                line.append(segment)
        return line

    def colour(self, colour: str) -> Color:
        return Color.parse(colour)

    def blank(self, ground: str) -> Segment:
        """A cell of a picture with nothing in it."""
        return self._fitted(" ", Style(bgcolor=ground))

    def _fit(self, text: str, style: Style | None) -> Segment:
        ink, ground = (_hex(style.color), _hex(style.bgcolor)) if style else (None, None)
        # With neither, it has been fitted already: it is a picture, or it lies under a question.
        if style and (ink or ground):
            ink, ground = ink or p.CHALK, ground or p.LEATHER
            if text and not text.strip(_EDGES):
                text, fitted = self._edge(text, ink, ground)
            else:
                fitted = self._writing(*((ground, ink) if style.reverse else (ink, ground)), style)
            if style.italic and not self.has_italics and style.meta == EMPHASIS.meta:
                fitted += Style(underline=True)
            style = fitted + Style.from_meta(style.meta) if style.meta else fitted
        return Segment(_in_ascii(text) if self.ascii_only else _printable(text), style)

    def _writing(self, ink: str, ground: str, style: Style) -> Style:
        return Style(
            color=self.colour(ink),
            bgcolor=self.colour(ground),
            bold=style.bold or None,
            italic=style.italic or None,
            underline=style.underline or None,
        )

    def _edge(self, text: str, ink: str, ground: str) -> tuple[str, Style]:
        if not self.ascii_only:
            return text, Style(color=self.colour(ink), bgcolor=self.colour(ground))
        if ink in _RINGS:
            return text.translate(_RINGS[ink]), self._writing(_ink_on(ink), ink, Style())
        return " " * len(text), Style(bgcolor=self.colour(ground))

    def _pixels(self, upper: str, lower: str) -> Segment:
        """A cell of a picture."""
        if self.ascii_only:
            return Segment(" ", Style(bgcolor=self.colour(blend(upper, lower, 0.5))))
        if self.colour(upper) == self.colour(lower):
            return Segment(" ", Style(bgcolor=self.colour(lower)))
        return Segment("▀", Style(color=self.colour(upper), bgcolor=self.colour(lower)))


class Colours256(TrueColour):
    """Rounded, dark sepia turns black and paper turns pink, so the office's are chosen by eye."""

    _CUBE = (0, 95, 135, 175, 215, 255)

    def colour(self, colour: str) -> Color:
        return Color.from_ansi(_AT_256.get(colour) or self._nearest(p.rgb(colour)))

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


class Colours16(TrueColour):
    """White and yellow cards on black. A dark card would vanish, so it is drawn in outline."""

    has_shades = False
    has_italics = False

    def colour(self, colour: str) -> Color:
        return Color.from_ansi(self._number(colour))

    def _number(self, colour: str) -> int:
        (red, green, blue), light = p.rgb(colour), lightness(colour)
        if colour in _INK_AT_16:
            return _INK_AT_16[colour]
        if light < 0.2:
            return BLACK
        if light < 0.42 and (red > 1.8 * green or blue > 1.3 * red):
            return RED if red > green else BLUE
        # Photographs come out in black and white, and only lamplight in yellow.
        return YELLOW if red > 3 * blue else GREY if light < 0.5 else WHITE if light < 0.72 else 15

    def _writing(self, ink: str, ground: str, style: Style) -> Style:
        stock, number = _GROUND_AT_16.get(ground, BLACK), self._number(ink)
        if stock == WHITE and number == RED:
            return _ansi(RED, stock, style.bold)
        if stock in (WHITE, YELLOW, CYAN, GREEN):
            # Many terminals would turn bold black to grey, so emphasis is in blue ink.
            return _ansi(BLUE if style.bold and stock == WHITE else BLACK, stock)
        if stock != BLACK:
            return _ansi(15, stock, style.bold)
        number = {BLACK: GREY, BLUE: GREY, RED: 9}.get(number, number)
        return _ansi(number, stock, style.bold and number != GREY)

    def _edge(self, text: str, ink: str, ground: str) -> tuple[str, Style]:
        stock, beneath = (_GROUND_AT_16.get(each, BLACK) for each in (ink, ground))
        if ink in _RINGS:
            return text.translate(_RINGS[ink]), _ansi(BLACK, stock)
        if stock == BLACK:
            return text.translate(_THIN), _ansi(GREY, beneath)
        return " " * len(text) if self.ascii_only else text, _ansi(stock, beneath)

    def _pixels(self, upper: str, lower: str) -> Segment:
        if self.ascii_only:
            return Segment(_shade(upper, lower), _ansi(WHITE, BLACK))
        return super()._pixels(upper, lower)


class NoColour(TrueColour):
    """Bold, dim and reverse alone. Cards are outlines, and the one under the cursor is heavy."""

    has_shades = False
    has_italics = False

    def _writing(self, ink: str, ground: str, style: Style) -> Style:
        if ground in (p.GLEAM, p.BRASS, p.STAMP, p.OLD_BRASS):
            return Style(reverse=True)
        if abs(lightness(ink) - lightness(ground)) < 0.2 or ink in _FAINT:
            return Style(dim=True)
        return Style(bold=style.bold or ink in (p.ALARM, p.STAMP) or None)

    def _edge(self, text: str, ink: str, ground: str) -> tuple[str, Style]:
        if ink in _RINGS:
            return text.translate(_RINGS[ink]), Style(bold=True)
        return text.translate(_THIN), Style(dim=lightness(ink) < 0.4 or None)

    def _pixels(self, upper: str, lower: str) -> Segment:
        if self.ascii_only:
            return Segment(_shade(upper, lower), Style())
        # A half much darker than the other is left out, which keeps the lines of a face.
        top, bottom = lightness(upper), lightness(lower)
        least = max(0.4, top - 0.17, bottom - 0.17)
        char = " ▄▀█"[2 * (top > least) + (bottom > least)]
        return Segment(char, Style(dim=max(top, bottom) < 0.53 or None))


THEMES: dict[str, type[TrueColour]] = {
    "true": TrueColour,
    "256": Colours256,
    "16": Colours16,
    "none": NoColour,
}


def _joined(left: Segment, right: Segment) -> Segment | None:
    """A blank shows only its ground, so it can take the ink of its neighbour."""
    first, second = left.style, right.style
    if first == second:
        return Segment(left.text + right.text, first)
    if not (first and second) or _under_a_blank(first) != _under_a_blank(second):
        return None
    if right.text.isspace() or left.text.isspace():
        return Segment(left.text + right.text, first if right.text.isspace() else second)
    return None


@lru_cache(4096)
def _under_a_blank(style: Style) -> object:
    return style.bgcolor, style.reverse, style.underline, style.meta


def _hex(colour: Color | None) -> str | None:
    is_true = colour is not None and colour.type is ColorType.TRUECOLOR
    return colour.triplet.hex if is_true and colour and colour.triplet else None


def _ansi(ink: int, ground: int, bold: bool | None = None) -> Style:
    return Style(color=Color.from_ansi(ink), bgcolor=Color.from_ansi(ground), bold=bold or None)


def _ink_on(ground: str) -> str:
    return p.INK if lightness(ground) > 0.5 else p.BONE


def _shade(upper: str, lower: str) -> str:
    light = (lightness(upper) + lightness(lower)) / 2
    return _RAMP[min(len(_RAMP) - 1, int(light**1.3 * 1.2 * len(_RAMP)))]


def _printable(text: str) -> str:
    """A control character would drive the terminal. What replaces it is as wide as it was."""
    if text.isprintable():
        return text
    return "".join(
        char
        if char.isprintable() or char in _JOINERS
        else (" " if unicodedata.category(char) == "Zs" else "?") * cell_len(char)
        for char in text
    )


def _in_ascii(text: str) -> str:
    text = _printable(text)
    return text if text.isascii() else "".join(stand_in(char) * cell_len(char) for char in text)
