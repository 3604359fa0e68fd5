"""The menu: a lamp, the title, and a card of things to do."""

from collections.abc import Callable
from typing import NamedTuple

from textual.geometry import Region
from textual.message import Message

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.host import Host, Sitting
from minterm.ui.drawing.canvas import Canvas, below
from minterm.ui.drawing.colours import ALARM, BRASS, CHALK, DUST, FADED, INK, LIT_PAPER, STAMP, Pen
from minterm.ui.drawing.lamp import LAMP_HEIGHT, LAMP_WIDTH, lamp
from minterm.ui.drawing.props import card
from minterm.ui.keys import Key, Press
from minterm.ui.rulebook import rulebook
from minterm.ui.scene import Hint, Scene

CARD_WIDTH = 42


class Item(NamedTuple):
    label: str
    choose: Callable[[], object]
    note: str = ""


class MenuScene(Scene):
    class Opened(Message):
        def __init__(self, sitting: Sitting) -> None:
            super().__init__()
            self.sitting = sitting

    def __init__(self, host: Host, sitting: Sitting | None = None) -> None:
        """`sitting` is the game that the player has stepped away from, if any."""
        super().__init__(host.edition)
        self.host = host
        self.sitting = sitting
        self.problem = ""
        self.chosen = 0
        self.items = [
            Item(self.say("menu.new"), lambda: self._open(host.start)),
            Item(self.say("menu.rules"), lambda: self.app.push_screen(rulebook(self.say))),
            Item(self.say("menu.leave"), lambda: self.post_message(self.Leave())),
        ]
        self._offer_saved_game()

    def _offer_saved_game(self) -> None:
        sitting = self.sitting
        try:
            game = sitting.game.view if sitting else self.host.latest()
        except UnusableError as error:
            self.problem = str(error)
            return
        if game:
            label = self.say("menu.reread" if game.over else "menu.resume")
            note = self.say("menu.progress", kpi=game.kpi, quota=game.quota)
            item = Item(label, lambda: self._open(lambda: sitting or self.host.resume()), note)
            self.items.insert(1 if game.over else 0, item)

    def _open(self, opener: Callable[[], Sitting]) -> None:
        try:
            self.app.post_message(self.Opened(opener()))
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
        elif key in (Key.BACK, Key.MENU) and self.sitting:
            self.app.post_message(self.Opened(self.sitting))

    def paint(self, canvas: Canvas, area: Region) -> None:
        say = self.say
        self.paint_rim(canvas, area, say("menu.name"), say("menu.place"))
        left = area.x + (area.width - LAMP_WIDTH - CARD_WIDTH - 2) // 2
        top = area.y + (area.height - LAMP_HEIGHT) // 2 - 1
        canvas.paste(left, top, lamp())
        column = Region(left + LAMP_WIDTH + 2, top, CARD_WIDTH, LAMP_HEIGHT)
        text = column.shrink((0, 1, 0, 1))
        canvas.line(text, 0, say("menu.full_title").upper(), Pen(BRASS, bold=True))
        rest = canvas.paragraph(below(text, 2), say("menu.pitch"), Pen(CHALK))
        sheet = Region(column.x, rest.y, CARD_WIDTH, len(self.items) + 4)
        self._paint_items(canvas, card(canvas, sheet, LIT_PAPER).shrink((1, 1, 1, 1)))
        foot = Region(
            area.x + 2, top + LAMP_HEIGHT, area.width - 4, area.bottom - top - LAMP_HEIGHT - 1
        )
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
