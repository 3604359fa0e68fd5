"""The Textual app. It holds the open game and moves between the menu, the table and the audit."""

import asyncio
import gc
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.message import Message
from textual.screen import Screen

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.host import Host, Sitting
from minterm.ui.menu import MenuScene
from minterm.ui.scene import Scene
from minterm.ui.scenes import move_on, scene_for


class Written(Message):
    """A write of the save has ended, with the cause if it failed."""

    def __init__(self, failure: str | None) -> None:
        super().__init__()
        self.failure = failure


class Minterm(App[None], inherit_bindings=False):
    # The palette could write files on the host, and selection would swallow dragging.
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+z", "suspend_process", priority=True)]

    def __init__(
        self,
        host: Host,
        sitting: Sitting | None = None,
        *,
        animate: bool = True,
        shelf: str = "",
        driver: type[Driver] | None = None,
    ) -> None:
        super().__init__(driver_class=driver)
        self.title = host.edition.words("menu.full_title")
        self.host = host
        self.sitting = sitting
        self.crash: Exception | None = None
        self._animated = animate
        self._shelf = shelf
        self._asked_to_leave = False
        self._event_loop: asyncio.AbstractEventLoop | None = None

    def ask_to_leave(self) -> None:
        """Safe in a signal handler, and before the app has started."""
        self._asked_to_leave = True
        if self._event_loop and not self._event_loop.is_closed():
            self._event_loop.call_soon_threadsafe(self.exit)

    def on_mount(self) -> None:
        self._event_loop = asyncio.get_running_loop()
        if self._asked_to_leave:
            self.exit()
        if self.sitting:
            self.push_screen(self._scene_for(self.sitting))
        else:
            self.push_screen(MenuScene(self.host, shelf=self._shelf))

    def on_ready(self) -> None:
        if not gc.isenabled():
            gc.freeze()
            self.call_after_refresh(gc.enable)

    def on_menu_scene_opened(self, message: MenuScene.Opened) -> None:
        if self.sitting and self.sitting is not message.sitting:
            try:
                self.sitting.close()
            except UnusableError as error:
                self.post_message(Written(str(error)))
        self.sitting = message.sitting
        self.switch_screen(self._scene_for(message.sitting))

    def on_scene_finished(self) -> None:
        assert self.sitting is not None
        move_on(self.sitting.game)
        self.switch_screen(self._scene_for(self.sitting))

    def on_scene_show_menu(self) -> None:
        mode = self.sitting.game.view.mode if self.sitting else ""
        self.switch_screen(MenuScene(self.host, self.sitting, shelf=mode))

    def on_scene_leave(self) -> None:
        self.exit()

    def on_written(self, message: Written) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, Scene):
                screen.warn(message.failure)

    def _scene_for(self, sitting: Sitting) -> Screen[None]:
        def report(failure: str | None) -> None:
            self.post_message(Written(failure))

        sitting.on_write = report
        return scene_for(sitting.game, self.host, self._animated)

    def _fatal_error(self) -> None:
        # Textual would print every local variable, and here those are the secrets.
        self.crash = self._exception
        self._close_messages_no_wait()
