"""The menu: a lamp, the title, and a card of things to do."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from textual.geometry import Region
from textual.message import Message

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.host import Host, Sitting
from minterm.gameplay.modes import Deal, Posting
from minterm.ui.drawing.canvas import Canvas, below
from minterm.ui.drawing.colours import ALARM, BRASS, CHALK, DUST, FADED, INK, LIT_PAPER, STAMP, Pen
from minterm.ui.drawing.lamp import LAMP_HEIGHT, LAMP_WIDTH, lamp
from minterm.ui.drawing.props import card
from minterm.ui.keys import Key, Press
from minterm.ui.rulebook import rulebook
from minterm.ui.scene import Hint, Scene

CARD_WIDTH = 44
PITCH_ROWS = 7


class Item(NamedTuple):
    label: str
    choose: Callable[[], object]
    note: str = ""
    blurb: str = ""


class MenuScene(Scene):
    class Opened(Message):
        def __init__(self, sitting: Sitting) -> None:
            super().__init__()
            self.sitting = sitting

    def __init__(self, host: Host, sitting: Sitting | None = None, shelf: str = "") -> None:
        """`sitting` is the game that the player has stepped away from. `shelf` names a mode."""
        super().__init__(host.edition)
        self.host = host
        self.sitting = sitting
        self.problem = ""
        self._show(shelf)

    def _show(self, shelf: str) -> None:
        shelves = {
            "inquiry": self._story_items,
            "mincity": self._setup_items,
            "quarter": self._posting_items,
        }
        self.shelf, self.chosen = shelf if shelf in shelves else "", 0
        self.items = shelves.get(shelf, self._main_items)()
        self.items += [Item(self.say("menu.back"), partial(self._show, ""))] * bool(self.shelf)

    def _main_items(self) -> list[Item]:
        say = self.say
        items = [
            Item(say("menu.new"), partial(self._open, self.host.start)),
            *(
                Item(
                    say(f"menu.{mode}.title"),
                    partial(self._show, mode),
                    "",
                    say(f"menu.{mode}.pitch"),
                )
                for mode in ("inquiry", "mincity", "quarter")
            ),
            Item(say("menu.rules"), lambda: self.app.push_screen(rulebook(say))),
            Item(say("menu.leave"), lambda: self.post_message(self.Leave())),
        ]
        if view := self._latest("desk"):
            note = say("menu.progress", kpi=view.kpi, quota=view.quota)
            label = say("menu.reread" if view.over else "menu.resume")
            items.insert(int(view.over), Item(label, partial(self._resume, "desk"), note))
        return items

    def _story_items(self) -> list[Item]:
        from minterm.gameplay.inquiry.viewer import covers  # the first screen need not wait

        say, found, view = self.say, self.host.endings_found(), self._latest("inquiry")
        if view and view.ending:  # it may not have reached the disk yet
            found.setdefault(view.story, set()).add(view.ending)
        items = [
            Item(
                cover.title,
                partial(self._open, partial(self.host.start, (cover.name, None))),
                say(
                    "inquiry.shelf.progress",
                    count=len(found.get(cover.name, ())),
                    total=cover.endings,
                ),
                cover.blurb,
            )
            for cover in covers(self.edition)
        ]
        return self._going_on(view) + items

    def _setup_items(self) -> list[Item]:
        from minterm.gameplay.mincity.viewer import covers

        return self._going_on(self._latest("mincity")) + [
            Item(
                cover.title,
                partial(self._open, partial(self.host.start, Deal(cover.name))),
                self.say("menu.mincity.seats", count=cover.seats),
                cover.blurb,
            )
            for cover in covers(self.edition)
        ]

    def _posting_items(self) -> list[Item]:
        return self._going_on(self._latest("quarter")) + [
            Item(
                self.say(f"menu.quarter.{length}.label"),
                partial(self._open, partial(self.host.start, Posting(acts))),
                self.say(f"menu.quarter.{length}.note"),
            )
            for length, acts in (("short", 1), ("long", 3))
        ]

    def _going_on(self, view: Any) -> list[Item]:
        if not view or view.over:
            return []
        return [Item(self.say("menu.go_on", title=view.title), partial(self._resume, view.mode))]

    def _sitting_at(self, mode: str) -> Sitting | None:
        return self.sitting if self.sitting and self.sitting.game.view.mode == mode else None

    def _latest(self, mode: str) -> Any:
        """The view of the newest game of a mode."""
        try:
            game = sitting.game if (sitting := self._sitting_at(mode)) else self.host.latest(mode)
        except UnusableError as error:
            self.problem = str(error)
            return None
        return game.view if game and game.view.mode == mode else None

    def _resume(self, mode: str) -> None:
        self._open(lambda: self._sitting_at(mode) or self.host.resume_latest(mode))

    def _open(self, opener: Callable[[], Sitting]) -> None:
        try:
            self.give_way(self.Opened(opener()))
        except UnusableError as error:
            self.problem = str(error)

    def press(self, key: Press) -> None:
        if key in (Key.UP, Key.DOWN, Key.NEXT):
            self.chosen = (self.chosen + (-1 if key is Key.UP else 1)) % len(self.items)
        elif key in (Key.ENTER, Key.READ_ON):
            self.items[self.chosen].choose()
        elif isinstance(key, int) and 1 <= key <= len(self.items):
            self.chosen = key - 1
            self.items[self.chosen].choose()
        elif key is Key.HELP:
            self.app.push_screen(rulebook(self.say))
        elif key is Key.BACK and self.shelf:
            self._show("")
        elif key in (Key.BACK, Key.MENU) and self.sitting:
            self.give_way(self.Opened(self.sitting))

    def paint(self, canvas: Canvas, area: Region) -> None:
        say = self.say
        self.paint_rim(canvas, area, say("menu.name"), say("menu.place"))
        left = area.x + (area.width - LAMP_WIDTH - CARD_WIDTH - 2) // 2
        top = area.y + (area.height - LAMP_HEIGHT) // 2 - 2
        canvas.paste(left, top, lamp())
        column = Region(left + LAMP_WIDTH + 2, top, CARD_WIDTH, LAMP_HEIGHT)
        text = column.shrink((0, 1, 0, 1))
        title, pitch = (
            (f"menu.{self.shelf}.title", f"menu.{self.shelf}.pitch")
            if self.shelf
            else ("menu.full_title", "menu.pitch")
        )
        canvas.line(text, 0, say(title).upper(), Pen(BRASS, bold=True))
        canvas.paragraph(below(text, 2), self.items[self.chosen].blurb or say(pitch), Pen(CHALK))
        sheet = Region(column.x, column.y + PITCH_ROWS, CARD_WIDTH, len(self.items) + 2)
        self._paint_items(canvas, card(canvas, sheet, LIT_PAPER).shrink((0, 1, 0, 0)))
        under = max(top + LAMP_HEIGHT, sheet.bottom)
        foot = Region(area.x + 2, under, area.width - 4, area.bottom - under - 1)
        if self.problem:
            canvas.paragraph(foot, self.problem, Pen(ALARM))
        else:
            canvas.paragraph(below(foot, 1), say("menu.depicts"), Pen(DUST), "centre")
        hints = [
            Hint(Key.DOWN, say("reader.key.choose"), "↑↓"),
            Hint(Key.ENTER, say("menu.open")),
            Hint(Key.QUIT, say("reader.key.quit")),
        ]
        self.paint_hints(canvas, area, hints)

    def _paint_items(self, canvas: Canvas, area: Region) -> None:
        for row, item in enumerate(self.items):
            chosen = row == self.chosen
            pen = Pen(STAMP, bold=True) if chosen else Pen(INK)
            canvas.line(area, row, item.note, Pen(FADED), "right")
            canvas.line(area, row, f"{'▸' if chosen else ' '} {item.label}", pen)
            canvas.hotspot(Region(area.x, area.y + row, area.width, 1), row + 1)
