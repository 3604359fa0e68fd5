"""What every screen has: a body that is at least 80×24, a key bar, and the warnings."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container
from textual.geometry import Size

from minterm.ui.shared.keys import Hint, Key
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.base_app import LEAST_HEIGHT, LEAST_WIDTH, WINDOWS, BaseApp
from minterm.ui.tui.compat import SparingScreen
from minterm.ui.tui.keymap import binding
from minterm.ui.tui.widgets.cached_lines import CachedLines
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.key_bar import KeyBar

Result = TypeVar("Result")


class Body(Container, CachedLines):
    """It never shrinks below the least window, where some of Textual's widgets would fail."""


class BaseScreen(SparingScreen[Result], CachedLines, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [binding(Key.QUIT, "app.leave")]
    AUTO_FOCUS = ""

    app = getters.app(BaseApp)

    def __init__(self) -> None:
        super().__init__()
        self.key_bar = KeyBar()
        self._banner = Caption(id="unsaved")
        # Left to Textual, each new stylesheet has all the others parsed and applied again.
        for path in self.css_path:
            if not self.app.stylesheet.has_source(str(path)):
                self.app.stylesheet.read(path)
        # Textual sets its breakpoints only after a first layout without them.
        self._fit_window(self.app.size)

    @property
    def say(self) -> Wording:
        return self.app.say

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def hints(self) -> Sequence[Hint]:
        """What the key bar shows now, the most useful first. The last is never left out."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Body():
            yield from self.compose_body()
        yield self.key_bar
        yield self._banner
        note = self.say("menu.too_small", width=LEAST_WIDTH, height=LEAST_HEIGHT)
        yield Caption(note, id="too-small")

    def show_hints(self) -> None:
        self.key_bar.show(self.say, self.hints())

    def show_unsaved(self) -> None:
        self._banner.set_class(self.app.unsaved is not None, "-shown")
        if self.app.unsaved:
            self._banner.show(self.say("menu.unsaved", cause=self.app.unsaved))

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # Textual would style every widget again, and nothing here changes while it is covered.
        event.refresh_styles = False
        self.show_unsaved()
        self.show_hints()

    def on_resize(self, event: events.Resize) -> None:
        if self._fit_window(event.size):
            self.window_changed()

    def window_changed(self) -> None:
        """Called when a resize has brought the stylesheet's layout for another window."""

    def on_key_bar_pressed(self, message: KeyBar.Pressed) -> None:
        self.app.press(message.key)

    def _fit_window(self, size: Size) -> bool:
        """Set the classes for its width and height, and for each window that it is as large as.
        `-small` alone is lost in a larger one. True if any class has changed."""
        classes = {name: size.region.contains_region(each.region) for name, each in WINDOWS.items()}
        classes["-small"] = not classes["-medium"]
        both = BaseApp.HORIZONTAL_BREAKPOINTS, BaseApp.VERTICAL_BREAKPOINTS
        for length, steps in zip(size, both, strict=True):
            reached = max(step for step in steps if step[0] <= length)
            classes |= {step[1]: step == reached for step in steps}
        before = self.classes
        return self.update_classes(classes).classes != before
