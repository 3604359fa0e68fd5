"""The bottom line: the keys that do something now. Textual's Footer mounts a widget for each."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.message import Message

from minterm.ui.shared.keys import Hint
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.widgets.cached_lines import CachedLines

GAP = 2


class KeyBar(CachedLines):
    class Pressed(Message):
        def __init__(self, key: str) -> None:
            super().__init__()
            self.key = key

    def __init__(self) -> None:
        super().__init__()
        self._keys: list[tuple[Hint, str]] = []

    def show(self, say: Wording, hints: Sequence[Hint]) -> None:
        keys = [(hint._replace(cap=hint.cap or say.cap(hint.key)), hint.cap) for hint in hints]
        if keys != self._keys:
            self._keys = keys
            self.refresh()

    def render(self) -> Content:
        return Content(" " * GAP).join(text for _, _, text in self._fitting())

    def on_click(self, event: events.Click) -> None:
        x = event.x - self.gutter.left
        for hint, stands_for_several, text in self._fitting():
            if 0 <= x < text.cell_length and not stands_for_several:
                # The screen's own binding says which key it is now.
                active = self.screen.active_bindings
                key = next((k for k, each in active.items() if each.binding.id == hint.key), None)
                self.post_message(self.Pressed(key or _OWN_KEYS.get(hint.key, hint.cap)))
            x -= text.cell_length + GAP

    def _fitting(self) -> list[tuple[Hint, str, Content]]:
        """What has no room is left out from the end, but for the last. Help lists them all."""
        shown = [
            (hint, several, Content.assemble((hint.cap, "bold $brass"), " ", hint.label))
            for hint, several in self._keys
        ]
        while (
            len(shown) > 1 and sum(t.cell_length + GAP for *_, t in shown) > self.size.width + GAP
        ):
            del shown[-2]
        return shown


# Textual's own lists and fields bind these without an id.
_OWN_KEYS = {"enter": "enter", "back": "escape", "read_on": "space", "next": "tab"}
