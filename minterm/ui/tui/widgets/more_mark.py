"""The word on a scrolling widget's lower edge that says there is more to read."""

from textual.content import Content
from textual.widget import Widget


def mark_more(widget: Widget, word: str, above: str = "") -> None:
    marks = above if widget.scroll_y else "", word if widget.scroll_y < widget.max_scroll_y else ""
    mark = Content("  ".join(filter(None, marks)))
    if mark.markup != (widget.border_subtitle or ""):  # setting it would repaint the widget
        widget.border_subtitle = mark
