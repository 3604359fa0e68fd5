"""A mark for every step of a replay."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.geometry import clamp
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from minterm.gameplay.document import Step

GRAVE = "■"
WIDEST_PITCH = 3


class Timeline(Widget):
    """Where there are more steps than cells, it shows those round the present one."""

    at = reactive(0)

    class Chosen(Message):
        def __init__(self, step: int) -> None:
            super().__init__()
            self.step = step

    def __init__(self, steps: Sequence[Step]) -> None:
        super().__init__()
        self._steps = steps

    def render(self) -> Content:
        shown, pitch, left = self._layout()
        return Content.assemble(
            " " * left, *(self._mark(step).pad_right(pitch - 1) for step in shown)
        )

    def on_click(self, event: events.Click) -> None:
        shown, pitch, left = self._layout()
        if 0 <= (place := (event.x - self.gutter.left - left) // pitch) < len(shown):
            self.post_message(self.Chosen(shown[place]))

    def _layout(self) -> tuple[range, int, int]:
        """The steps in sight, the cells that each has, and the margin."""
        total, width = len(self._steps), self.size.width
        count = min(total, width)
        first = clamp(self.at - count // 2, 0, total - count)
        pitch = clamp(width // total, 1, WIDEST_PITCH)
        return range(first, first + count), pitch, (width - count * pitch) // 2

    def _mark(self, step: int) -> Content:
        if step == self.at:
            return Content.styled("▲", "bold $gleam")
        is_grave = self._steps[step].is_grave
        return Content.styled(GRAVE, "$alarm") if is_grave else Content.styled("·", "$dust")
