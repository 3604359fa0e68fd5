"""What the Desk and the Quarter share: a notebook to read, and to pin details in."""

from typing import Any, cast

from minterm.gameplay.desk import mystery
from minterm.gameplay.desk.news import NoVersion
from minterm.gameplay.desk.notebook import Note, read_notebook
from minterm.gameplay.desk.register import Entry, read_register
from minterm.gameplay.desk.views import ExhibitView
from minterm.gameplay.game import Game, N, P, Reply, V
from minterm.rules.mystery.pins import version_made_by


class NotebookGame(Game[P, V, N]):
    """Its rulebooks include the notebook's, and its news includes the Desk's."""

    @property
    def pinned(self) -> str | None:
        return self._play.state.notebook.pinned

    def folder(self) -> tuple[ExhibitView, ...]:
        return mystery.view_folder(self._play)

    def notebook(self) -> tuple[Note, ...]:
        return read_notebook(self._play, self.edition)

    def details(self) -> tuple[mystery.DetailView, ...]:
        return mystery.view_details(self._play)

    def versions(self) -> tuple[mystery.VersionView, ...]:
        play = self._play
        return tuple([mystery.view_version(play, each) for each in play.state.notebook.versions])

    def questions(self) -> tuple[mystery.QuestionView, ...]:
        return mystery.view_questions(self._play)

    def register(self) -> tuple[Entry, ...]:
        return read_register(self._play, self.edition)

    def do(self, verb: str, **args: Any) -> Reply[N]:
        held, reply = self.pinned, super().do(verb, **args)
        if verb != "pin" or held is None or reply.refusal or reply.events:
            return reply
        # A pair that makes nothing new writes no history, and the player is still told.
        return Reply((cast(N, self._no_version(held, args["detail"])),))

    def _no_version(self, first: str, second: str) -> NoVersion:
        scenario, words = self.edition.scenario, self.edition.words
        if (known := version_made_by(scenario, first, second)) is None:
            return NoVersion(text=words("events.no_version.unrelated"))
        text = words("events.no_version.known", version=scenario.version(known).name)
        return NoVersion(text=text, version=known)


AnyNotebookGame = NotebookGame[Any, Any, Any]
