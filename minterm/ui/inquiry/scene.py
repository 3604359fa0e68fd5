"""A story's screen: reading, choosing, and typing at a lock."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.geometry import Offset, Region

from minterm.gameplay.game import Offer, Reply
from minterm.gameplay.inquiry.game import InquiryGame
from minterm.gameplay.inquiry.news import InquiryNews
from minterm.ui.drawing.canvas import Canvas, wrapped
from minterm.ui.drawing.colours import ALARM, CHALK, MOSS, Pen
from minterm.ui.drawing.pages import next_sheet, sheet_end
from minterm.ui.inquiry.board import BoardScene
from minterm.ui.inquiry.notes import how_to_play, notes
from minterm.ui.inquiry.paint_sheet import ChoiceLine, layout_for, paint_lock, paint_sheet
from minterm.ui.inquiry.sheet import Sheet, choices_of, prose_of, set_sheet
from minterm.ui.inquiry.side import paint_side
from minterm.ui.keys import Key, Press, is_yes
from minterm.ui.scene import Hint, Scene
from minterm.ui.shared.grave_moves import in_a_story

MOST_NOTICE_ROWS = 3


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
        # The digit that raised the question about a way round, which may have begun an answer.
        self._digit_at_a_lock = ""
        self._found_before = found_before
        self._aside = aside
        # As last painted, so that a page turns from where the player saw it end.
        self._notice_rows = 1

    def wants_raw(self, event: events.Key) -> bool:
        if self.typing_at and event.key == "backspace":
            self.typed = self.typed[:-1]
        elif self.typing_at and event.is_printable:
            self._type(event.character or "")
        else:
            return False
        return True

    def takes_over(self, event: events.Key) -> bool:
        """An answer typed before its field was opened goes into the field."""
        digit, self._digit_at_a_lock = self._digit_at_a_lock, ""
        locks = [offer for offer in self.game.ways if offer.needs_text]
        if not (digit and locks and event.is_printable) or is_yes(event):
            return False
        self.typing_at, self.chosen, self.top_row = locks[0], len(self.game.view.statements), 0
        self._type(digit + (event.character or ""))
        return True

    def on_paste(self, event: events.Paste) -> None:
        if self.typing_at:
            self._type(" ".join(event.text[: self.game.longest_answer].split()))
            self.redraw()

    def _type(self, text: str) -> None:
        self.typed = (self.typed + text)[: self.game.longest_answer]
        self.notice = ("", CHALK)

    def press(self, key: Press) -> None:
        self.notice, self._digit_at_a_lock = ("", CHALK), ""
        if self.typing_at:
            self._at_the_lock(self.typing_at, key)
        elif isinstance(key, int):
            self._choose_by_digit(key)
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
            self.app.push_screen(how_to_play(self.say, self._hints(self._sheet())))
        elif key in (Key.MENU, Key.BACK):
            self.give_way(self.ShowMenu())

    def let_go(self, grabbed: object, under: object) -> None:
        if grabbed != under or not isinstance(under, ChoiceLine):
            super().let_go(grabbed, under)
        elif not self.is_repeated_click:  # its second half would choose from a page not yet read
            self.handle(under.choice + 1)
            self._digit_at_a_lock = ""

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
            self._move(0)
        elif key in (Key.DOWN, Key.READ_ON):
            self._read_on(confirms=False)
        elif key in (Key.UP, Key.READ_BACK):
            self.top_row = max(0, self.top_row - self._text_area.height)

    def _choose_by_digit(self, digit: int) -> None:
        sheet = self._sheet()
        if not 1 <= digit <= len(sheet.spans):
            self.notice = self.say("inquiry.no_such_choice"), ALARM
        elif not self._is_in_sight(sheet, digit - 1):
            self.notice = self.say("inquiry.out_of_sight"), ALARM
        elif not self._was_under_a_lesson(sheet, digit - 1):
            self._choose(digit - 1)
            self._digit_at_a_lock = str(digit) if self.asking and self.game.view.locks else ""

    def _was_under_a_lesson(self, sheet: Sheet, choice: int) -> bool:
        """The digit has then only put the lesson away. A click on a slip means Enter."""
        place = self._text_area.offset + Offset(0, sheet.spans[choice].start - self.top_row)
        return self.surface.canvas.meaning_at(place) is Key.ENTER

    def _is_in_sight(self, sheet: Sheet, choice: int) -> bool:
        return self.top_row <= sheet.spans[choice].start < self._end_row(sheet)

    def _choose(self, number: int) -> None:
        self.chosen, action = number, choices_of(self.game, self.say)[number].action
        if isinstance(action, int):
            board = BoardScene(
                self.game, self.game.view.statements[action].text, partial(self._present, action)
            )
            self._open_board(board, "inquiry.board.needs_clue")
        elif action.needs_text:
            self.typing_at, self.top_row = action, 0
        else:
            go = partial(self._go, action)
            self.ask_or_do(in_a_story(self.game, self.say, action, go), go)

    def _go(self, way: Offer) -> None:
        self._take(self.game.choose(way.id))

    def _present(self, statement: int, clue: str) -> str:
        return self._take(self.game.do("challenge", statement=statement, clue=clue))

    def _take(self, reply: Reply[InquiryNews]) -> str:
        """Turn to the new page. If the move came to nothing, return the words for that instead."""
        if reply.events[0].type == "missed":
            return reply.events[0].text
        found = [event for event in reply.events if event.type == "clue_found"]
        self.fresh = {event.fields["clue"] for event in found}
        self.notice = " ".join(event.text for event in found), MOSS
        self.chosen = self.top_row = 0
        return ""

    @property
    def _prompt(self) -> str:
        return self.game.view.locks[self.typing_at.args["lock"]] if self.typing_at else ""

    @property
    def _text_area(self) -> Region:
        return layout_for(self.area, self._notice_rows, self._prompt).text

    def _sheet(self) -> Sheet:
        choices = [] if self.typing_at else choices_of(self.game, self.say)
        self.chosen = min(self.chosen, len(choices) - 1) if choices else self.chosen
        prose = prose_of(self.game.view, self.say, self._found_before)
        return set_sheet(prose, choices, self.chosen, self._text_area.width)

    def _end_row(self, sheet: Sheet) -> int:
        return sheet_end(sheet.rows, self.top_row, self._text_area.height)

    def _read_on(self, confirms: bool) -> None:
        """Enter chooses only what is in sight. Until then it turns the page, as Space does."""
        sheet = self._sheet()
        if confirms and sheet.spans and self._is_in_sight(sheet, self.chosen):
            self._choose(self.chosen)
        elif top := next_sheet(sheet.rows, self.top_row, self._text_area.height):
            self.top_row = top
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
        view, say, (notice, colour) = self.game.view, self.say, self._word_at_the_foot()
        here = next((place.name for place in view.places if place.here and not view.over), "")
        self.paint_rim(canvas, area, view.title, here)
        self._notice_rows = min(MOST_NOTICE_ROWS, len(wrapped(notice, area.width - 2)) or 1)
        layout, sheet = layout_for(area, self._notice_rows, self._prompt), self._sheet()
        self.top_row = min(self.top_row, max(0, len(sheet.rows) - 1))
        paint_sheet(canvas, layout, sheet, self.top_row, say)
        if self._aside and not (view.clues or view.places):
            self._aside(canvas, layout.side)
        else:
            paint_side(canvas, layout.side, view, say, self.fresh)
        if self.typing_at:
            canvas.hotspot(area.shrink((0, 0, 1, 0)), None)
            paint_lock(canvas, layout.plate, self._prompt, self.typed)
        foot = Region(area.x + 1, layout.side.bottom, area.width - 2, self._notice_rows)
        canvas.paragraph(foot, notice, Pen(colour))
        self.paint_hints(canvas, area, self._hints(sheet), kept=2)

    def _word_at_the_foot(self) -> tuple[str, str]:
        view = self.game.view
        if not self.notice[0] and self.typing_at:
            return self.say("inquiry.lock.hint"), CHALK
        if not self.notice[0] and len(view.clues) > 1 and not view.versions and not view.over:
            return self.say("inquiry.use_board"), CHALK
        return self.notice

    def _hints(self, sheet: Sheet) -> list[Hint]:
        view = self.game.view

        def hint(key: Key, name: str, cap: str = "") -> Hint:
            return Hint(key, self.say(f"inquiry.key.{name}"), cap)

        has_more = self._end_row(sheet) < len(sheet.rows)
        if self.typing_at:
            reading = [hint(Key.DOWN, "read_on", "↑↓")] * bool(has_more or self.top_row)
            return [*reading, hint(Key.ENTER, "try"), hint(Key.BACK, "back")]
        if has_more:
            hints = [hint(Key.READ_ON, "read_on")]
        elif view.over:
            hints = [hint(Key.ENTER, "go_on" if self.game.is_part_of_a_campaign else "close")]
        else:
            hints = [hint(Key.DOWN, "choose", "↑↓")]
        hints += [hint(Key.BOARD, "board")] * bool(view.clues and not view.over)
        hints += [hint(Key.READ_BACK, "read_back")] * bool(self.top_row)
        hints.append(hint(Key.NOTEBOOK, "story_so_far"))
        return hints + self.standing_hints()
