"""Choosing whom to name for a private question."""

from textual.content import Content

from minterm.gameplay.desk.mystery import QuestionView
from minterm.gameplay.desk.notebook_game import AnyNotebook
from minterm.gameplay.desk.register import Entry
from minterm.ui.tui.register.finder import Finder


class NamingScreen(Finder):
    """Those who have been met, with the question in sight."""

    def __init__(self, game: AnyNotebook, question: QuestionView) -> None:
        met = [entry for entry in game.register() if entry.whereabouts]
        title = game.edition.words("notebook.questions.title")
        super().__init__(title, met, Content.styled(question.text, "bold"), question.citizen)

    def label_of_enter(self, entry: Entry) -> str:
        return self.say("notebook.key.name_them", surname=entry.surname)
