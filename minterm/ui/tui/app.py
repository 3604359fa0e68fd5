"""The Textual app. It holds the open game and moves between the menu, the table and the audit."""

import asyncio
import gc
from collections.abc import Callable
from typing import TYPE_CHECKING

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.message import Message

from minterm.gameplay.player.settings import Settings
from minterm.gameplay.store import GameStore, Session
from minterm.ui.drawing.themes import Theme
from minterm.ui.drawing.wire import Wire
from minterm.ui.keys import Key, bind
from minterm.ui.scene import Scene
from minterm.ui.shared.lessons import Tutor
from minterm.ui.shared.start import Start
from minterm.ui.shared.wording import wording_of
from minterm.ui.stagehand import move_on, scene_for

if TYPE_CHECKING:
    from minterm.ui.menu.scene import MenuScene

LONGEST_WRITE = 8192


class Written(Message):
    """A write of the save has ended, with the cause if it failed."""

    def __init__(self, failure: str | None) -> None:
        super().__init__()
        self.failure = failure


class Minterm(App[None], inherit_bindings=False):
    # The palette could write files on the host, and selection would swallow dragging.
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(
        self,
        store: GameStore,
        start: Start,
        *,
        animate: bool = True,
        theme_for: Callable[[Settings], Theme] = lambda settings: Theme(settings.ascii),
        driver: type[Driver] | None = None,
    ) -> None:
        super().__init__(driver_class=driver)
        self.title = store.edition.words("menu.full_title")
        self.store = store
        self._theme_for = theme_for
        self._follow_settings()
        self.session = start.session
        self.crash: Exception | None = None
        self._animated = animate
        self._start = start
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
        if self.session:
            self.push_screen(self._scene_for(self.session))
        elif self._start.replay:
            from minterm.ui.replay import ReplayScene

            self.push_screen(ReplayScene(self._start.replay, is_alone=True))
        else:
            self.push_screen(self._menu(self._start.submenu, self._start.seed))

    async def on_event(self, event: events.Event) -> None:
        await super().on_event(event)
        if isinstance(event, events.Resize):  # which coming back from Ctrl+Z counts as
            self._wire.forget()
            self.call_later(self._display, None, None)

    def _display(self, *_: object) -> None:
        """Whatever Textual would have sent, the wire sends what has changed on the canvas."""
        scene = self.screen_stack[-1] if self.screen_stack else None
        is_shown = self._running and not (self._closed or self.is_headless)
        if is_shown and self._driver and isinstance(scene, Scene):
            canvas = scene.surface.canvas
            update = self._wire.update(canvas.rows) if canvas.region.size == self.size else ""
            # A Windows console fails on a longer write.
            for start in range(0, len(update), LONGEST_WRITE):
                self._driver.write(update[start : start + LONGEST_WRITE])

    def on_ready(self) -> None:
        if not gc.isenabled():
            gc.freeze()
            self.call_after_refresh(gc.enable)

    def on_menu_scene_opened(self, message: "MenuScene.Opened") -> None:
        if self.session and self.session is not message.session:
            self.session.abandon()  # the menu has seen it written
        self.session = message.session
        self._turn_to(self._scene_for(message.session))

    def on_scene_finished(self) -> None:
        assert self.session is not None
        move_on(self.session.game)
        self._turn_to(self._scene_for(self.session))

    def on_scene_show_menu(self) -> None:
        """After a finished story or MinCity, another of the same is the likeliest wish."""
        game = self.session and self.session.game
        self.switch_screen(self._menu(game.view.mode if game and game.over else "", None))

    def on_scene_look_back(self, message: Scene.LookBack) -> None:
        from minterm.ui.export_scene import ExportScene
        from minterm.ui.replay import ReplayScene

        assert self.session is not None
        game, is_replay = self.session.game, message.how is Key.REPLAY
        self.push_screen(ReplayScene(game) if is_replay else ExportScene(game, self.store.profile))

    def on_menu_scene_restyled(self) -> None:
        self._follow_settings()
        if isinstance(self.screen, Scene):
            self.screen.redraw()

    def on_scene_leave(self) -> None:
        from minterm.ui.shared.menu.unsaved import UNSAVED, failure_to_save

        if not failure_to_save(self.session):
            self.exit()
            return
        while len(self.screen_stack) > 2:
            self.pop_screen()
        self.switch_screen(self._menu(UNSAVED, None))

    def on_written(self, message: Written) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, Scene):
                screen.warn(message.failure)

    def _follow_settings(self) -> None:
        settings = self.store.profile.settings
        self._wire = Wire(self._theme_for(settings))
        bind(settings.keys)
        wording_of(self.store.edition).learn_keys()

    def _menu(self, submenu: str, seed: int | None) -> Scene:
        from minterm.ui.menu.scene import MenuScene  # a game that is resumed starts without it

        scene = MenuScene(self.store, self.session, submenu, seed)
        scene.tutor = Tutor(self.store.profile, None)
        return scene

    def _turn_to(self, scene: Scene) -> None:
        """Drawn at once, since Textual takes longer to mount a screen than we take to paint one."""
        self.switch_screen(scene)
        scene.redraw()

    def _scene_for(self, session: Session) -> Scene:
        def report(failure: str | None) -> None:
            self.post_message(Written(failure))

        session.on_write = report
        return scene_for(session.game, self.store, self._animated)

    def _fatal_error(self) -> None:
        # Textual would print every local variable, and here those are the secrets.
        self.crash = self._exception
        self._close_messages_no_wait()
