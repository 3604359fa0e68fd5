"""A replay on screen: two sheets side by side, and under them a mark for every step."""

from typing import NamedTuple

from textual.geometry import Region

from minterm.gameplay.game import AnyGame
from minterm.ui.drawing import props
from minterm.ui.drawing.canvas import Canvas, Rows
from minterm.ui.drawing.colours import ALARM, CARBON, CHALK, DUST, GLEAM, LIT_PAPER, STAMP, Pen
from minterm.ui.drawing.pages import set_blocks
from minterm.ui.keys import Key, Press
from minterm.ui.scene import Hint, Scene

ROOM_FOR_A_PHOTOGRAPH = 32
SHORTEST_SHEET = 19


class Mark(NamedTuple):
    step: int


class ReplayScene(Scene):
    def __init__(self, game: AnyGame, is_alone: bool = False) -> None:
        """If it `is_alone`, no screen lies under it, and closing it leaves the game."""
        super().__init__(game.edition)
        self.steps = game.replay()
        self.at = 0
        self.top_row = 0
        self._is_alone = is_alone

    def press(self, key: Press) -> None:
        graves = (n for n, step in enumerate(self.steps) if step.is_grave and n > self.at)
        height = self._sheets(self.area)[0].height - 4
        hidden = max(map(len, self._columns(self.area))) - self.top_row - height
        if key in (Key.READ_ON, Key.ENTER) and hidden > 0:
            self.top_row += min(hidden, height - 1)
        elif key in (Key.RIGHT, Key.READ_ON, Key.ENTER):
            self._go(self.at + 1)
        elif key in (Key.LEFT, Key.READ_BACK):
            self._go(self.at - 1)
        elif key in (Key.UP, Key.DOWN):
            self.top_row = max(0, self.top_row + (-1 if key is Key.UP else hidden > 0))
        elif key is Key.NEXT:
            self._go(next(graves, len(self.steps) - 1))
        elif key is Key.BACK and self._is_alone:
            self.post_message(self.Leave())
        elif key is Key.BACK:
            self.app.pop_screen()

    def let_go(self, grabbed: object, under: object) -> None:
        if isinstance(under, Mark):
            self._go(under.step)
        super().let_go(grabbed, under)

    def _go(self, step: int) -> None:
        if 0 <= step < len(self.steps):
            self.at, self.top_row = step, 0

    def _sheets(self, area: Region) -> tuple[Region, Region]:
        above = 4 + (props.PHOTO_HEIGHT if area.height >= ROOM_FOR_A_PHOTOGRAPH else -1)
        room = area.shrink((above, 0, 2, 0))
        room = room.crop_size(
            (room.width, max(SHORTEST_SHEET, *(len(c) + 5 for c in self._columns(area))))
        )
        return room.split_vertical(room.width // 2)

    def _columns(self, area: Region) -> list[Rows]:
        step, width = self.steps[self.at], area.width // 2 - 4
        return [set_blocks(self.edition, blocks, width) for blocks in (step.known, step.truth)]

    def paint(self, canvas: Canvas, area: Region) -> None:
        say, step, sheets = self.say, self.steps[self.at], self._sheets(area)
        place = say("reader.page", page=self.at + 1, pages=len(self.steps))
        self.paint_rim(canvas, area, say("replay.title"), place)
        head = Region(area.x + 1, sheets[0].y - 2, area.width - 2, 2)
        if step.citizen and area.height >= ROOM_FOR_A_PHOTOGRAPH:
            middle = area.x + (area.width - props.PHOTO_WIDTH) // 2
            canvas.paste(middle, area.y + 2, props.photograph(self.edition, step.citizen))
        title = Pen(ALARM if step.is_grave else CHALK, bold=True)
        is_short = len(step.title) <= head.width
        canvas.paragraph(head.shrink((int(is_short), 0, 0, 0)), step.title, title, "centre")
        sides = zip(
            sheets, self._columns(area), ("known", "truth"), (LIT_PAPER, CARBON), strict=True
        )
        for sheet, rows, side, stock in sides:
            text = props.card(canvas, sheet, stock).shrink((0, 1, 0, 1))
            canvas.line(text, 0, say(f"replay.{side}").upper(), Pen(STAMP, bold=True))
            top = min(self.top_row, max(0, len(rows) - text.height + 2))
            canvas.paste(text.x, text.y + 2, rows[top : top + text.height - 2])
            if top + text.height - 2 < len(rows):
                more = f" {say('reader.more')} "
                canvas.write(
                    text.right - len(more), text.bottom, more, Pen(STAMP, bold=True), stock
                )
            canvas.hotspot(sheet, Key.READ_ON)
        self._paint_marks(canvas, Region(area.x + 1, area.bottom - 2, area.width - 2, 1))
        hints = [
            Hint(Key.READ_ON, say("reader.key.read_on")),
            Hint(Key.RIGHT, say("replay.key.step"), "←→"),
            Hint(Key.NEXT, say("replay.key.grave")),
            Hint(Key.BACK, say("reader.key.back")),
        ]
        self.paint_hints(canvas, area, hints)

    def _paint_marks(self, canvas: Canvas, row: Region) -> None:
        count = min(len(self.steps), row.width)
        first = max(0, min(self.at - count // 2, len(self.steps) - count))
        for x, number in enumerate(range(first, first + count), row.x + (row.width - count) // 2):
            mark, colour = ("■", ALARM) if self.steps[number].is_grave else ("·", DUST)
            if number == self.at:
                mark, colour = "▲", GLEAM
            canvas.write(x, row.y, mark, Pen(colour, bold=True))
            canvas.hotspot(Region(x, row.y, 1, 1), Mark(number))
