"""A place that is written on the table, and is not a card."""

from textual.content import Content

from minterm.ui.tui.desk.place import Piece, Place


class Lettering(Place[Piece]):
    """Written on the leather, with no edge to be ringed, so the cursor is an arrow."""

    def marked(self, text: Content) -> Content:
        if self.has_cursor or self.is_target:  # its own colours would be lost on the highlight
            return Content(("▶" if self.has_cursor else "▲") + text.plain)
        return Content(" ") + text
