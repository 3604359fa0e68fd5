"""A sheet of paper that scrolls, and says on its edge when there is more."""

from textual import getters
from textual.containers import VerticalScroll

from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.widgets.cached_lines import CachedLines
from minterm.ui.tui.widgets.more_mark import mark_more


class Sheet(VerticalScroll, CachedLines, can_focus=False):
    app = getters.app(BaseApp)
    # The words on its edge.
    MORE = "reader.more"

    @property
    def has_more(self) -> bool:
        return self.scroll_y < self.max_scroll_y

    def read_on(self) -> bool:
        """Scroll by a sheet, less a line to read on from. False if it was at the end."""
        return self.has_more and self._turn(1)

    def read_back(self) -> bool:
        return self.scroll_y > 0 and self._turn(-1)

    def action_move(self, where: str) -> None:
        """`home`, `end`, `pageup`, `pagedown`, `up` or `down`."""
        page = max(1, self.size.height - 1)
        rows = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}
        y = {"home": 0, "end": self.max_scroll_y}.get(where, self.scroll_y + rows.get(where, 0))
        self.scroll_to(y=y, animate=False, immediate=True)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._mark_more()

    def watch_virtual_size(self) -> None:
        self.call_later(self._mark_more)

    def on_resize(self) -> None:
        self._mark_more()

    def _turn(self, direction: int) -> bool:
        self.action_move("pagedown" if direction > 0 else "pageup")
        return True

    def _mark_more(self) -> None:
        mark_more(self, self.app.say(self.MORE))
