"""The menu: a lamp, the title, and a card of things to do."""

from textual.geometry import Region
from textual.message import Message

from minterm.gameplay.host import Host, Sitting
from minterm.ui.drawing.canvas import Canvas, below
from minterm.ui.drawing.colours import ALARM, BRASS, CHALK, DUST, FADED, INK, LIT_PAPER, STAMP, Pen
from minterm.ui.drawing.lamp import LAMP_HEIGHT, LAMP_WIDTH, lamp
from minterm.ui.drawing.props import card
from minterm.ui.keys import Key, Press
from minterm.ui.menu_items import Doors, Menu
from minterm.ui.rulebook import rulebook
from minterm.ui.scene import Hint, Scene

CARD_WIDTH = 44
PITCH_ROWS = 7


class MenuScene(Scene):
    class Opened(Message):
        def __init__(self, sitting: Sitting) -> None:
            super().__init__()
            self.sitting = sitting

    def __init__(self, host: Host, sitting: Sitting | None = None, shelf: str = "") -> None:
        """`sitting` is the game that the player has stepped away from. `shelf` names a mode."""
        super().__init__(host.edition)
        doors = Doors(self._take_up, self._show_rules, lambda: self.post_message(self.Leave()))
        self.menu = Menu(host, self.say, doors, sitting, shelf)

    def _take_up(self, sitting: Sitting) -> None:
        self.give_way(self.Opened(sitting))

    def _show_rules(self) -> None:
        self.app.push_screen(rulebook(self.say))

    def press(self, key: Press) -> None:
        if key in (Key.UP, Key.DOWN, Key.NEXT):
            step = -1 if key is Key.UP else 1
            self.menu.chosen = (self.menu.chosen + step) % len(self.menu.items)
        elif key in (Key.ENTER, Key.READ_ON):
            self.menu.items[self.menu.chosen].choose()
        elif isinstance(key, int) and 1 <= key <= len(self.menu.items):
            self.menu.chosen = key - 1
            self.menu.items[self.menu.chosen].choose()
        elif key is Key.HELP:
            self._show_rules()
        elif key is Key.BACK and self.menu.shelf:
            self.menu.show("")
        elif key in (Key.BACK, Key.MENU) and self.menu.sitting:
            self._take_up(self.menu.sitting)

    def paint(self, canvas: Canvas, area: Region) -> None:
        say = self.say
        self.paint_rim(canvas, area, say("menu.name"), say("menu.place"))
        left = area.x + (area.width - LAMP_WIDTH - CARD_WIDTH - 2) // 2
        top = area.y + (area.height - LAMP_HEIGHT) // 2 - 2
        canvas.paste(left, top, lamp())
        column = Region(left + LAMP_WIDTH + 2, top, CARD_WIDTH, LAMP_HEIGHT)
        text = column.shrink((0, 1, 0, 1))
        title, pitch = (
            (f"menu.{self.menu.shelf}.title", f"menu.{self.menu.shelf}.pitch")
            if self.menu.shelf
            else ("menu.full_title", "menu.pitch")
        )
        canvas.line(text, 0, say(title).upper(), Pen(BRASS, bold=True))
        canvas.paragraph(
            below(text, 2), self.menu.items[self.menu.chosen].blurb or say(pitch), Pen(CHALK)
        )
        sheet = Region(column.x, column.y + PITCH_ROWS, CARD_WIDTH, len(self.menu.items) + 2)
        self._paint_items(canvas, card(canvas, sheet, LIT_PAPER).shrink((0, 1, 0, 0)))
        under = max(top + LAMP_HEIGHT, sheet.bottom)
        foot = Region(area.x + 2, under, area.width - 4, area.bottom - under - 1)
        if self.menu.problem:
            canvas.paragraph(foot, self.menu.problem, Pen(ALARM))
        else:
            canvas.paragraph(below(foot, 1), say("menu.depicts"), Pen(DUST), "centre")
        hints = [
            Hint(Key.DOWN, say("reader.key.choose"), "↑↓"),
            Hint(Key.ENTER, say("menu.open")),
            Hint(Key.QUIT, say("reader.key.quit")),
        ]
        self.paint_hints(canvas, area, hints)

    def _paint_items(self, canvas: Canvas, area: Region) -> None:
        for row, item in enumerate(self.menu.items):
            chosen = row == self.menu.chosen
            pen = Pen(STAMP, bold=True) if chosen else Pen(INK)
            canvas.line(area, row, item.note, Pen(FADED), "right")
            canvas.line(area, row, f"{'▸' if chosen else ' '} {item.label}", pen)
            canvas.hotspot(Region(area.x, area.y + row, area.width, 1), row + 1)
