"""A widget that costs next to nothing in a frame in which it has not changed."""

from typing import Self

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from minterm.ui.tui.settle import is_holding_frames


class CachedLines(Widget):
    """Textual asks nearly every widget for its lines in every frame, and each answer begins by
    working out the colours of all its ancestors. This one gives its last answer until it is
    refreshed. Put it after any other widget class, whose default styles then still apply."""

    _drawn: tuple[object, list[Strip]] | None = None

    def refresh(
        self, *regions: Region, repaint: bool = True, layout: bool = False, recompose: bool = False
    ) -> Self:
        if repaint:
            self._drawn = None
        return super().refresh(*regions, repaint=repaint, layout=layout, recompose=recompose)

    def render_lines(self, crop: Region) -> list[Strip]:
        asked = crop, self.outer_size
        if self._drawn is None or self._drawn[0] != asked:
            if is_holding_frames(self.app):  # nobody will see this one
                return [Strip.blank(crop.width)] * crop.height
            self._drawn = asked, super().render_lines(crop)
        return self._drawn[1]
