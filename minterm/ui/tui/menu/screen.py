"""The menu: a lamp, the title, and a card of things to do."""

from collections.abc import Callable
from itertools import chain, count, repeat
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList

from minterm.gameplay.store import Session
from minterm.ui.shared.keys import LAST_DIGIT, Hint, Key
from minterm.ui.shared.lessons import Tutor
from minterm.ui.shared.menu.front import open_at
from minterm.ui.shared.menu.menu import Menu, MenuActions
from minterm.ui.shared.menu.past_games import archive_pages
from minterm.ui.shared.modes import MODES, all_the_rules
from minterm.ui.tui.game_screen import MainScreen
from minterm.ui.tui.keymap import binding, digits
from minterm.ui.tui.menu.ask import Ask
from minterm.ui.tui.menu.lamp import LAMP
from minterm.ui.tui.reader import Reader
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.changing_choices import ChangingChoices
from minterm.ui.tui.widgets.choices import Row
from minterm.ui.tui.widgets.picture import Picture
from minterm.ui.tui.widgets.rim import Rim

# What the card holds before it needs room from the text above it.
USUAL_ROWS = 10


class MenuScreen(MainScreen):
    CSS_PATH = "menu.tcss"
    AUTO_FOCUS = "Choices"
    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.READ_ON, "open"),
        binding(Key.NEXT, "next"),
        binding(Key.BACK, "back"),
        binding(Key.MENU, "resume"),
        binding(Key.HELP, "help"),
        *digits("pick", first=0),
    ]

    class Opened(Message):
        def __init__(self, session: Session) -> None:
            super().__init__()
            self.session = session

    def __init__(self, session: Session | None, submenu: str, seed: int | None) -> None:
        super().__init__()
        app = self.app
        actions = MenuActions(
            play=lambda opened: app.post_message(self.Opened(opened)),
            read=lambda pages: app.push_screen(Reader(pages)),
            archive=self._show_archive,
            restyle=app.follow_settings,
            leave=app.action_leave,
            confirm=self.confirm,
        )
        self.tutor = Tutor(app.store.profile, None)
        self.menu = Menu(app.store, actions, session, seed)
        open_at(self.menu, submenu)
        self.rim, self.choices = Rim(), ChangingChoices()
        self.pitch, self.foot = Caption(id="pitch"), Caption(id="foot")

    @property
    def _has_game_in_play(self) -> bool:
        return self.menu.session is not None and not self.menu.session.game.over

    def compose_body(self) -> ComposeResult:
        yield self.rim
        with Horizontal(id="desk"):
            yield Picture(LAMP, id="lamp")
            yield Vertical(self.pitch, self.choices, id="column")
        yield self.foot

    def on_mount(self) -> None:
        self._show()

    def hints(self) -> list[Hint]:
        say = self.say
        does = self.menu.items[self.menu.chosen].does or say("menu.open")
        hints = [Hint(Key.DOWN, say("reader.key.choose"), "↑↓"), Hint(Key.ENTER, does)]
        if self.menu.submenu:
            hints.append(Hint(Key.BACK, say("menu.step_back")))
        elif self._has_game_in_play:
            hints.append(Hint(Key.BACK, say("menu.to_the_game")))
        return [*hints, Hint(Key.QUIT, say("reader.key.quit"))]

    def answered(self) -> None:
        self._show()

    def on_option_list_option_highlighted(self) -> None:
        if (cursor := self.choices.highlighted) is not None and cursor != self.menu.chosen:
            self.menu.chosen, self.menu.problem = cursor, ""
            self._describe()
            self.show_hints()

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        self._do(lambda: self.menu.choose(message.option_index))

    def action_open(self) -> None:
        self.choices.action_select()

    def action_next(self) -> None:
        self.choices.action_cursor_down()

    def action_pick(self, number: int) -> None:
        if not self.choices.pick(number):
            why = "out_of_sight" if number in self._digits() else "no_such_choice"
            self.menu.problem = self.say(f"menu.{why}")
            self._describe()

    def action_back(self) -> None:
        if self.menu.submenu:
            self._do(self.menu.back)
        elif self._has_game_in_play:
            self.action_resume()

    def action_resume(self) -> None:
        if self.menu.session:
            self.menu.actions.play(self.menu.session)

    def action_help(self) -> None:
        self.menu.actions.read(all_the_rules(self.say))

    def _do(self, action: Callable[[], object]) -> None:
        self.menu.problem = ""
        action()
        self._show()
        if question := self.menu.question:
            self.app.push_screen(Ask(self.menu, question.prompt, question.is_key), self._asked)

    def _asked(self, _: None) -> None:
        if self.menu.question:
            self.menu.question, self.menu.problem = None, ""
        self._show()

    def _show(self) -> None:
        self.rim.heading, self.rim.note = self.say("menu.name"), self.say("menu.place")
        items, submenu = self.menu.items, self.menu.submenu
        self.set_class(not submenu and len(items) > USUAL_ROWS, "-long")
        self.set_class(submenu == "packs", "-packs")
        numbered = zip(items, self._digits(), strict=True)
        rows = (Row(item.label, item.note, item.dimmed, digit=digit) for item, digit in numbered)
        self.choices.show(rows, self.menu.chosen)
        self._describe()
        self.changed()

    def _digits(self) -> list[int]:
        """A game to go on with has 0, so that it moves no other number. A second such has none."""
        numbers, for_games = count(1), chain([0], repeat(LAST_DIGIT + 1))
        return [next(for_games if item.resumes else numbers) for item in self.menu.items]

    def _describe(self) -> None:
        menu, say = self.menu, self.say
        item = menu.items[menu.chosen]
        title = Content.styled(menu.title.upper(), "bold $brass")
        self.pitch.show(title + "\n" + (item.blurb or menu.pitch))
        self.foot.set_class(bool(menu.problem), "-problem")
        if menu.problem or item.detail or item.aside:
            self.foot.show(menu.problem or item.detail or Content.styled(item.aside, "italic"))
        elif menu.submenu in MODES and MODES[menu.submenu].is_seeded:
            self.foot.show(say("menu.seed.is", seed=menu.seed))
        else:
            self.foot.show("" if menu.submenu else say("menu.depicts"))

    def _show_archive(self) -> None:
        from minterm.ui.tui.archive.screen import ArchiveScreen

        self.app.push_screen(ArchiveScreen(archive_pages(self.menu)))
