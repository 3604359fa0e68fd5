"""Where the seats, the table and the sheet lie, for any number of people and either size."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from minterm.ui.drawing.props import PHOTO_HEIGHT, PHOTO_WIDTH

PLATE = (11, 4)
PHOTO_CARD = (PHOTO_WIDTH + 2, PHOTO_HEIGHT + 4)
ROOMY = (116, 38)


class Layout(NamedTuple):
    """`places` are the points on the table in front of each seat."""

    seats: tuple[Region, ...]
    places: tuple[tuple[int, int], ...]
    table: Region
    sheet: Region
    foot: Region
    has_photographs: bool

    @property
    def text(self) -> Region:
        return self.sheet.shrink((1, 2, 1, 2))


@lru_cache(4)
def layout_for(area: Region, count: int) -> Layout:
    """The player sits at the bottom, and the seats go round clockwise."""
    is_roomy = area.width >= ROOMY[0] and area.height >= ROOMY[1]
    width, height = PHOTO_CARD if is_roomy else PLATE
    down_a_side, along_the_bottom = (
        (1, 5 if count > 10 else 3) if is_roomy else ((count - 5) // 2, 3)
    )
    ring_width = 5 * (width + 1) if is_roomy else 45 + (area.width - 80) // 2
    ring = Region(area.x, area.y + 1, ring_width, area.height - 4)
    table = ring.shrink((height, width, height, width))

    def row(y: int, seats: int) -> list[Region]:
        step = min(ring.width // seats, width + (4 if is_roomy else 1))
        left = ring.x + (ring.width - step * (seats - 1) - width) // 2
        return [Region(left + step * n, y, width, height) for n in range(seats)]

    def column(x: int) -> list[Region]:
        step = table.height // down_a_side
        top = table.y + (table.height - step * (down_a_side - 1) - height) // 2
        return [Region(x, top + step * n, width, height) for n in range(down_a_side)]

    top = row(ring.y, count - along_the_bottom - 2 * down_a_side)
    bottom, middle = row(table.bottom, along_the_bottom), along_the_bottom // 2
    seats = (*bottom[middle::-1], *column(ring.x)[::-1], *top, *column(table.right))
    seats += tuple(bottom[:middle:-1])
    return Layout(
        seats=seats,
        places=tuple(_place_before(seat, table) for seat in seats),
        table=table,
        sheet=Region(ring.right, ring.y, area.right - ring.right, ring.height),
        foot=Region(area.x + 1, ring.bottom, area.width - 2, 2),
        has_photographs=is_roomy,
    )


def _place_before(seat: Region, table: Region) -> tuple[int, int]:
    """A row of seats is longer than its side of the table, so their places are drawn together."""
    x, y = seat.x + seat.width // 2, seat.y + seat.height // 2
    if table.y <= seat.y < table.bottom:
        y = table.y + table.height // 2 + round((y - table.y - table.height // 2) * 0.6)
        return (table.x + 2 if x < table.x else table.right - 3), y
    middle = table.x + table.width // 2
    x = middle + round((x - middle) * (table.width - 6) / (table.width + seat.width))
    return x, table.y + 1 if y < table.y else table.bottom - 2
