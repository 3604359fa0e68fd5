"""The members of a cell or the ring as photographs on a sheet, with a thread for each link."""

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Size, clamp
from textual.strip import Strip

from minterm.gameplay.document import Network
from minterm.gameplay.edition import Edition
from minterm.gameplay.portraits import HEIGHT, WIDTH
from minterm.ui.shared.arrangement import on_a_grid
from minterm.ui.tui.palette import FADED, PAPER, STAMP
from minterm.ui.tui.themes import TrueColour
from minterm.ui.tui.typesetting.faces import LABEL_ROWS, Face, face_lines
from minterm.ui.tui.typesetting.sheets import BLANK, Break, Line
from minterm.ui.tui.typesetting.threads import DASHED, HEAVY, Cell, Grid, route, strokes

NARROWEST_GAP, WIDEST_GAP = 4, 10
SHORTEST_PHOTOGRAPH = 5
_PENS = {True: (HEAVY, STAMP), False: (DASHED, FADED)}


def network_lines(
    theme: TrueColour, edition: Edition, network: Network, room: Size, stock: str
) -> list[Line]:
    """Two rows of faces and the key fit in the `room`. Any more run on to the next sheet."""
    members = {member.citizen: member for member in network.members}
    grid = _grid(len(members), room)
    order = on_a_grid(list(members), [link.citizens for link in network.links], grid.columns)
    height = grid.bounds(len(order)).height
    rows = [Strip.blank(room.width, Style(bgcolor=stock))] * height
    for (x, y), stroke in _threads(network, grid, order, stock).items():
        rows[y] = _pasted(rows[y], x, Strip([stroke]))
    for place, citizen in enumerate(order):
        member, (x, top, *_) = members[citizen], grid.region(place)
        face = Face(citizen, member.outcome, member.is_taken)
        for y, strip in enumerate(face_lines(theme, edition, face, grid.card, PAPER), top):
            rows[y] = _pasted(rows[y], x, strip)
    lines = [
        Line(row, Break.IF_NEED_BE if y % grid.pitch.height == grid.card.height else Break.NEVER)
        for y, row in enumerate(rows)
    ]
    space = [BLANK] if room.height >= grid.card.height * 2 + grid.gap.height + 3 else []
    return [*space, *lines, *space, Line(_key(edition, room.width, stock))]


def _grid(count: int, room: Size) -> Grid:
    most = (room.width - 2 + NARROWEST_GAP) // (WIDTH + NARROWEST_GAP)
    columns = clamp(-(-count // 2), 1, max(1, most))
    across = clamp((room.width - 2 - columns * WIDTH) // max(1, columns - 1), 1, WIDEST_GAP)
    photograph = clamp((room.height - 2) // 2 - LABEL_ROWS, SHORTEST_PHOTOGRAPH, HEIGHT // 2)
    card = Size(WIDTH, photograph + LABEL_ROWS)
    down = clamp(room.height - 2 * card.height - 3, 2 if count > 2 * columns else 1, 3)
    left = (room.width - columns * WIDTH - (columns - 1) * across) // 2
    return Grid(columns, card, Size(across, down), Offset(left, 0))


def _threads(network: Network, grid: Grid, order: list[str], stock: str) -> dict[Cell, Segment]:
    """A link that was found lies over one that was missed."""
    links = sorted(network.links, key=lambda link: link.found)
    ends = [(order.index(one), order.index(other)) for (one, other), _ in links]
    cells: dict[Cell, Segment] = {}
    for link, path in zip(links, route(grid, len(order), ends), strict=True):
        pen, ink = _PENS[link.found]
        style = Style(color=ink, bgcolor=stock)
        cells |= {cell: Segment(stroke, style) for cell, stroke in strokes(path, pen)}
    return cells


def _key(edition: Edition, width: int, stock: str) -> Strip:
    segments = []
    for found, name in ((True, "found"), (False, "missed")):
        pen, ink = _PENS[found]
        text = f" {pen[0] * 3} {edition.words(f'audit.networks.key.{name}')} "
        segments.append(Segment(text, Style(color=ink, bgcolor=stock)))
    key = Strip(segments)
    return Strip.join([Strip.blank((width - key.cell_length) // 2, Style(bgcolor=stock)), key])


def _pasted(row: Strip, x: int, piece: Strip) -> Strip:
    return Strip.join([row.crop(0, x), piece, row.crop(x + piece.cell_length)])
