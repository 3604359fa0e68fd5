"""Turns one frame after another into as few bytes as will bring the terminal up to date.

Textual sends whole spans, and every colour afresh for each run of text. Over SSH that is felt.
"""

from minterm.ui.drawing.canvas import Rows
from minterm.ui.drawing.themes import Look, Theme

_RESET = "\x1b[0m"


class Wire:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self._shown: Rows = []

    def forget(self) -> None:
        """The terminal may show anything, as after a resize, so the next frame is sent whole."""
        self._shown = []

    def update(self, rows: Rows) -> str:
        before, self._shown, look_of = self._shown, rows, self.theme.look
        is_whole = len(before) != len(rows) or (bool(rows) and len(before[0]) != len(rows[0]))
        stylus = _Stylus()
        for y, row in enumerate(rows):
            if is_whole:
                for x, cell in enumerate(row):
                    stylus.put(x, y, look_of(cell))
            elif row != before[y]:
                for x, (cell, old) in enumerate(zip(row, before[y], strict=True)):
                    if cell != old and (look := look_of(cell)) != look_of(old):
                        stylus.put(x, y, look)
        # Each update ends in the terminal's own colours, which is where the next one starts.
        return _RESET * is_whole + "".join(stylus.sent) + _RESET * bool(stylus.sent)


class _Stylus:
    """Keeps track of the terminal's cursor and colours, so that neither is set twice."""

    def __init__(self) -> None:
        self.sent: list[str] = []
        self._x = self._y = -1
        self._ink = self._ground = ""
        self._marks: tuple[str, ...] = ()

    def put(self, x: int, y: int, look: Look) -> None:
        if y != self._y:
            self.sent.append(f"\x1b[{y + 1};{x + 1}H")
        elif x != self._x:
            self.sent.append(f"\x1b[{x - self._x}C")
        self._x, self._y = x + 1, y
        char, ink, ground, marks = look
        if char == " " and not marks and "7" not in self._marks:
            ink, marks = self._ink, self._marks
        elif char == "▀" and ink and ink != self._ink and ground != self._ground:
            # The same two pixels can be drawn the other way up, which may save a colour.
            other_ink, other_ground = _as_ink(ground), _as_ground(ink)
            if other_ink == self._ink or other_ground == self._ground:
                char, ink, ground = "▄", other_ink, other_ground
        changes: list[str] = []
        if marks != self._marks:
            if any(mark not in marks for mark in self._marks):
                changes += dict.fromkeys(_UNDO[mark] for mark in self._marks)
            changes += marks
        if ink != self._ink:
            changes.append(ink or "39")
        if ground != self._ground:
            changes.append(ground or "49")
        self._ink, self._ground, self._marks = ink, ground, marks
        self.sent.append(f"\x1b[{';'.join(changes)}m{char}" if changes else char)


_UNDO = {"1": "22", "2": "22", "3": "23", "7": "27"}


def _as_ink(ground: str) -> str:
    first, mark, rest = ground.partition(";")
    return f"{int(first) - 10}{mark}{rest}"


def _as_ground(ink: str) -> str:
    first, mark, rest = ink.partition(";")
    return f"{int(first) + 10}{mark}{rest}"
