"""What every question has in common."""

from textual.geometry import Region
from textual.screen import ModalScreen
from textual.strip import Strip

from minterm.ui.tui.base_screen import BaseScreen, Result
from minterm.ui.tui.settle import is_holding_frames


class Modal(BaseScreen[Result], ModalScreen[Result], inherit_bindings=False):
    """Its body is centred over the screen that asked, which is dimmed."""

    BINDINGS = BaseScreen.BINDINGS

    def render_lines(self, crop: Region) -> list[Strip]:
        """Dimming the screen beneath is slow, so it is not done for a frame that nobody sees."""
        if is_holding_frames(self.app):
            return [Strip.blank(crop.width)] * crop.height
        return super().render_lines(crop)

    def answer(self, result: Result | None = None) -> None:
        """A second answer, as from a doubled click, would close the screen beneath."""
        if self.is_active:
            self.dismiss(result)
