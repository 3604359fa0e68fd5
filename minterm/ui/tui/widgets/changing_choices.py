"""A list whose rows change as soon as one is chosen."""

from textual import events

from minterm.ui.tui.widgets.choices import Choices


class ChangingChoices(Choices):
    def on_click(self, event: events.Click) -> None:
        """A double click chooses once, since its first half may have put another row there."""
        if event.chain > 1:
            event.prevent_default()
