"""A table, laid out so that no word is broken while there is any other way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rich import box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.style import Style
from rich.table import Table
from rich.text import Text

from minterm.gameplay.document import Figures
from minterm.ui.tui.palette import FADED, INK

_RULES = box.Box("    \n    \n ── \n    \n    \n ── \n    \n    \n")
# Between two columns: Rich's divider, with or without a space on each side.
_WIDE_GAP, _NARROW_GAP = 3, 1


@dataclass(frozen=True)
class _Column:
    head: str
    cells: tuple[str, ...]
    foot: str

    @property
    def longest_word(self) -> int:
        return max(map(cell_len, self._text.split()), default=1)

    @property
    def longest_line(self) -> int:
        return max(1, *map(cell_len, self._text.splitlines()))

    @property
    def _text(self) -> str:
        return "\n".join((self.head, *self.cells, self.foot))


@dataclass(frozen=True)
class FittedTable:
    """A Rich renderable. To fit, it wraps its cells, then closes up its columns, and then
    carries some over to a second table. Rich alone would squeeze all columns alike."""

    figures: Figures

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        head, foot = self.figures.head, self.figures.foot
        columns = [
            _Column(head[n] if head else "", cells, foot[n] if foot else "")
            for n, cells in enumerate(zip(*self.figures.rows, strict=True))
        ]
        for part in _parts(columns, options.max_width) if columns else ():
            yield self._table(part, options.max_width)

    def _table(self, columns: Sequence[_Column], width: int) -> Table:
        gap = _WIDE_GAP if _least(columns, _WIDE_GAP) <= width else _NARROW_GAP
        table = Table(
            box=_RULES,
            show_header=bool(self.figures.head),
            show_footer=bool(self.figures.foot),
            show_edge=False,
            padding=(0, gap // 2),
            pad_edge=False,
            expand=True,
            border_style=FADED,
            header_style=Style(color=INK, bold=True),
            footer_style=Style(color=INK, bold=True),
        )
        widths = _widths(columns, width - gap * (len(columns) - 1))
        for index, column in enumerate(columns):
            is_numeric = all(cell.lstrip("+−").isdigit() or not cell for cell in column.cells)
            table.add_column(
                Text(column.head),
                Text(column.foot),
                justify="right" if index and is_numeric else "left",
                style=Style(color=INK),
                overflow="fold",
                width=widths[index],
            )
        for row in zip(*(column.cells for column in columns), strict=True):
            table.add_row(*map(Text, row))  # Rich would read a plain string as markup
        return table


def _least(columns: Sequence[_Column], gap: int) -> int:
    return sum(column.longest_word for column in columns) + gap * (len(columns) - 1)


def _parts(columns: Sequence[_Column], width: int) -> Iterator[list[_Column]]:
    """Each begins with the first column, which names the rows."""
    part = [columns[0]]
    for column in columns[1:]:
        if len(part) > 1 and _least([*part, column], _NARROW_GAP) > width:
            yield part
            part = [columns[0]]
        part.append(column)
    yield part


def _widths(columns: Sequence[_Column], room: int) -> list[int]:
    """The widest column that can still wrap gives way first."""
    widths = [column.longest_line for column in columns]
    least = [column.longest_word for column in columns]
    for _ in range(sum(widths) - room):
        widths[max(range(len(widths)), key=lambda n: (widths[n] > least[n], widths[n]))] -= 1
    return [max(1, width) for width in widths]
