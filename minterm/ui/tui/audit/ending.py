"""The short ending, staged: a face, what the file said, the stamp, and what became of them."""

from itertools import pairwise
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalGroup

from minterm.gameplay.document import Entry, Page, Paragraph, ShortEnding
from minterm.gameplay.game import AnyGame
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.audit.choice import ChoiceScreen
from minterm.ui.tui.audit.closing import ClosingScreen
from minterm.ui.tui.game_screen import GameScreen
from minterm.ui.tui.help import keys_entry
from minterm.ui.tui.keymap import binding
from minterm.ui.tui.reader import Reader
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.entry import EntrySheet
from minterm.ui.tui.widgets.picture import Photograph
from minterm.ui.tui.widgets.rim import Rim


class Beat(NamedTuple):
    """The part of an entry between two of its pauses. `place` is the entry's on its page."""

    page: Page
    place: int
    start: int
    stop: int

    @property
    def entry(self) -> Entry:
        return self.page.entries[self.place]


def beats_of(say: Wording, ending: ShortEnding) -> list[Beat]:
    """Only somebody handed over at the Desk has a pause, before their stamp. The rest runs on as
    the sheet has room."""
    beats: list[Beat] = []
    for page in ending.pages:
        page = _on_one_sheet(say, page) if page.id == "children" else page
        for place, entry in enumerate(page.entries):
            pauses = entry.pauses[:1] if page.id == "handed_over" else ()
            beats += (
                Beat(page, place, *part) for part in pairwise((0, *pauses, len(entry.blocks)))
            )
    return beats


def _on_one_sheet(say: Wording, page: Page) -> Page:
    """For entries of a single paragraph each, whose headings become its lead."""
    if len(page.entries) == 1:
        return page
    blocks = (
        block._replace(lead=say("ending.lead", title=entry.title, subtitle=entry.subtitle))
        for entry in page.entries
        for block in entry.blocks
        if isinstance(block, Paragraph)
    )
    return page._replace(entries=(Entry(page.title, tuple(blocks)),))


class EndingScreen(GameScreen):
    CSS_PATH = "ending.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.READ_ON, "read_on"),
        binding(Key.ENTER, "read_on"),
        binding(Key.DOWN, "read_on"),
        binding(Key.READ_BACK, "read_back"),
        binding(Key.UP, "read_back"),
        binding(Key.RIGHT, "turn(1)"),
        binding(Key.LEFT, "turn(-1)"),
        binding(Key.NEXT, "skip"),
        binding(Key.BACK, "menu"),
        Binding("pagedown", "read_on", show=False),
        Binding("pageup", "read_back", show=False),
        Binding("home", "start_again", show=False),
        Binding("end", "skip", show=False),
    ]

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        ending = game.short_ending()
        assert ending is not None
        self.whole_game = self._game = game
        self._ending, self._beats, self._at = ending, beats_of(self.say, ending), 0
        self._rim, self._sheet = Rim(), EntrySheet()
        self._photograph, self._stamp = Photograph(), Caption(id="stamp")

    def compose_body(self) -> ComposeResult:
        yield self._rim
        with Horizontal(id="stage"):
            yield VerticalGroup(self._photograph, self._stamp, id="mount")
            yield self._sheet

    def on_mount(self) -> None:
        self._show(0)

    def hints(self) -> list[Hint]:
        say = self.say
        return [
            Hint(Key.READ_ON, say("reader.key.read_on")),
            Hint(Key.READ_BACK, say("reader.key.read_back")),
            Hint(Key.NEXT, say("ending.key.skip")),
            *self.last_hints(),
            Hint(Key.BACK, say("reader.key.menu")),
            Hint(Key.HELP, say("advice.key.help")),
        ]

    def action_read_on(self) -> None:
        if not self._sheet.read_on():
            self._show(self._at + 1)

    def action_read_back(self) -> None:
        if not self._sheet.read_back() and self._at:
            self._show(self._at - 1)

    def action_turn(self, step: int) -> None:
        """To the first beat of the next entry, or back to the last such beat."""
        firsts = [at for at, beat in enumerate(self._beats) if not beat.start]
        if step > 0:
            self._show(next((at for at in firsts if at > self._at), len(self._beats)))
        else:
            self._show(max((at for at in firsts if at < self._at), default=0))

    def action_start_again(self) -> None:
        self._show(0)

    def action_skip(self) -> None:
        if not self.is_active:
            return
        if self._game.is_sealed:
            self.app.push_screen(ChoiceScreen(self._game), self._chosen)
        else:
            self._close_the_file()

    def action_help(self) -> None:
        keys = keys_entry(
            self.say, [*self.hints(), Hint(Key.RIGHT, self.say("ending.key.next"), "←→")]
        )
        self.app.push_screen(Reader([Page("help", self._beats[self._at].page.title, (keys,))]))

    def on_entry_sheet_clicked(self) -> None:
        self.action_read_on()

    def _chosen(self, _: None) -> None:
        self._close_the_file(reads_it=not self._game.is_sealed)

    def _close_the_file(self, reads_it: bool = False) -> None:
        closing = ClosingScreen(self._game, self._ending, self.action_start_again)
        self.app.push_screen(closing)
        if reads_it:
            closing.read_whole_file()

    def _show(self, at: int) -> None:
        if at == len(self._beats):
            self.action_skip()
            return
        self._at, beat, say = at, self._beats[at], self.say
        entry, count = beat.entry, len(beat.page.entries)
        self._rim.heading = beat.page.title
        self._rim.note = say("reader.page", page=beat.place + 1, pages=count) if count > 1 else ""
        self.set_class(entry.citizen is not None, "-with-a-face")
        self.set_class(beat.page is self._ending.pages[0], "-verdict")
        self._photograph.show(say.edition, entry.citizen)
        self._stamp.show(entry.stamp.upper())
        self._stamp.visible = beat.stop == len(entry.blocks)
        # The photograph and its stamp stand beside the sheet, and so are left off it.
        sheet = entry._replace(blocks=entry.blocks[beat.start : beat.stop], citizen=None)
        sheet = sheet._replace(stamp="") if entry.citizen else sheet
        self._sheet.show(say.edition, sheet, say("ending.next"))
        self.changed()
