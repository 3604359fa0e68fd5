"""Text on screen. It is never read as markup."""

from textual.visual import VisualType
from textual.widgets import Static

from minterm.ui.tui.widgets.cached_lines import CachedLines


class Caption(Static, CachedLines):
    """Give it a string, a `Content` or a Rich renderable."""

    def __init__(self, content: VisualType = "", id: str | None = None, classes: str = "") -> None:
        super().__init__(content, markup=False, id=id, classes=classes or None)

    def show(self, content: VisualType) -> None:
        """Sends nothing if nothing has changed, and lays the screen out only if it must."""
        now = self.content
        # Two of `Content` are equal if their text is, whatever their styles.
        if content != now or getattr(content, "spans", None) != getattr(now, "spans", None):
            self.update(content, layout=self.styles.auto_dimensions)
