"""What the notebook and the archive share: a board of faces, and the file of the one chosen."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import clamp

from minterm.gameplay.document import Entry
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.game_screen import MainScreen
from minterm.ui.tui.keymap import binding
from minterm.ui.tui.widgets.entry import EntrySheet
from minterm.ui.tui.widgets.face_board import FaceBoard

FILE_KEYS = [
    binding(Key.LEFT, "step(-1)"),
    binding(Key.RIGHT, "step(1)"),
    binding(Key.UP, "climb(-1)"),
    binding(Key.DOWN, "climb(1)"),
    binding(Key.READ_ON, "read(1)"),
    binding(Key.READ_BACK, "read(-1)"),
    Binding("pagedown", "page(1)", show=False),
    Binding("pageup", "page(-1)", show=False),
    *(Binding(key, f"go_to_edge('{key}')", show=False) for key in ("home", "end")),
]


class Files:
    """The actions of `FILE_KEYS`, for a screen or a widget that holds a board and a sheet."""

    board: FaceBoard
    sheet: EntrySheet

    def file_of(self, person: str | None) -> Entry:
        """With nobody chosen, the sheet that lies on top."""
        raise NotImplementedError

    def open(self, person: str | None) -> None:
        self.board.point_at(person)
        self.sheet.show(self.sheet.app.say.edition, self.file_of(person))

    def file_hints(self) -> list[Hint]:
        say = self.sheet.app.say
        read_on = Hint(Key.READ_ON, say("reader.key.read_on"))
        choose = Hint(Key.DOWN, say("reader.key.choose"), "←↑↓→")
        return [read_on, choose] if self.board.order else []

    def action_step(self, step: int) -> None:
        if order := self.board.order:
            self.open(order[(self._place + step) % len(order) if self.board.cursor else 0])

    def action_climb(self, rows: int) -> None:
        """With no row to go to, it steps along this one."""
        columns, count = self.board.columns, len(self.board.order)
        if self.board.cursor and 0 <= self._place // columns + rows <= (count - 1) // columns:
            self._go(self._place + rows * columns)
        else:
            self.action_step(rows)

    def action_read(self, direction: int) -> None:
        if not self._turn(direction):
            self._go(self._place + direction)

    def action_page(self, direction: int) -> None:
        """Through the file, and then through the faces."""
        if not self._turn(direction):
            self._go(self._place + direction * self.board.columns * self.board.rows_in_sight)

    def action_go_to_edge(self, edge: str) -> None:
        """Of the file, and then of the faces."""
        if not self.sheet.action_move(edge):
            self._go(0 if edge == "home" else len(self.board.order))

    def on_face_board_chosen(self, message: FaceBoard.Chosen) -> None:
        self.open(message.person)

    def on_entry_sheet_clicked(self) -> None:
        self.sheet.read_on()

    @property
    def _place(self) -> int:
        return self.board.order.index(self.board.cursor) if self.board.cursor else -1

    def _turn(self, direction: int) -> bool:
        return self.sheet.read_on() if direction > 0 else self.sheet.read_back()

    def _go(self, place: int) -> None:
        order = self.board.order
        if order and (person := order[clamp(place, 0, len(order) - 1)]) != self.board.cursor:
            self.open(person)


class FilesScreen(Files, MainScreen):
    BINDINGS: ClassVar[list[BindingType]] = [*FILE_KEYS, binding(Key.BACK, "close")]

    def __init__(self, board: FaceBoard, first: str | None) -> None:
        super().__init__()
        self.board, self.sheet = board, EntrySheet()
        self._first = first

    def on_mount(self) -> None:
        self.open(self._first)

    def open(self, person: str | None) -> None:
        super().open(person)
        self.changed()

    def hints(self) -> list[Hint]:
        return [*self.file_hints(), Hint(Key.BACK, self.say("reader.key.back"))]

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()
