"""The Textual app. It holds the open game and moves between the menu and the game's screens."""

import asyncio
from typing import TYPE_CHECKING

from textual.driver import Driver
from textual.message import Message
from textual.screen import Screen

from minterm.gameplay.game import AnyGame
from minterm.gameplay.store import GameStore, Session
from minterm.ui.shared.keys import Key
from minterm.ui.shared.start import Start
from minterm.ui.tui.base_app import BaseApp, ThemeChoice
from minterm.ui.tui.base_screen import BaseScreen
from minterm.ui.tui.compat import HeldResize, QuietCrash
from minterm.ui.tui.game_screen import GameScreen
from minterm.ui.tui.modes import move_on, screen_for
from minterm.ui.tui.themes import TrueColour

if TYPE_CHECKING:
    from minterm.ui.tui.menu.screen import MenuScreen

ASIDE = "aside"


class Minterm(BaseApp, HeldResize, QuietCrash):
    class Written(Message):
        """A write of the save has ended, with the cause if it failed."""

        def __init__(self, failure: str | None) -> None:
            super().__init__()
            self.failure = failure

    def __init__(
        self,
        store: GameStore,
        start: Start,
        *,
        animate: bool = True,
        theme_for: ThemeChoice = lambda settings: TrueColour(settings.ascii),
        driver: type[Driver] | None = None,
    ) -> None:
        super().__init__(store, theme_for, animate, driver)
        self.session = start.session
        self._start = start
        self._asked_to_leave = False
        # The game's screen while the menu is open, and all that it was drawn from.
        self._aside: tuple[GameScreen, object] | None = None
        self._event_loop: asyncio.AbstractEventLoop | None = None

    @property
    def has_game(self) -> bool:
        return self.session is not None and not self.session.is_closed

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
            self._show_game(self.session)
        elif self._start.replay:
            from minterm.ui.tui.replay.screen import ReplayScreen

            self.push_screen(ReplayScreen(self._start.replay, is_alone=True))
        else:
            self._show_menu(self._start.submenu, self._start.seed)

    def on_menu_screen_opened(self, message: "MenuScreen.Opened") -> None:
        if self.session and self.session is not message.session:
            self.session.abandon()  # the menu has seen it written
        self.session, self.unsaved = message.session, None
        self._show_game(message.session)

    def on_game_screen_finished(self) -> None:
        assert self.session is not None
        move_on(self.session.game)
        self._show_game(self.session)

    def on_game_screen_show_menu(self) -> None:
        """After a finished story or MinCity, another of the same is the likeliest wish."""
        game = self.session and self.session.game
        screen = self.screen
        if game and not game.over and isinstance(screen, GameScreen) and screen.whole_game is game:
            self._set_aside(screen, game)
        self._show_menu(game.view.mode if game and game.over else "")

    def on_game_screen_look_back(self, message: GameScreen.LookBack) -> None:
        from minterm.ui.tui.export import Export
        from minterm.ui.tui.replay.screen import ReplayScreen

        assert self.session is not None
        game, is_replay = self.session.game, message.how is Key.REPLAY
        self.push_screen(ReplayScreen(game) if is_replay else Export(game))

    def on_base_app_leave(self) -> None:
        from minterm.ui.shared.menu.unsaved import UNSAVED, failure_to_save

        if failure_to_save(self.session):
            self._show_menu(UNSAVED)
        else:
            self.exit()

    def on_minterm_written(self, message: Written) -> None:
        if message.failure != self.unsaved:
            self.unsaved = message.failure
            if isinstance(self.screen, BaseScreen):
                self.screen.show_unsaved()

    def _show_menu(self, submenu: str, seed: int | None = None) -> None:
        from minterm.ui.tui.menu.screen import MenuScreen  # a resumed game starts without it

        self._turn_to(MenuScreen(self.session, submenu, seed))

    def _show_game(self, session: Session) -> None:
        def report(failure: str | None) -> None:
            self.post_message(self.Written(failure))

        session.on_write = report
        self._turn_to(self._take_back(session.game) or screen_for(self, session.game))

    def _set_aside(self, screen: GameScreen, game: AnyGame) -> None:
        self._aside = screen, self._circumstances(game)
        if not self.is_screen_installed(screen):
            self.install_screen(screen, ASIDE)

    def _take_back(self, game: AnyGame) -> GameScreen | None:
        """The screen as the player left it for the menu, unless something has changed since."""
        if self._aside is None:
            return None
        (screen, circumstances), self._aside = self._aside, None
        was_only_aside = self.uninstall_screen(ASIDE)
        if circumstances == self._circumstances(game):
            return screen
        if was_only_aside:
            screen.remove()
        return None

    def _circumstances(self, game: AnyGame) -> object:
        return game, game.commands, self.say, self.size, len(self.store.profile.archive.lessons)

    def _turn_to(self, screen: Screen[None]) -> None:
        """In place of the screen in use, and of any question or page that lies over it."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 1:  # Textual's own empty one
            self.push_screen(screen)
        else:
            self.switch_screen(screen)
