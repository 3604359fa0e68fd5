"""The menu on screen: a lamp, the title, and a card of things to do."""

from collections.abc import Sequence

from textual import events
from textual.geometry import Region
from textual.message import Message

from minterm.gameplay.document import Page
from minterm.gameplay.store import GameStore, Session
from minterm.ui.drawing.canvas import Canvas, below, shortened, wrapped
from minterm.ui.drawing.colours import ALARM, BRASS, CHALK, DUST, FADED, INK, LIT_PAPER, STAMP, Pen
from minterm.ui.drawing.lamp import LAMP_HEIGHT, LAMP_WIDTH, lamp
from minterm.ui.drawing.props import card
from minterm.ui.keys import Key, Press
from minterm.ui.reader import Reader
from minterm.ui.scene import Hint, Scene
from minterm.ui.shared.menu.front import open_at
from minterm.ui.shared.menu.menu import Menu, MenuActions
from minterm.ui.shared.menu.past_games import archive_pages
from minterm.ui.shared.topics import all_the_rules

CARD_WIDTH, WIDE_CARD = 46, 60
PITCH_ROWS = 7
ITEMS_IN_SIGHT = 10
QUESTION_ROWS = 4
LONGEST_ANSWER = 1000


class Line(int):
    """An item's place, as a click means it."""


class MenuScene(Scene):
    class Opened(Message):
        def __init__(self, session: Session) -> None:
            super().__init__()
            self.session = session

    class Restyled(Message):
        """The settings have changed."""

    def __init__(
        self,
        store: GameStore,
        session: Session | None = None,
        submenu: str = "",
        seed: int | None = None,
    ) -> None:
        super().__init__(store.edition)
        actions = MenuActions(
            play=self._take_up,
            read=self._read,
            archive=self._show_archive,
            restyle=lambda: self.post_message(self.Restyled()),
            leave=lambda: self.post_message(self.Leave()),
            confirm=self.confirm,
        )
        self.menu = Menu(store, actions, session, seed)
        self.typed = ""
        self._in_sight = range(ITEMS_IN_SIGHT)
        open_at(self.menu, submenu)

    def _take_up(self, session: Session) -> None:
        self.give_way(self.Opened(session))

    def _read(self, pages: Sequence[Page]) -> None:
        self.app.push_screen(Reader(self.edition, pages))

    def _show_archive(self) -> None:
        from minterm.ui.archive import ArchiveScene

        self.app.push_screen(ArchiveScene(archive_pages(self.menu)))

    def wants_raw(self, event: events.Key) -> bool:
        question = self.menu.question
        if question is None or event.key in ("escape", "ctrl+c", "ctrl+q"):
            return False
        if question.is_key:
            self.menu.answer(
                event.character if event.is_printable and event.character else event.key
            )
        elif event.key == "enter":
            self.menu.answer(self.typed)
        elif event.key == "backspace":
            self.typed = self.typed[:-1]
        elif event.is_printable:
            self.typed = (self.typed + (event.character or ""))[:LONGEST_ANSWER]
        return True

    def on_paste(self, event: events.Paste) -> None:
        if self.menu.question and not self.menu.question.is_key:
            self.typed = (self.typed + event.text.strip())[:LONGEST_ANSWER]
            self.redraw()

    def let_go(self, grabbed: object, under: object) -> None:
        if grabbed == under and isinstance(under, Line):
            self.handle(under + 1)
        else:
            super().let_go(grabbed, under)

    def press(self, key: Press) -> None:
        menu, self.typed = self.menu, ""
        menu.problem = ""
        if menu.question:
            menu.question = None
        elif key in (Key.UP, Key.DOWN, Key.NEXT):
            menu.chosen = (menu.chosen + (-1 if key is Key.UP else 1)) % len(menu.items)
        elif key in (Key.ENTER, Key.READ_ON):
            menu.choose(menu.chosen)
        elif isinstance(key, int) and 1 <= key <= len(menu.items) and key - 1 in self._in_sight:
            menu.choose(key - 1)
        elif key is Key.HELP:
            self._read(all_the_rules(self.say))
        elif key is Key.BACK and menu.submenu:
            menu.back()
        elif key in (Key.BACK, Key.MENU) and menu.session:
            self._take_up(menu.session)

    def paint(self, canvas: Canvas, area: Region) -> None:
        say, menu = self.say, self.menu
        item = menu.items[menu.chosen]
        self.paint_rim(canvas, area, say("menu.name"), say("menu.place"))
        width = min(WIDE_CARD, max(CARD_WIDTH, area.width - LAMP_WIDTH - 8))
        left = area.x + (area.width - LAMP_WIDTH - width - 1) // 2
        top = area.y + max(1, (area.height - 22) // 2)
        canvas.paste(left, top + 1, lamp())
        column = Region(left + LAMP_WIDTH + 1, top, width, PITCH_ROWS)
        pitch = wrapped(item.blurb or menu.pitch, width - 2)
        spare = PITCH_ROWS - 1 - len(pitch)
        text = column.shrink((int(spare > 0), 1, 0, 1))
        canvas.line(text, 0, menu.title.upper(), Pen(BRASS, bold=True))
        canvas.paragraph(below(text, 1 + (spare > 1)), " ".join(pitch), Pen(CHALK))
        pace = self._rows_an_item(width - 3)
        rows = QUESTION_ROWS if menu.question else min(len(menu.items) * pace, ITEMS_IN_SIGHT)
        sheet = Region(column.x, column.bottom, width, rows + 2)
        face = card(canvas, sheet, LIT_PAPER).shrink((0, 1, 0, 0))
        if menu.question:
            self._paint_question(canvas, face.shrink((0, 0, 0, 1)), menu.question.prompt)
        else:
            self._paint_items(canvas, face, pace)
        under = max(top + 1 + LAMP_HEIGHT, column.bottom + ITEMS_IN_SIGHT + 2)
        self._paint_foot(canvas, Region(area.x + 1, under, area.width - 2, area.bottom - under - 1))
        self.paint_hints(canvas, area, self._hints())

    def _rows_an_item(self, width: int) -> int:
        """On a short submenu, notes that would cut their labels go under them."""
        items = self.menu.items
        is_crowded = any(len(item.label) + len(item.note) + 3 > width for item in items)
        return 2 if is_crowded and 2 * len(items) <= ITEMS_IN_SIGHT else 1

    def _paint_items(self, canvas: Canvas, area: Region, pace: int) -> None:
        menu, count = self.menu, area.height // pace
        first = max(0, min(menu.chosen - count // 2, len(menu.items) - count))
        self._in_sight = range(first, first + count)
        for place, item in enumerate(menu.items[first : first + count], first):
            rows = Region(area.x, area.y + (place - first) * pace, area.width, pace)
            is_chosen = place == menu.chosen
            pen = Pen(STAMP, bold=True) if is_chosen else Pen(FADED if item.dimmed else INK)
            room = area.width - (len(item.note) + 1) * (pace == 1)
            canvas.line(rows, 0, shortened(f"{'▸' if is_chosen else ' '} {item.label}", room), pen)
            canvas.line(rows, -1, item.note, Pen(FADED), "right")
            canvas.hotspot(rows, Line(place))
        if first + count < len(menu.items):
            canvas.write(area.right - 3, area.bottom, " ▼ ", Pen(STAMP, bold=True), LIT_PAPER)

    def _paint_question(self, canvas: Canvas, area: Region, prompt: str) -> None:
        canvas.paragraph(area.shrink((0, 0, 1, 0)), prompt, Pen(INK))
        canvas.line(area, -1, f"{self.typed[1 - area.width :]}▁", Pen(STAMP, bold=True))

    def _paint_foot(self, canvas: Canvas, foot: Region) -> None:
        menu = self.menu
        if menu.problem:  # it may be long, and grows upwards
            rows = max(foot.height, len(wrapped(menu.problem, foot.width)))
            foot = foot.grow((min(rows - foot.height, PITCH_ROWS), 0, 0, 0))
            canvas.wipe(foot)
            canvas.paragraph(foot, menu.problem, Pen(ALARM))
        elif aside := menu.items[menu.chosen].aside:
            canvas.paragraph(foot, aside, Pen(DUST, italic=True), "centre")
        elif not menu.submenu:
            canvas.paragraph(foot, self.say("menu.depicts"), Pen(DUST), "centre")
        elif menu.submenu in ("desk", "mincity", "quarter"):
            canvas.line(foot, 0, self.say("menu.seed.is", seed=menu.seed), Pen(DUST), "centre")

    def _hints(self) -> list[Hint]:
        say, question = self.say, self.menu.question
        back = Hint(Key.BACK, say("menu.step_back"))
        if question:
            return [Hint(Key.ENTER, say("advice.key.confirm"))] * (not question.is_key) + [back]
        return [
            Hint(Key.DOWN, say("reader.key.choose"), "↑↓"),
            Hint(Key.ENTER, say("menu.open")),
            *[back] * bool(self.menu.submenu),
            Hint(Key.QUIT, say("reader.key.quit")),
        ]
