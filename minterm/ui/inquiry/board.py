"""The board: clue cards and the threads between them. It also serves to present a clue."""

from collections.abc import Callable

from textual.geometry import Region

from minterm.gameplay.inquiry.game import InquiryGame
from minterm.gameplay.inquiry.views import ClueView
from minterm.ui.drawing import colours, props
from minterm.ui.drawing.canvas import Canvas, wrapped
from minterm.ui.drawing.colours import ALARM, BRASS, CHALK, GLEAM, INK, MOSS, STAMP, Pen
from minterm.ui.drawing.lines import BLANK, BODY, Line, paint_lines, set_within
from minterm.ui.drawing.threads import thread
from minterm.ui.inquiry.notes import how_to_play, notes
from minterm.ui.keys import Key, Press
from minterm.ui.scene import Hint, Scene
from minterm.ui.shared.braille import Point

ACROSS, SHOWN = 4, 8
TALL_CARD = 9
MOST_STATUS_ROWS = 4


class BoardScene(Scene):
    preferred_keys = (Key.BOARD,)

    def __init__(
        self, game: InquiryGame, statement: str = "", present: Callable[[str], str] | None = None
    ) -> None:
        """`present` sets a clue against `statement`, and returns the rebuff if there is one."""
        super().__init__(game.edition)
        self.game = game
        self.statement = statement
        self.present = present
        self.chosen = 0
        self.pinned: ClueView | None = None
        self.notice = ("", CHALK)

    @property
    def clues(self) -> tuple[ClueView, ...]:
        return self.game.view.clues

    @property
    def first_shown(self) -> int:
        return self.chosen // SHOWN * SHOWN

    @property
    def _shown(self) -> tuple[ClueView, ...]:
        return self.clues[self.first_shown :][:SHOWN]

    def press(self, key: Press) -> None:
        self.notice = ("", CHALK)
        steps = {Key.LEFT: -1, Key.RIGHT: 1, Key.NEXT: 1, Key.UP: -ACROSS, Key.DOWN: ACROSS}
        if isinstance(key, int):
            if 1 <= key <= len(self._shown):
                self.chosen = self.first_shown + key - 1
                self._pick()
        elif key in (Key.UP, Key.DOWN):
            self.chosen = max(0, min(self.chosen + steps[key], len(self.clues) - 1))
        elif key in steps:
            self.chosen = (self.chosen + steps[key]) % len(self.clues)
        elif key in (Key.ENTER, Key.READ_ON):
            self._pick()
        elif key is Key.NOTEBOOK:
            self.app.push_screen(notes(self.game, self.say))
        elif key is Key.HELP:
            self.app.push_screen(how_to_play(self.say, self._hints()))
        elif key is Key.BACK and self.pinned:
            self.pinned = None
        elif key in (Key.BACK, Key.BOARD, Key.MENU):
            self.app.pop_screen()

    def _pick(self) -> None:
        clue, first = self.clues[self.chosen], self.pinned
        if self.present:
            self.notice = self.present(clue.id), ALARM
            if not self.notice[0]:
                self.app.pop_screen()
            return
        self.pinned = None if first else clue
        if first and first != clue:
            made = self.game.version_of(first.id, clue.id)
            events = self.game.do("board_link", first=first.id, second=clue.id).events
            formed = [event.text for event in events if event.type == "version_formed"]
            miss = self.say("inquiry.again", text=made) if made else events[0].text
            self.notice = (" ".join(formed), MOSS) if formed else (miss, CHALK)
            if self.game.over:
                self.app.pop_screen()

    def paint(self, canvas: Canvas, area: Region) -> None:
        say, view = self.say, self.game.view
        self.paint_rim(canvas, area, say("inquiry.board.title"), view.title)
        body = area.shrink((1, 0, 1, 0))
        heading = say("terms.quoted", text=self.statement) if self.statement else ""
        body = canvas.paragraph(
            body.shrink((0, 1, 0, 1)), heading, Pen(BRASS, italic=True), "centre"
        ).grow((0, 1, 0, 1))
        status, pen = self._status()
        rows = min(MOST_STATUS_ROWS, len(wrapped(status, area.width - 2)))
        # The note takes rows from the cork if it needs them, but leaves room for the cards.
        wanted = len(self._note(area.width - 4, 0)) + 2 + rows
        least_cork = (self._card_height(area) + 1) * (1 + (len(self._shown) > ACROSS))
        foot_rows = max(12 if area.height > 30 else 9, wanted)
        cork, foot = body.split_horizontal(max(body.height - foot_rows, least_cork))
        self._paint_cards(canvas, cork, self._card_height(area))
        sheet, foot = foot.split_horizontal(-rows)
        text = props.card(canvas, sheet, colours.LIT_PAPER).shrink((0, 1, 0, 1))
        paint_lines(canvas, text, self._note(text.width, text.height if text.height > 6 else 0))
        canvas.paragraph(foot.shrink((0, 1, 0, 1)), status, pen)
        self.paint_hints(canvas, area, self._hints(), kept=2)

    def _hints(self) -> list[Hint]:
        say = self.say
        return [
            Hint(Key.RIGHT, say("inquiry.key.choose"), "←↑↓→"),
            Hint(Key.ENTER, say("inquiry.key.present" if self.present else "inquiry.key.pin")),
            Hint(Key.BACK, say("inquiry.key.back")),
            Hint(Key.NOTEBOOK, say("inquiry.key.in_full")),
            Hint(Key.HELP, say("advice.key.help")),
            Hint(Key.QUIT, say("advice.key.quit")),
        ]

    def _card_height(self, area: Region) -> int:
        if area.height > 36:
            return TALL_CARD
        width = area.width // ACROSS - 2
        return 2 + max(2, min(3, max(len(wrapped(f"▸1 {c.title}", width)) for c in self._shown)))

    def _paint_cards(self, canvas: Canvas, cork: Region, height: int) -> None:
        width, tall = cork.width // ACROSS, height == TALL_CARD
        pins: dict[str, Point] = {}
        for place, clue in enumerate(self._shown):
            lower = place >= ACROSS
            # The lower row is set half a card along, so that no thread runs straight down.
            shift = width // 2 if lower and len(self.clues) - self.first_shown < SHOWN else 0
            x, y = (
                cork.x + place % ACROSS * width + shift,
                cork.bottom - height if lower else cork.y,
            )
            area, chosen = Region(x, y, width, height), self.first_shown + place == self.chosen
            glow = GLEAM if chosen else colours.BAIZE if clue == self.pinned else None
            face = props.card(canvas, area, colours.LIT_PAPER if chosen else colours.PAPER, glow)
            mark = "▸" if chosen else "✦" if clue == self.pinned else ""
            rest = canvas.paragraph(face, f"{mark}{place + 1} {clue.title}", Pen(INK, bold=True))
            canvas.paragraph(rest if tall else Region(), clue.note, Pen(colours.FADED, italic=True))
            canvas.hotspot(area, place + 1)
            pins[clue.id] = x + width // 2, y - 1 if lower else area.bottom
        under = self.clues[self.chosen].id
        ties = [
            (v.clues, ALARM if under in v.clues else colours.OLD_THREAD)
            for v in self.game.view.versions
        ]
        ties += [((self.pinned.id, under), BRASS)] if self.pinned else []
        for (first, second), colour in sorted(ties, key=lambda tie: under in tie[0]):
            if first in pins and second in pins and first != second:
                start, end = pins[first], pins[second]
                room = (cork.height - 2 * height - 1) * min(
                    0.9, 0.2 + abs(start[0] - end[0]) / cork.width
                )
                sag = 0 if start[1] != end[1] else room if start[1] == cork.y + height else -room
                thread(canvas, start, end, colour, (0, sag))
        for x, y in pins.values():
            canvas.write(x, y, "●", Pen(BRASS))

    def _status(self) -> Line:
        text, colour = self.notice
        if not text:
            key = "present" if self.present else "second" if self.pinned else "first"
            text = self.say(f"inquiry.board.{key}", clue=self.pinned.title if self.pinned else "")
        return text, Pen(colour)

    def _note(self, width: int, height: int) -> list[Line]:
        """The chosen clue in full, and the versions that it is part of."""
        clue, versions = self.clues[self.chosen], self.game.view.versions[::-1]
        made = [(f"— {each.text}", Pen(STAMP)) for each in versions if clue.id in each.clues]
        return set_within([(clue.note or clue.title, BODY), BLANK, *made], width, height)
