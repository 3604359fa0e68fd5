"""Short items side by side. When they need another row, no item is broken across two."""

from collections.abc import Iterable

from textual.content import Content
from textual.geometry import Size

from minterm.ui.tui.widgets.cached_lines import CachedLines

# The widest that takes no extra row is used.
GAPS = (3, 2, 1)


def in_rows(items: Iterable[Content], width: int, gap: int = 2) -> list[Content]:
    rows: list[Content] = []
    for item in items:
        if rows and rows[-1].cell_length + gap + item.cell_length <= width:
            rows[-1] += Content(" " * gap) + item
        else:
            rows.append(item)
    return rows


class ItemRows(CachedLines):
    DEFAULT_CSS = "ItemRows { height: auto; padding: 0 1; }"

    def __init__(self) -> None:
        super().__init__()
        self._items: list[Content] = []

    def show(self, items: Iterable[Content]) -> None:
        """Sends nothing if nothing has changed, and lays the screen out only for new text."""
        before, self._items = self._items, list(items)
        if before != self._items:
            self.refresh(layout=True)
        elif [item.spans for item in before] != [item.spans for item in self._items]:
            self.refresh()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._rows(width))

    def render(self) -> Content:
        return Content("\n").join(self._rows(self.size.width))

    def _rows(self, width: int) -> list[Content]:
        return min((in_rows(self._items, width, gap) for gap in GAPS), key=len)
