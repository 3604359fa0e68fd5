"""The wooden edge of the table, along the top of a screen."""

from textual.content import Content
from textual.reactive import reactive

from minterm.ui.tui.widgets.cached_lines import CachedLines


class Rim(CachedLines):
    heading = reactive("")
    note = reactive("")

    def __init__(self, heading: str = "", note: str = "") -> None:
        super().__init__()
        self.heading, self.note = heading, note

    def render(self) -> Content:
        heading = Content.styled(self.heading.upper(), "bold $brass")
        room = self.size.width - heading.cell_length
        return heading + Content(f"  {self.note}").right(max(0, room))
