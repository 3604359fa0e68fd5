"""The part of the app that every screen relies on: wording, the theme, and clean input."""

from collections.abc import Callable, Sequence
from typing import ClassVar, TypeVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.driver import Driver
from textual.filter import LineFilter
from textual.geometry import Size
from textual.message import Message
from textual.screen import Screen

from minterm.gameplay.edition import Edition
from minterm.gameplay.player.settings import Settings
from minterm.gameplay.store import GameStore
from minterm.ui.shared.keys import Key, keys_for
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.keymap import as_bound, keymap
from minterm.ui.tui.palette import OFFICE
from minterm.ui.tui.settle import hold_frames
from minterm.ui.tui.themes import TrueColour

# The windows that the screens are laid out for.
WINDOWS = {
    "-small": Size(80, 24),
    "-medium": Size(100, 30),
    "-large": Size(120, 40),
    "-huge": Size(160, 48),
}
LEAST_WIDTH, LEAST_HEIGHT = WINDOWS["-small"]
_STEPS = (Size(0, 0), *WINDOWS.values())
LEFT_BUTTON = 1
# Generous, since a slow link stretches the gap.
DOUBLE_CLICK_SECONDS = 0.8

ThemeChoice = Callable[[Settings], TrueColour]
Kept = TypeVar("Kept", bound=Screen[None])


class BaseApp(App[None], inherit_bindings=False):
    # The palette could write files on the host, and selection would swallow dragging.
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    CSS_PATH = "app.tcss"
    # A screen has one class from each list, such as `-w120` and `-h40`.
    HORIZONTAL_BREAKPOINTS = [(width, f"-w{width}") for width, _ in _STEPS]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(height, f"-h{height}") for _, height in _STEPS]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "leave", priority=True, show=False),
        Binding("ctrl+l", "repaint", priority=True, show=False),
    ]

    class Leave(Message):
        """The player wants to save and go."""

    def __init__(
        self, store: GameStore, theme_for: ThemeChoice, animate: bool, driver: type[Driver] | None
    ) -> None:
        super().__init__(driver_class=driver)
        self.store = store
        self._kept_under: dict[str, Edition] = {}
        # Why the game is not on disk, while it is not.
        self.unsaved: str | None = None
        # The last key pressed, or nothing after a click.
        self.last_key = ""
        self.scroll_sensitivity_y = 3
        self._theme_for = theme_for
        self._may_animate = animate
        self._last_click: tuple[events.MouseDown, Screen[object]] | None = None
        self._ignores_release = False
        self.register_theme(OFFICE)
        # Setting `theme` would parse every stylesheet a second time.
        self.set_reactive(App.theme, OFFICE.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self._read_settings()

    @property
    def has_game(self) -> bool:
        """Whether one is open, which leaving would save."""
        return False

    @property
    def animates(self) -> bool:
        return self._may_animate and self.store.profile.settings.animation

    @property
    def has_room(self) -> bool:
        return self.size.width >= LEAST_WIDTH and self.size.height >= LEAST_HEIGHT

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [self.filter]

    def update_styles(self, node: DOMNode, animate: bool = True) -> None:
        """A widget that is not mounted yet will be styled when it is."""
        if node is self or node.parent:
            super().update_styles(node, animate)

    def follow_settings(self) -> None:
        self._read_settings()
        self._apply_keys()
        for screen in self.screen_stack:
            screen.query("*").refresh()
            screen.refresh()

    def on_load(self) -> None:
        self._apply_keys()
        self.screen_change_signal.subscribe(self, lambda _: hold_frames(self), immediate=True)

    def keep(self, screen: Kept) -> Kept:
        """It stays mounted between visits, in place of any other of its class."""
        if (name := type(screen).__name__) in self._kept_under:
            self.uninstall_screen(old := self.get_screen(name))
            old.remove()
        self.install_screen(screen, name)
        self._kept_under[name] = self.store.edition
        return screen

    def kept(self, kind: type[Kept]) -> Kept | None:
        """None if a pack has been turned on or off since, for it has the old wording."""
        is_current = self._kept_under.get(kind.__name__) is self.store.edition
        return self.get_screen(kind.__name__, kind) if is_current else None

    def press(self, key: str, character: str | None = None) -> None:
        """As if it were typed. An event stops bubbling at its sender, so that must be the app."""
        self.post_message(events.Key(key, character).set_sender(self))

    def action_leave(self) -> None:
        self.post_message(self.Leave())

    def action_repaint(self) -> None:
        self.screen.refresh()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent) and not event.is_forwarded:
            if isinstance(event, events.Key):
                event = as_bound(event, self.store.profile.settings.keys)
                self.last_key, self._last_click = event.key, None
            if not self._is_meant(event):
                return
        await super().on_event(event)

    def _is_meant(self, event: events.InputEvent) -> bool:
        if not self.has_room:  # nothing that cannot be seen is done, except leaving
            leaving = ("ctrl+c", "ctrl+q", *keys_for(Key.QUIT, self.store.profile.settings.keys))
            if isinstance(event, events.Key) and {event.key, event.character} & set(leaving):
                self.action_leave()
            return False
        if isinstance(event, events.MouseDown):
            self._ignores_release = event.button != LEFT_BUTTON or self._repeats_a_click(event)
            return not self._ignores_release
        return not (isinstance(event, events.MouseUp) and self._ignores_release)

    def _repeats_a_click(self, event: events.MouseDown) -> bool:
        """A double click neither answers the question that it raised, nor acts under it."""
        first, screen = self._last_click or (None, None)
        is_repeat = (
            first is not None
            and screen is not self.screen
            and event.time - first.time < DOUBLE_CLICK_SECONDS
            and event.screen_offset.get_distance_to(first.screen_offset) <= 1
        )
        self._last_click, self.last_key = (
            (event, screen if is_repeat and screen else self.screen),
            "",
        )
        return is_repeat

    def _read_settings(self) -> None:
        settings = self.store.profile.settings
        self.filter = self._theme_for(settings)
        self.say = Wording(self.store.edition, settings.keys)
        self.title = self.store.edition.words("menu.full_title")

    def _apply_keys(self) -> None:
        self.set_keymap(keymap(self.store.profile.settings.keys))
        self.set_class(not self.filter.has_shades, "-no-shades")
