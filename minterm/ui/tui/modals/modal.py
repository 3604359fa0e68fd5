"""What every question has in common."""

from textual.screen import ModalScreen

from minterm.ui.tui.base_screen import BaseScreen, Result


class Modal(BaseScreen[Result], ModalScreen[Result], inherit_bindings=False):
    """Its body is centred over the screen that asked, which is dimmed."""

    BINDINGS = BaseScreen.BINDINGS

    def answer(self, result: Result | None = None) -> None:
        """A second answer, as from a doubled click, would close the screen beneath."""
        if self.is_active:
            self.dismiss(result)
