"""A line to type on."""

from textual.widgets import Input


class Field(Input):
    def __init__(self, longest: int, value: str = "", id: str | None = None) -> None:
        super().__init__(value, max_length=longest, select_on_focus=False, compact=True, id=id)
        self.cursor_blink = False  # blinking would send bytes for as long as the player thinks
