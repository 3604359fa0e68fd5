"""The officer's private questions, each with whoever has been named for it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from minterm.gameplay.desk.mystery import QuestionView
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.keymap import binding, list_keys
from minterm.ui.tui.notebook.casebook import Casebook
from minterm.ui.tui.notebook.page_widget import PageWidget
from minterm.ui.tui.palette import FADED, STAMP
from minterm.ui.tui.register.naming import NamingScreen
from minterm.ui.tui.typesetting.inset import LARGE, WHOLE, Inset
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.choices import Row
from minterm.ui.tui.widgets.long_list import LongList
from minterm.ui.tui.widgets.picture import face_of
from minterm.ui.tui.widgets.slip import Slip


class QuestionsPage(PageWidget):
    BINDINGS: ClassVar[list[BindingType]] = [
        *list_keys("move"),
        binding(Key.ENTER, "ask"),
        binding(Key.READ_BACK, "rub_out"),
        Binding("delete", "rub_out", show=False),
    ]

    def __init__(self, book: Casebook) -> None:
        super().__init__(book)
        self._questions = list(book.game.questions())
        self._list, self._slip = LongList(), Slip()
        self.set_class(not self._questions, "-blank")

    @property
    def topic(self) -> str | None:
        return self._question.citizen if self._question else None

    def compose(self) -> ComposeResult:
        yield self._list
        yield self._slip
        yield Caption(self.say("notebook.questions.empty"), classes="blank")

    def arrive(self, at: str | None) -> None:
        say = self.say
        blank = say("notebook.questions.blank")
        rows = [
            Row(each.text, say.edition.initialled(each.citizen) if each.citizen else blank)
            for each in self._questions
        ]
        self._list.show(rows, self._list.cursor)
        self._open()

    def hints(self) -> list[Hint]:
        say, question = self.say, self._question
        if question is None:
            return [self.page_hint]
        name = [Hint(Key.ENTER, say("notebook.key.name"))] if self.book.whereabouts else []
        rub_out = [Hint(Key.READ_BACK, say("notebook.key.rub_out"))] if question.citizen else []
        return [*name, *rub_out, self.page_hint, Hint(Key.DOWN, say("reader.key.choose"), "↑↓")]

    def action_move(self, where: str) -> None:
        if self._list.move(where):
            self._open()
        elif where == "up":
            self.pass_top()

    def action_ask(self) -> None:
        def answered(citizen: str | None) -> None:
            if citizen:
                self._answer(citizen)

        if self._question and self.book.whereabouts:
            self.app.push_screen(NamingScreen(self.book.game, self._question), answered)

    def action_rub_out(self) -> None:
        if self.topic:
            self._answer(None)

    def on_long_list_pointed(self, message: LongList.Pointed) -> None:
        self._list.point_at(message.place)
        self._open()
        if message.is_again:
            self.action_ask()

    @property
    def _question(self) -> QuestionView | None:
        return self._questions[self._list.cursor] if self._questions else None

    def _answer(self, citizen: str | None) -> None:
        self.book.game.do("name", question=self._questions[self._list.cursor].id, citizen=citizen)
        self._questions = list(self.book.game.questions())
        self.arrive(None)

    def _open(self) -> None:
        if question := self._question:
            say, named = self.say, question.citizen
            state = "named" if named else "unnamed" if self.book.whereabouts else "nobody_met"
            rows = [
                (question.text, f"bold {STAMP}"),
                (say(f"notebook.questions.{state}", citizen=named and say.edition.name(named)), ""),
                (say.edition.caption(named) if named else "", FADED),
                ("", ""),
                (say("notebook.questions.private"), f"italic {FADED}"),
            ]
            text = Content("\n").join(Content.styled(*row) for row in rows)
            if named:
                face = face_of(say.edition, named)
                self._slip.show(Inset(text, face, LARGE), Inset(text, face, WHOLE))
            else:
                self._slip.show(Inset(text))
        self.changed()
