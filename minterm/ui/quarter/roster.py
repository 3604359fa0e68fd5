"""The duty roster's screen: three grids to mark, and the witnesses' statements under them."""

from typing import NamedTuple

from textual.geometry import Region

from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.views import RosterView
from minterm.ui.drawing import colours, props
from minterm.ui.drawing.canvas import Canvas, wrapped
from minterm.ui.drawing.colours import ALARM, CHALK, FADED, GLEAM, INK, MOSS, STAMP, Pen
from minterm.ui.drawing.lines import BODY, NEWS, hanging, paint_upwards, run_in
from minterm.ui.keys import Key, Press
from minterm.ui.quarter.scene import CampaignScene
from minterm.ui.shared.grave_moves import handing_in

# The sorts of name down each grid and across it: people, places and hours.
GRIDS = ((0, 1), (0, 2), (1, 2))
LABEL, SHEET_WIDTH = 8, 80


class Cell(NamedTuple):
    """`column` runs on through all three grids."""

    row: int
    column: int


class RosterScene(CampaignScene):
    preferred_keys = (Key.HINT, Key.TICK, Key.CROSS)

    def __init__(self, game: QuarterGame) -> None:
        super().__init__(game)
        assert game.view.roster is not None
        self.roster: RosterView = game.view.roster
        self.size_of_grid = len(self.roster.people)
        self.cursor = Cell(0, 0)
        self.hint = ""

    def _pair(self, cell: Cell) -> tuple[int, int]:
        size = self.size_of_grid
        down, across = GRIDS[cell.column // size]
        return down * size + cell.row, across * size + cell.column % size

    def act(self, key: Press) -> None:
        size, (row, column) = self.size_of_grid, self.cursor
        moves = {
            Key.UP: (-1, 0),
            Key.DOWN: (1, 0),
            Key.LEFT: (0, -1),
            Key.RIGHT: (0, 1),
            Key.NEXT: (0, size),
        }
        if isinstance(key, Key) and key in moves:
            down, across = moves[key]
            self.cursor = Cell((row + down) % size, (column + across) % (size * len(GRIDS)))
        elif key in (Key.TICK, Key.CROSS):
            self._mark("tick" if key is Key.TICK else "cross")
        elif key is Key.HINT:
            self._ask_for_a_hint()
        elif key is Key.SUBMIT:
            self.confirm(handing_in(self.say, self.roster.filled_in, self._hand_in))
        self.roster = self.game.view.roster or self.roster

    def _hand_in(self) -> None:
        self.game.do("hand_in")
        self.give_way(self.Finished())

    def let_go(self, grabbed: object, under: object) -> None:
        """Each click on a cell goes one step round blank, cross and tick."""
        if isinstance(under, Cell) and grabbed == under:
            self.cursor = under
            is_marked = self._pair(under) in self.roster.ticks + self.roster.crosses
            self.handle(Key.TICK if is_marked else Key.CROSS)
        else:
            super().let_go(grabbed, under)

    def _mark(self, mark: str) -> None:
        (a, b), self.hint = self._pair(self.cursor), ""
        is_there = (a, b) in (self.roster.ticks if mark == "tick" else self.roster.crosses)
        self.game.do("mark_cell", a=a, b=b, mark="blank" if is_there else mark)

    def _ask_for_a_hint(self) -> None:
        reply = self.game.do("hint")
        if reply.refusal:
            self.notice = reply.refusal.message
            return
        self.hint, fields = reply.events[0].text, reply.events[0].fields
        pair = tuple(sorted((fields["a"], fields["b"])))
        self.cursor = next(cell for cell in self._cells() if self._pair(cell) == pair)

    def _cells(self) -> list[Cell]:
        size = self.size_of_grid
        return [Cell(row, column) for row in range(size) for column in range(size * len(GRIDS))]

    def own_hints(self) -> list[tuple[Key, str, str]]:
        keys = {Key.TICK: "tick", Key.CROSS: "cross", Key.HINT: "hint", Key.SUBMIT: "hand_in"}
        return [(key, name, "") for key, name in keys.items()]

    def paint(self, canvas: Canvas, area: Region) -> None:
        self.paint_frame(canvas, area)
        is_roomy = area.height > 36 and area.width >= 116
        body = area.shrink((2 + 3 * is_roomy, 0, 1, 0))
        grids, rest = body.split_horizontal((1 + is_roomy) * self.size_of_grid + 2 + is_roomy)
        self._paint_grids(canvas, grids, is_roomy)
        foot = self._paint_statements(canvas, rest, is_roomy)
        word = self.notice or self.hint or self._advice()
        pen = Pen(ALARM if self.notice else MOSS if self.hint else CHALK)
        if len(wrapped(word, foot.width)) <= foot.height:
            canvas.paragraph(foot, word, pen)
        else:
            paint_upwards(canvas, rest, word, pen)

    def _paint_grids(self, canvas: Canvas, area: Region, is_roomy: bool) -> None:
        across, down = (5, 2) if is_roomy else (3, 1)
        labels = [max(LABEL, *map(len, self.roster.people + self.roster.places))] * len(GRIDS)
        cells = across * self.size_of_grid + 2
        if sum(labels) + len(GRIDS) * (cells + 1) - 1 > area.width:
            labels[1] = 0  # its rows are those of the first grid
        x = area.x + (area.width - sum(labels) - len(GRIDS) * (cells + 1) + 1) // 2
        for number, label in enumerate(labels):
            card = Region(x, area.y, label + cells, area.height)
            face = props.card(canvas, card, colours.CARBON, top=is_roomy)
            self._paint_grid(canvas, face, number, label, (across, down))
            x = card.right + 1

    def _paint_statements(self, canvas: Canvas, area: Region, is_roomy: bool) -> Region:
        """Returns what is left below them. Short of rows, they run on from each other."""
        roster, say = self.roster, self.say
        clues = [(f"{number:>2} ", clue.text) for number, clue in enumerate(roster.clues, 1)]
        width = min(area.width, max(SHEET_WIDTH, *(len(n + text) + 4 for n, text in clues)))
        lines = [line for number, text in clues for line in hanging(number, text, width - 4)]
        rows = [row for line in lines for row in run_in([(line, BODY)], width - 4)]
        if len(rows) + is_roomy + 3 > area.height:
            parts = (part for n, text in clues for part in ((n.strip(), NEWS), (text, BODY)))
            rows = list(run_in(parts, width - 4))
        sheet = Region(area.x + (area.width - width) // 2, area.y, width, len(rows) + 2 + is_roomy)
        face = props.card(canvas, sheet, colours.LIT_PAPER, top=is_roomy).shrink((0, 1, 0, 1))
        canvas.line(face, 0, say("route.roster.title", level=roster.level), NEWS)
        canvas.line(face, 0, say("route.roster.reward", count=roster.reward), Pen(FADED), "right")
        canvas.paste(face.x, face.y + 1, rows)
        return Region(face.x, sheet.bottom, face.width, area.bottom - sheet.bottom)

    def _advice(self) -> str:
        if self.roster.filled_in:
            return self.say("route.roster.filled_in")
        a, b = (self.roster.names[number] for number in self._pair(self.cursor))
        return self.say(f"route.roster.cell.{self.cursor.column // self.size_of_grid}", a=a, b=b)

    def _paint_grid(
        self, canvas: Canvas, face: Region, number: int, label: int, steps: tuple[int, int]
    ) -> None:
        across, down = steps
        names, ticks, size = self.roster.names, self.roster.ticks, self.size_of_grid
        for cell in (cell for cell in self._cells() if cell.column // size == number):
            (a, b), is_cursor = self._pair(cell), cell == self.cursor
            x, y = face.x + label + across * (cell.column % size), face.y + 1 + down * cell.row
            in_line = cell.row == self.cursor.row and self.cursor.column // size == number
            canvas.write(face.x, y, names[a][:label], Pen(STAMP if in_line else INK, bold=in_line))
            in_line = cell.column == self.cursor.column
            canvas.write(
                x,
                face.y,
                names[b].partition(":")[0][: across - 1].center(across),
                Pen(STAMP if in_line else INK, bold=True),
            )
            # A tick rules out the rest of its row and its column, which needs no marking.
            is_implied = any(
                (one == a and other // size == b // size)
                or (other == b and one // size == a // size)
                for one, other in ticks
            )
            mark, pen = "·", Pen(FADED)
            if (a, b) in ticks:
                mark, pen = "●", Pen(STAMP, bold=True)
            elif is_implied or (a, b) in self.roster.crosses:
                mark, pen = (
                    "×",
                    Pen(INK, bold=True) if (a, b) in self.roster.crosses else Pen(FADED),
                )
            text = f"[{mark}]" if is_cursor else f" {mark} "
            canvas.write(x + (across - 3) // 2, y, text, pen, GLEAM if is_cursor else None)
            canvas.hotspot(Region(x, y, across, down), cell)
