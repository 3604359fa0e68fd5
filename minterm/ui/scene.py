"""What every screen shares: one canvas, keys as meanings, clicks as keys, and a bottom line."""

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import App, ComposeResult
from textual.geometry import Region
from textual.message import Message
from textual.screen import Screen

from minterm.gameplay.edition import Edition
from minterm.ui.confirmation_sheet import Button, ConfirmationSheet
from minterm.ui.drawing.canvas import Canvas, wrapped
from minterm.ui.drawing.colours import BONE, BRASS, CHALK, DUST, STAMP, WOOD, Pen
from minterm.ui.drawing.props import leather
from minterm.ui.drawing.slip import paint_slip
from minterm.ui.drawing.surface import Surface
from minterm.ui.keys import Key, Press, is_yes, meaning
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.lessons import Slip, Tutor
from minterm.ui.shared.wording import Wording, wording_of

LEAST_WIDTH, LEAST_HEIGHT = 80, 24
MOST_WIDTH, MOST_HEIGHT = 120, 40
LEFT_BUTTON = 1
# Generous, since a slow link stretches the gap.
DOUBLE_CLICK_SECONDS = 0.8


class Hint(NamedTuple):
    """A key and what it does now. `cap` stands in for several keys, such as the arrows."""

    key: Press
    label: str
    cap: str = ""

    def shown(self, say: Wording) -> str:
        return self.cap or (say.cap(self.key) if isinstance(self.key, Key) else str(self.key))


class Scene(Screen[None], inherit_bindings=False):
    preferred_keys: ClassVar[tuple[Key, ...]] = ()
    # For a screen whose choices and news are at its foot.
    slips_lie_on_top: ClassVar[bool] = False

    class Leave(Message):
        """The player wants to save and go."""

    class ShowMenu(Message):
        pass

    class Finished(Message):
        """This screen's part of the game is over, and the game says which comes next."""

    class LookBack(Message):
        """The player wants the finished game replayed, or saved to share."""

        def __init__(self, how: Key) -> None:
            super().__init__()
            self.how = how

    def __init__(self, edition: Edition) -> None:
        super().__init__()
        self.edition = edition
        self.say = wording_of(edition)
        self.surface = Surface()
        self.grabbed: object = None
        self.tutor: Tutor | None = None
        # The keys of a last screen, if this is one now.
        self.last_keys: Callable[[], tuple[Key, ...]] = tuple
        self.asking: ConfirmationSheet | None = None
        # Whether the click in progress is the second, or a later one, of a double click.
        self.is_repeated_click = False
        self._last_click: events.MouseDown | None = None
        self._last_click_answered = False
        self._last_key_was_yes = False
        self._slip: Slip | None = None
        self._giving_way = False
        self._unsaved: str | None = None

    def paint(self, canvas: Canvas, area: Region) -> None:
        raise NotImplementedError

    def press(self, key: Press) -> None:
        raise NotImplementedError

    def confirm(self, question: Confirmation) -> None:
        """Lay the question over this screen, which hears nothing more until it is answered."""
        # If the player has put this very move on `y`, a doubled key must not confirm it.
        self.asking = ConfirmationSheet(question, takes_letter=not self._last_key_was_yes)

    def ask_or_do(self, question: Confirmation | None, do: Callable[[], object]) -> None:
        self.confirm(question) if question else do()

    def answered(self) -> None:
        """Called after either answer to a confirmation has been acted on."""

    def _answer(self, button: Button | None) -> None:
        if self.asking and button:
            question, self.asking = self.asking.question, None
            question.do() if button is Button.YES else question.cancel()
            self.answered()

    def compose(self) -> ComposeResult:
        yield self.surface

    @property
    def is_listening(self) -> bool:
        """Whether something is being told or asked, which no lesson should break in on."""
        return False

    @property
    def has_room(self) -> bool:
        return self.app.size.width >= LEAST_WIDTH and self.app.size.height >= LEAST_HEIGHT

    @property
    def area(self) -> Region:
        """The part of the terminal in use. A very large one gets a margin of bare leather."""
        width, height = self.app.size
        used = min(width, MOST_WIDTH), min(height, MOST_HEIGHT)
        return Region((width - used[0]) // 2, (height - used[1]) // 2, *used)

    def redraw(self) -> None:
        if self._giving_way:
            return
        canvas = Canvas(leather(*self.app.size))
        if self.has_room:
            self.paint(canvas, self.area)
            if self.asking:
                self._paint_confirmation(canvas, self.area, self.asking)
            else:
                self._paint_slip(canvas, self.area)
            self._paint_warning(canvas, self.area)
        else:
            note = self.say("menu.too_small", width=LEAST_WIDTH, height=LEAST_HEIGHT)
            canvas.paragraph(canvas.region, note, Pen(CHALK), "centre")
        self.surface.canvas = canvas
        self.surface.refresh()

    def warn(self, failure: str | None) -> None:
        """Show that the save could not be written, until a later write succeeds."""
        if failure != self._unsaved:
            self._unsaved = failure
            self.redraw()

    def _paint_confirmation(self, canvas: Canvas, area: Region, sheet: ConfirmationSheet) -> None:
        sheet.paint(canvas, area, self.say)
        hints = [
            Hint(Key.OTHER, self.say("advice.key.choose"), "↑↓"),
            Hint(Key.BACK, self.say("advice.key.back")),
            Hint(Key.QUIT, self.say("advice.key.quit")),
        ]
        self.paint_hints(canvas, area, hints)

    def _paint_slip(self, canvas: Canvas, area: Region) -> None:
        if self.tutor and not (self._slip or self.is_listening):
            self._slip = self.tutor.slip(self.say)
        if slip := self._slip:
            canvas.hotspot(paint_slip(canvas, area, slip, self.slips_lie_on_top), Key.ENTER)
            skip = [Hint(Key.SKIP, self.say("lessons.key.skip"))] * bool(slip.lesson)
            self.paint_hints(canvas, area, [Hint(Key.ENTER, self.say("lessons.key.read")), *skip])

    def _put_slip_away(self, key: Press) -> bool:
        """Any key does. True if that is all that the key should do."""
        slip, self._slip = self._slip, None
        if self.tutor and key is Key.SKIP and ((slip and slip.lesson) or self.tutor.coaching()):
            self.tutor.skip()
            return True
        if self.tutor and slip:
            self.tutor.was_read(slip)
        return slip is not None and key in (Key.ENTER, Key.READ_ON, Key.BACK)

    def _paint_warning(self, canvas: Canvas, area: Region) -> None:
        if self._unsaved:
            text = self.say("menu.unsaved", cause=self._unsaved)
            banner = Region(area.x, area.y, area.width, len(wrapped(text, area.width)))
            canvas.fill(banner, STAMP)
            canvas.paragraph(banner, text, Pen(BONE, bold=True))

    def on_resize(self) -> None:
        if self.surface.canvas.region.size != self.app.size:
            self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if self._giving_way or not self.is_active:
            # Typed ahead while this screen was on its way out: it belongs to the next one.
            self.app.call_later(self._pass_on, self.app, event)
            return
        self._last_key_was_yes, self._last_click = is_yes(event), None
        if self.asking and self.takes_over(event):
            self.asking = None
            self.redraw()
        elif self.asking and self._last_key_was_yes:
            if self.has_room and self.asking.takes_letter:
                self._answer(Button.YES)
                self.redraw()
        elif self.asking:
            self.handle(meaning(event, ()))
        elif self.has_room and self.wants_raw(event):
            self.redraw()
        else:
            self.handle(meaning(event, (*self._last_keys_now, *self.preferred_keys)))

    @property
    def _last_keys_now(self) -> tuple[Key, ...]:
        return () if self.is_listening or self.asking else self.last_keys()

    @staticmethod
    def _pass_on(app: App[object], event: events.Key) -> None:
        if isinstance(app.screen, Scene):
            app.screen.call_later(app.screen.on_key, event)

    def give_way(self, request: Message) -> None:
        """Ask the app for another screen in place of this one."""
        if not self._giving_way:
            self._giving_way = True
            self.app.post_message(request)

    def takes_over(self, event: events.Key) -> bool:
        """Take a key from a confirmation, which is then dropped unanswered."""
        return False

    def wants_raw(self, event: events.Key) -> bool:
        """Take a key as typing rather than as a meaning."""
        return False

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button != LEFT_BUTTON:
            self.grabbed = None
            return
        last, self._last_click, self._last_key_was_yes = self._last_click, event, False
        self.is_repeated_click = (
            last is not None
            and event.time - last.time < DOUBLE_CLICK_SECONDS
            and event.screen_offset.get_distance_to(last.screen_offset) <= 1
        )
        self.grabbed = self.surface.canvas.meaning_at(event.screen_offset)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if event.button != LEFT_BUTTON or self._giving_way:
            return
        grabbed, self.grabbed = self.grabbed, None
        under = self.surface.canvas.meaning_at(event.screen_offset)
        # A double click neither answers the question that it raised, nor acts under the sheet.
        if self.is_repeated_click and (self.asking or self._last_click_answered):
            return
        self._last_click_answered = self.asking is not None
        if not self.asking:
            self.let_go(grabbed, under)
        elif grabbed == under and isinstance(under, Button):
            self._answer(under)
        elif grabbed == under and isinstance(under, Key):
            self.handle(under)
        self.redraw()

    def let_go(self, grabbed: object, under: object) -> None:
        """The button went down on one hotspot and came up on another, or on the same."""
        if grabbed == under and isinstance(under, Press):
            self.handle(under)

    def handle(self, key: Press) -> None:
        if key is Key.QUIT:
            self.post_message(self.Leave())
        elif isinstance(key, Key) and key in self._last_keys_now:
            self.post_message(self.LookBack(key))
        elif self.has_room:
            if self.asking:
                self._answer(self.asking.press(key))
            elif not self._put_slip_away(key):
                self.press(key)
            self.redraw()

    def paint_rim(self, canvas: Canvas, area: Region, left: str, right: str) -> None:
        """The wooden edge of the table, along the top."""
        rim = Region(area.x, area.y, area.width, 1)
        canvas.fill(rim, WOOD)
        canvas.write(rim.x + 1, rim.y, left.upper(), Pen(BRASS, bold=True))
        canvas.line(rim.shrink((0, 1, 0, len(left) + 3)), 0, right, Pen(CHALK), "right")

    def standing_hints(self) -> list[Hint]:
        """What ends the bottom line in every mode."""
        return [Hint(key, self.say(f"advice.key.{key}")) for key in (Key.MENU, Key.HELP, Key.QUIT)]

    def last_hints(self) -> list[Hint]:
        return [Hint(key, self.say(f"replay.key.{key}")) for key in self._last_keys_now]

    def paint_hints(
        self, canvas: Canvas, area: Region, hints: Sequence[Hint], kept: int = 1
    ) -> None:
        """The bottom line. What does not fit is dropped from the end, but for the last `kept`."""
        hints = [*hints[:1], *self.last_hints(), *hints[1:]]
        shown = [(hint.key, hint.shown(self.say), hint.label) for hint in hints]
        while len(shown) > kept and sum(len(c) + len(t) + 3 for _, c, t in shown) > area.width:
            del shown[-kept - 1]
        x, y = area.x + 1, area.bottom - 1
        canvas.fill(Region(area.x, y, area.width, 1), WOOD)
        for key, cap, label in shown:
            start, x = x, canvas.write(x, y, cap, Pen(BRASS, bold=True))
            x = canvas.write(x + 1, y, label, Pen(DUST)) + 2
            canvas.hotspot(Region(start, y, x - start - 2, 1), key)
