"""Text for cards whose size depends on the window: each offers several versions, fullest first."""

from collections.abc import Iterable, Sequence

from textual.content import Content
from textual.geometry import Size

from minterm.ui.tui.widgets.cached_lines import CachedLines

BLANK = Content("")


class FittedText(CachedLines):
    """Shows the first of its versions that it has room for."""

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self._versions: Sequence[Content] = (BLANK,)

    def show(self, *versions: Content) -> None:
        old = self._versions
        if len(old) != len(versions) or not all(map(Content.is_same, old, versions)):
            self._versions = versions
            self.refresh()

    def render(self) -> Content:
        return first_that_fits(self._versions, self.size)


def rows_of(text: Content, width: int) -> int:
    return text.get_height({}, width) if width > 0 else 1


def first_that_fits(versions: Iterable[Content], size: Size) -> Content:
    """Or else the last."""
    text = BLANK
    for text in versions:
        if rows_of(text, size.width) <= size.height:
            break
    return text


def lines(*parts: Content | None) -> Content:
    """One under another, leaving out any that is None."""
    return Content("\n").join(part for part in parts if part is not None)


def spread(left: Content, right: Content, width: int) -> Content:
    """At the two ends of a line. If that has no room for both, it will wrap."""
    return left + " " * max(1, width - left.cell_length - right.cell_length) + right


def shortened(text: Content, width: int) -> Content:
    return text.truncate(max(1, width), ellipsis=True)


def stamp(text: str, ground: str = "$stamp") -> Content:
    return Content.styled(f" {text.upper()} ", f"bold $bone on {ground}")
