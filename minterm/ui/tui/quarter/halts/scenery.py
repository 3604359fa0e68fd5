"""The picture at a halt: a wall under the lamp, a table, and as many props as there is room for."""

from collections.abc import Sequence
from functools import lru_cache

from minterm.gameplay.portraits import Picture as Pixels
from minterm.ui.tui import palette
from minterm.ui.tui.quarter.halts import props as p
from minterm.ui.tui.widgets.picture import Picture

# In pixels, between two props.
GAP = 3
# The least size, in pixels, at which it is drawn twice as large. A hat may then lose its top.
LARGE_WIDTH, LARGE_HEIGHT = 36, 30
_WALL = tuple(palette.blend("#343423", palette.SHADOW, step / 6) for step in range(6))
WOOD = (p.INKS["w"], palette.BOARD)
TABLECLOTH = (palette.BONE, palette.LIT_PAPER)

# The first stands in the middle, and the rest to its right and left by turns.
_OFFICE = (p.LAMP, p.TELEPHONE, p.FILES, p.WINDOW, p.TEA, p.CLOCK, p.TYPEWRITER, p.BOOKS)
_PROPS = {
    "outcome": (p.DOSSIER, p.LAMP, p.TEA, p.WINDOW, p.TYPEWRITER, p.FILES, p.CLOCK, p.TELEPHONE),
    "invitation": (p.DOSSIER, p.LAMP, p.CLOCK, p.TELEPHONE, p.WINDOW, p.FILES, p.TYPEWRITER),
    "shop": (p.SHELVES, p.SCALES, p.SACK, p.BOTTLES, p.SHELVES, p.SAMOVAR, p.CLOCK),
    "chest": (p.SAFE, p.SACK, p.FILES, p.SHELVES, p.SACK, p.LAMP, p.BOOKS, p.CLOCK),
    "camp": (p.WINDOW, p.SAMOVAR, p.BOOKS, p.TEA, p.CLOCK, p.LAMP, p.BOTTLES),
    "banquet": (p.BOTTLES, p.CANDLES, p.STURGEON, p.SAMOVAR, p.CANDLES, p.BOTTLES, p.TEA, p.WINDOW),
}


def props_at(place: str, person: Pixels = ()) -> tuple[Pixels, ...]:
    """Whoever receives the officer sits in the middle."""
    props = _PROPS.get(place, _OFFICE)
    return (person, *props) if person else props


class Scenery(Picture):
    """It is drawn afresh to fill whatever size it is given."""

    def __init__(self, props: tuple[Pixels, ...], table: tuple[str, ...] = WOOD) -> None:
        super().__init__()
        self._props, self._table = props, table

    def on_resize(self) -> None:
        width, height = self.size.width, 2 * self.size.height
        scale = 2 if width >= LARGE_WIDTH and height >= LARGE_HEIGHT else 1
        room = _room(self._props, self._table, -(-width // scale), -(-height // scale))
        self.pixels = tuple(row[:width] for row in enlarged(room, scale)[-height:])


class Plate(Picture):
    """A small picture in the middle of its space, as large as whole pixels allow."""

    def __init__(self, art: Pixels) -> None:
        super().__init__()
        self._art = art

    def on_resize(self) -> None:
        art, width, height = self._art, self.size.width, 2 * self.size.height
        art = enlarged(art, max(1, min(width // len(art[0]), height // len(art))))
        canvas = [[""] * width for _ in range(height)]
        paste(canvas, art, (width - len(art[0])) // 2, (height - len(art)) // 2)
        self.pixels = tuple(map(tuple, canvas))


def enlarged(pixels: Pixels, scale: int) -> Pixels:
    wide = (tuple(pixel for pixel in row for _ in range(scale)) for row in pixels)
    return tuple(row for row in wide for _ in range(scale))


def paste(canvas: Sequence[list[str]], art: Pixels, left: int, top: int) -> None:
    for y, row in enumerate(art, top):
        for x, pixel in enumerate(row, left):
            if pixel and 0 <= y < len(canvas) and 0 <= x < len(canvas[y]):
                canvas[y][x] = pixel


@lru_cache(16)
def _room(props: tuple[Pixels, ...], table: tuple[str, ...], width: int, height: int) -> Pixels:
    wall = height - len(table)
    canvas = [[_lit(x / width, y / wall) for x in range(width)] for y in range(wall)]
    row, spare = list[Pixels](), width
    for prop in props:
        if len(prop[0]) + GAP <= spare:
            row.insert(len(row) if len(row) % 2 else 0, prop)
            spare -= len(prop[0]) + GAP
    gap = GAP + spare // max(1, len(row))
    x = (width - sum(len(prop[0]) + gap for prop in row) + gap) // 2
    for prop in row:
        paste(canvas, prop, x, wall - len(prop))
        x += len(prop[0]) + gap
    return (*map(tuple, canvas), *((colour,) * width for colour in table))


def _lit(across: float, down: float) -> str:
    """The wall is brightest just above the middle of the table."""
    distance = abs(complex(1.7 * (across - 0.5), 0.6 * (1 - down)))
    return _WALL[min(len(_WALL) - 1, int(distance * 5))]
