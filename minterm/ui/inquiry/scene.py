"""A story's screen: reading, choosing, and typing at a lock."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual import events
from textual.geometry import Region

from minterm.gameplay.game import Offer, Reply
from minterm.gameplay.inquiry.game import InquiryGame
from minterm.ui.drawing import colours, props
from minterm.ui.drawing.canvas import Canvas, wrapped
from minterm.ui.drawing.colours import ALARM, BRASS, CHALK, FADED, INK, MOSS, STAMP, Pen
from minterm.ui.drawing.pages import sheet_end
from minterm.ui.inquiry.board import BoardScene
from minterm.ui.inquiry.notes import how_to_play, notes
from minterm.ui.inquiry.sheet import Sheet, choices_of, set_sheet
from minterm.ui.inquiry.side import paint_side
from minterm.ui.keys import Key, Press
from minterm.ui.scene import Hint, Scene

LONGEST_LINE = 70
SHORTEST_SHEET = 9


class ChoiceLine(NamedTuple):
    choice: int


class InquiryScene(Scene):
    preferred_keys = (Key.BOARD,)

    def __init__(
        self,
        game: InquiryGame,
        found_before: set[str] | None,
        aside: Callable[[Canvas, Region], None] | None = None,
    ) -> None:
        """In a campaign no endings are counted, and the `aside` stands where there are no clues."""
        super().__init__(game.edition)
        self.game = game
        self.chosen = 0
        self.top_row = 0
        self.notice = ("", CHALK)
        self.fresh: set[str] = set()
        # The lock being typed at, and what has been typed.
        self.typing_at: Offer | None = None
        self.typed = ""
        self._found_before = found_before
        self._aside = aside

    def wants_raw(self, event: events.Key) -> bool:
        if self.typing_at and event.key == "backspace":
            self.typed = self.typed[:-1]
        elif self.typing_at and event.is_printable:
            self._type(event.character or "")
        else:
            return False
        return True

    def on_paste(self, event: events.Paste) -> None:
        if self.typing_at:
            self._type(" ".join(event.text[: self.game.longest_answer].split()))
            self.redraw()

    def _type(self, text: str) -> None:
        self.typed = (self.typed + text)[: self.game.longest_answer]
        self.notice = ("", CHALK)

    def press(self, key: Press) -> None:
        self.notice = ("", CHALK)
        if self.typing_at:
            self._at_the_lock(self.typing_at, key)
        elif isinstance(key, int):
            self._choose(key - 1)
        elif key in (Key.UP, Key.DOWN, Key.NEXT):
            self._move(-1 if key is Key.UP else 1)
        elif key in (Key.ENTER, Key.READ_ON):
            self._read_on(confirms=key is Key.ENTER)
        elif key is Key.READ_BACK:
            self.top_row = max(0, self.top_row - self._text_area.height)
        elif key is Key.BOARD and not self.game.over:
            self._open_board(BoardScene(self.game), "inquiry.board_needs_clues")
        elif key is Key.NOTEBOOK:
            self.app.push_screen(notes(self.game, self.say, self.game.story_so_far()))
        elif key is Key.HELP:
            self.app.push_screen(how_to_play(self.say))
        elif key in (Key.MENU, Key.BACK):
            self.give_way(self.ShowMenu())

    def let_go(self, grabbed: object, under: object) -> None:
        if grabbed == under and isinstance(under, ChoiceLine):
            self.handle(under.choice + 1)
        else:
            super().let_go(grabbed, under)

    def _open_board(self, board: BoardScene, if_bare: str) -> None:
        if self.game.view.clues:
            self.app.push_screen(board)
        else:
            self.notice = self.say(if_bare), ALARM

    def _at_the_lock(self, lock: Offer, key: Press) -> None:
        if key is Key.ENTER and self.typed.strip():
            rebuff = self._take(self.game.choose(lock.id, self.typed))
            offers = (offer for offer in self.game.offers if offer[1:] == lock[1:])
            self.typing_at, self.typed = next(offers, None) if rebuff else None, ""
            self.notice = (rebuff, ALARM) if rebuff else self.notice
        elif key is Key.BACK:
            self.typing_at, self.typed = None, ""

    def _choose(self, number: int) -> None:
        choices = choices_of(self.game, self.say)
        if not 0 <= number < len(choices):
            self.notice = self.say("inquiry.no_such_choice"), ALARM
            return
        self.chosen, action = number, choices[number].action
        if isinstance(action, int):
            board = BoardScene(
                self.game, self.game.view.statements[action].text, partial(self._present, action)
            )
            self._open_board(board, "inquiry.board.needs_clue")
        elif action.needs_text:
            self.typing_at = action
        else:
            self._take(self.game.choose(action.id))

    def _present(self, statement: int, clue: str) -> str:
        return self._take(self.game.do("challenge", statement=statement, clue=clue))

    def _take(self, reply: Reply) -> str:
        """Turn to the new page. If the move came to nothing, return the words for that instead."""
        if reply.events[0].type == "missed":
            return reply.events[0].text
        found = [event for event in reply.events if event.type == "clue_found"]
        self.fresh = {event.fields["clue"] for event in found}
        self.notice = " ".join(event.text for event in found), MOSS
        self.chosen = self.top_row = 0
        return ""

    @property
    def _sheet_area(self) -> Region:
        area = self.area.shrink((1, 0, 2, 0))
        return area.crop_size((min(area.width * 2 // 3 + 1, LONGEST_LINE + 10), area.height))

    @property
    def _text_area(self) -> Region:
        sheet = self._sheet_area
        margin = max(2, (sheet.width - LONGEST_LINE) // 2)
        return sheet.shrink((2 if sheet.height > 30 else 1, margin, 1, margin))

    def _sheet(self) -> Sheet:
        view, choices = self.game.view, choices_of(self.game, self.say)
        paragraphs = [(text, Pen(INK)) for text in view.text.split("\n\n") if text]
        if view.fault:
            paragraphs.append((view.fault.message, Pen(STAMP, bold=True)))
        if view.ending and self._found_before is not None:
            found = sorted({*self._found_before, view.ending})
            tally = self.say("inquiry.endings", count=len(found), total=view.endings)
            paragraphs.append((f"— {view.ending.upper()} —", Pen(STAMP, bold=True)))
            paragraphs.append(("\n".join([tally, *(f"· {title}" for title in found)]), Pen(FADED)))
        self.chosen = min(self.chosen, max(0, len(choices) - 1))
        return set_sheet(paragraphs, choices, self.chosen, self._text_area.width)

    def _end_row(self, sheet: Sheet) -> int:
        return sheet_end(sheet.rows, self.top_row, self._text_area.height)

    def _read_on(self, confirms: bool) -> None:
        """Enter chooses only what is in sight. Until then it turns the page, as Space does."""
        sheet = self._sheet()
        end = self._end_row(sheet)
        in_sight = sheet.spans and self.top_row <= sheet.spans[self.chosen].start < end
        if confirms and in_sight:
            self._choose(self.chosen)
        elif end < len(sheet.rows):
            self.top_row = end + (not sheet.rows[end])
            if sheet.spans and self.top_row >= sheet.spans[0].start - 1:
                # Choices alone make a bare page, so the last paragraphs that fit come with them.
                earlier = range(len(sheet.rows) - self._text_area.height, self.top_row)
                self.top_row = next(
                    (row for row in earlier if not sheet.rows[row - 1]), self.top_row
                )
        elif self.game.over and confirms:
            self.give_way(self.Finished() if self.game.is_part_of_a_campaign else self.ShowMenu())
        elif confirms:
            self._move(0)

    def _move(self, step: int) -> None:
        sheet, height = self._sheet(), self._text_area.height
        if not sheet.spans:
            self.top_row = max(0, min(self.top_row + step, len(sheet.rows) - 1))
        elif sheet.spans[0].start >= self._end_row(sheet) and step > 0:
            self._read_on(confirms=False)
        else:
            self.chosen = (self.chosen + step) % len(sheet.spans)
            span = sheet.spans[self.chosen]
            if span.start < self.top_row or span.stop > self._end_row(sheet):
                self.top_row = max(0, min(span.start, len(sheet.rows) - height))

    def paint(self, canvas: Canvas, area: Region) -> None:
        view, say = self.game.view, self.say
        here = next((place.name for place in view.places if place.here and not view.over), "")
        self.paint_rim(canvas, area, view.title, here)
        paper, text, sheet = self._sheet_area, self._text_area, self._sheet()
        margins = paper.height - text.height
        needed = max(SHORTEST_SHEET, len(sheet.rows) + margins + 1)
        props.card(canvas, paper.crop_size((paper.width, needed)), colours.LIT_PAPER)
        canvas.hotspot(paper, Key.READ_ON)
        self.top_row = min(self.top_row, max(0, len(sheet.rows) - 1))
        end = self._end_row(sheet)
        canvas.paste(text.x, text.y, sheet.rows[self.top_row : end])
        for number, span in enumerate(sheet.spans):
            if self.top_row <= span.start < end:
                line = Region(text.x, text.y + span.start - self.top_row, text.width, len(span))
                canvas.hotspot(line, ChoiceLine(number))
        if more := end < len(sheet.rows):
            label = f" {say('reader.more')} "
            canvas.write(
                text.right - len(label),
                paper.bottom - 1,
                label,
                Pen(STAMP, bold=True),
                colours.LIT_PAPER,
            )
        side = Region(paper.right, paper.y, area.right - paper.right, paper.height)
        if self._aside and not (view.clues or view.places):
            self._aside(canvas, side)
        else:
            paint_side(canvas, side, view, say, self.fresh)
        if self.typing_at:
            self._paint_lock(canvas, area, view.locks[self.typing_at.args["lock"]])
        self._paint_foot(canvas, area, more)

    def _paint_lock(self, canvas: Canvas, area: Region, prompt: str) -> None:
        canvas.hotspot(area.shrink((0, 0, 1, 0)), None)
        # At the foot of the sheet, and with no shadow, since the prose above may hold the answer.
        paper = self._sheet_area
        height = min(len(wrapped(prompt, paper.width - 6)), 10) + 5
        plate = Region(paper.x, paper.bottom - height, paper.width, height)
        face = props.card(canvas, plate, colours.BOARD).shrink((0, 2, 0, 2))
        canvas.paragraph(face.shrink((0, 0, 3, 0)), prompt, Pen(CHALK), "centre")
        slot = props.outline(canvas, Region(face.x + 6, face.bottom - 3, face.width - 12, 3), BRASS)
        canvas.line(
            slot, 0, self.typed[1 - slot.width :] + "▁", Pen(colours.BONE, bold=True), "centre"
        )

    def _paint_foot(self, canvas: Canvas, area: Region, more: bool) -> None:
        view, (text, colour) = self.game.view, self.notice

        def hint(key: Key, name: str, cap: str = "") -> Hint:
            return Hint(key, self.say(f"inquiry.key.{name}"), cap)

        if not text and self.typing_at:
            text, colour = self.say("inquiry.lock.hint"), CHALK
        elif not text and len(view.clues) > 1 and not view.versions and not view.over:
            text, colour = self.say("inquiry.use_board"), CHALK
        canvas.line(area.shrink((0, 1, 1, 1)), -1, text, Pen(colour))
        if self.typing_at:
            self.paint_hints(canvas, area, [hint(Key.ENTER, "try"), hint(Key.BACK, "back")])
            return
        if more:
            hints = [hint(Key.READ_ON, "read_on")]
        elif view.over:
            hints = [hint(Key.ENTER, "go_on" if self.game.is_part_of_a_campaign else "close")]
        else:
            hints = [hint(Key.DOWN, "choose", "↑↓")]
        hints += [hint(Key.BOARD, "board")] * bool(view.clues and not view.over)
        hints += [hint(Key.READ_BACK, "read_back")] * bool(self.top_row)
        hints += [hint(Key.NOTEBOOK, "story_so_far"), Hint(Key.MENU, self.say("advice.key.menu"))]
        always = [Hint(key, self.say(f"advice.key.{key}")) for key in (Key.HELP, Key.QUIT)]
        self.paint_hints(canvas, area, hints + always, kept=2)
