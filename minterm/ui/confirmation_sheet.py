"""A confirmation on screen: a sheet with two buttons, and the cursor on the harmless one."""

from enum import Enum, auto

from textual.geometry import Region

from minterm.ui.drawing import props
from minterm.ui.drawing.canvas import Canvas, below
from minterm.ui.drawing.colours import BRASS, INK, LIT_PAPER, Pen
from minterm.ui.drawing.lines import BLANK, BODY, NEWS, hanging, paint_lines, set_lines, set_within
from minterm.ui.keys import YES_LETTER, Key, Press
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.wording import Wording

SHEET_WIDTH, WIDE_SHEET = 72, 80
# A sheet's edge and margin, at the two sides together.
_MARGINS = 6


class Button(Enum):
    YES = auto()
    NO = auto()


class ConfirmationSheet:
    def __init__(self, question: Confirmation, takes_letter: bool) -> None:
        """Without `takes_letter`, only the arrows and the mouse reach the yes."""
        self.question = question
        self.takes_letter = takes_letter
        self.cursor = Button.NO

    def press(self, key: Press) -> Button | None:
        """The button that the key pressed, if any."""
        if key in (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.NEXT):
            self.cursor = Button.YES if self.cursor is Button.NO else Button.NO
        elif key is Key.ENTER:
            return self.cursor
        elif key is Key.BACK:
            return Button.NO
        return None

    def paint(self, canvas: Canvas, area: Region, say: Wording) -> None:
        question, room = self.question, area.shrink((1, 0, 1, 0))
        canvas.shade(room)
        canvas.hotspot(area, None)
        passages = [(question.title.upper(), NEWS), BLANK]
        for text in filter(None, question.text):
            passages += [(text, BODY), BLANK]
        # Short of room the sheet widens, then loses the photograph, and last its blank lines.
        inset = props.PHOTO_WIDTH + 2 if question.citizen else 0
        for width, indent in ((SHEET_WIDTH, inset), (WIDE_SHEET, inset), (WIDE_SHEET, 0)):
            measure = width - _MARGINS - indent
            buttons = {button: self._lines(button, measure, say) for button in Button}
            button_rows = sum(map(len, buttons.values()))
            text_rows = room.height - 2 - button_rows
            if len(set_lines(passages, measure)) <= text_rows:
                break
        lines = set_within(passages, measure, text_rows)
        rows = min(len(lines), text_rows) + button_rows
        height = min(max(rows, props.PHOTO_HEIGHT if indent else 0) + 4, room.height)
        left, top = room.x + (room.width - width) // 2, room.y + (room.height - height) // 2
        face = props.card(canvas, Region(left, top, width, height), LIT_PAPER)
        face = face.shrink((int(rows + 4 <= height), 2, 0, 2))
        if question.citizen and indent:
            canvas.paste(face.x, face.y, props.photograph(say.edition, question.citizen))
        rest = face.shrink((0, 0, 0, indent))
        paint_lines(canvas, rest.crop_size((rest.width, text_rows)), lines)
        rest = below(rest, rows - button_rows)
        for button, texts in buttons.items():
            self._paint_button(canvas, rest.crop_size((rest.width, len(texts))), button, texts)
            rest = below(rest, len(texts))

    def _lines(self, button: Button, width: int, say: Wording) -> list[str]:
        if button is Button.YES:
            cap, label = YES_LETTER if self.takes_letter else "", self.question.label
        else:
            cap, label = say.cap(Key.BACK), self.question.cancel_label or say("prompts.cancel")
        return hanging(f"{'▸' if button is self.cursor else ' '}{cap:>3}  ", label, width)

    def _paint_button(self, canvas: Canvas, area: Region, button: Button, texts: list[str]) -> None:
        if is_chosen := button is self.cursor:
            canvas.fill(area, BRASS)
        paint_lines(canvas, area, [(text, Pen(INK, bold=is_chosen)) for text in texts])
        canvas.hotspot(area, button)
