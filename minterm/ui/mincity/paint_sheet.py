"""The sheet beside the table, and the player's own role at the foot."""

from collections.abc import Sequence

from textual.geometry import Region

from minterm.gameplay.mincity.game import MinCityGame
from minterm.gameplay.mincity.views import MinCityView
from minterm.ui.chooser import Chooser, rows_of
from minterm.ui.drawing import props
from minterm.ui.drawing.canvas import Canvas, below, wrapped
from minterm.ui.drawing.colours import BRASS, CHALK, FADED, LIT_PAPER, Pen
from minterm.ui.drawing.lines import BLANK, FINE, Line, paint_lines, set_lines
from minterm.ui.drawing.pages import sheet_end
from minterm.ui.keys import Key
from minterm.ui.mincity import sheet
from minterm.ui.mincity.layout import Layout
from minterm.ui.shared.choices import Choice
from minterm.ui.shared.mincity.options import question
from minterm.ui.shared.wording import Wording

# With so many rows on the sheet, a person's record is given at length.
TALL_SHEET = 24


class SheetPainter:
    def __init__(self, canvas: Canvas, layout: Layout, game: MinCityGame, say: Wording) -> None:
        self.canvas = canvas
        self.layout = layout
        self.game = game
        self.say = say

    def talk(self, earlier: Sequence[Line], now: list[Line], top_row: int) -> None:
        """What is being said `now`, under as much of the `earlier` talk as there is room for."""
        paper, text = self.layout.sheet, self.layout.text
        end = sheet_end([line for line, _ in now], top_row, text.height)
        lines = now[top_row:end]
        if len(now) < text.height:
            faded = [(line, pen._replace(colour=FADED)) for line, pen in earlier]
            lines = (set_lines(faded, text.width) + now)[-text.height :]
        self._lay(lines)
        corner = self.say("reader.more" if end < len(now) else "lamp_room.more")
        props.corner_tag(self.canvas, paper.shrink((0, 2, 0, 2)), corner)
        self.canvas.hotspot(paper, Key.READ_ON)

    def turn(self, focus: int, chooser: Chooser, options: Sequence[Choice]) -> None:
        text, view, say = self.layout.text, self.game.view, self.say
        room = text.height - rows_of(options, text.width + 2) - 1
        if audit := self.game.audit():
            top, prompt = sheet.ending(audit.pages[0].entries[0], text.width, room), []
        else:
            top = list(sheet.record_of(view.seats[focus], say, text.height > TALL_SHEET))
            prompt = set_lines([(question(self.game, say, chooser.opened), FINE)], text.width)
        room = max(0, room - len(prompt))
        lines = set_lines(top, text.width)
        if len(lines) > room:
            lines = [*lines[: room - 1], (say("lamp_room.more_in_ledger"), FINE)][:room]
        elif not view.over:
            lines += self._so_far(room - len(lines), text.width)
        lines += [BLANK] * (room - len(lines)) + [("─" * text.width, FINE), *prompt]
        self._lay(lines)
        chooser.paint(self.canvas, below(text, len(lines)).grow((0, 1, 0, 1)), options)

    def _so_far(self, rows: int, width: int) -> list[Line]:
        """The latest of the round's talk, in as many rows as are spare."""
        told = [each for each in self.game.told() if each.round == self.game.view.round]
        kept = (each for each in told if each.news.type not in ("voted", "dawned", "night_fell"))
        lines = set_lines(((f"· {each.headline}", FINE) for each in kept), width)
        lines = lines[-max(1, rows - 2) :]
        while lines and not lines[0][0].startswith("·"):
            del lines[0]
        return [BLANK, (self.say("lamp_room.so_far"), FINE), *lines] if rows > 4 and lines else []

    def _lay(self, lines: list[Line]) -> None:
        """The player's own name is picked out."""
        area, you = self.layout.text, self.game.view.seats[self.game.view.you].name
        props.card(self.canvas, self.layout.sheet, LIT_PAPER)
        paint_lines(self.canvas, area, lines)
        for row, (text, pen) in enumerate(lines[: area.height]):
            if you in text:
                self.canvas.write(area.x + text.index(you), area.y + row, you, pen, BRASS)


def paint_status(canvas: Canvas, layout: Layout, view: MinCityView, say: Wording) -> None:
    """The coins move to the top of the sheet if the role needs their room."""
    coins = say("lamp_room.coins", count=view.seats[view.you].coins)
    role, power = (say(f"mincity.role.{view.role}.{part}") for part in ("the", "power"))
    status, foot = say("lamp_room.status", role=role, power=power), layout.foot
    beside = foot.shrink((0, len(coins) + 2, 0, 0))
    if len(wrapped(status, beside.width)) <= foot.height:
        canvas.paragraph(beside, status, Pen(CHALK))
        canvas.line(foot, 0, coins, Pen(BRASS, bold=True), "right")
    else:
        canvas.paragraph(foot, status, Pen(CHALK))
        edge = Region(layout.text.x, layout.sheet.y, layout.text.width, 1)
        props.corner_tag(canvas, edge, coins)
