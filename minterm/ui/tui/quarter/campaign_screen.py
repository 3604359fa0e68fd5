"""What the map, the halts and the roster share: the rim, the officer's file, notebook and help."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from minterm.gameplay.document import Page
from minterm.gameplay.quarter.game import QuarterGame
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.shared.quarter.personal_file import personal_file
from minterm.ui.shared.quarter.score_words import score_in_brief
from minterm.ui.shared.topics import topics
from minterm.ui.tui.game_screen import GameScreen
from minterm.ui.tui.help import keys_entry
from minterm.ui.tui.keymap import binding
from minterm.ui.tui.notebook.screen import NotebookScreen
from minterm.ui.tui.quarter.officer import MeterBar, ScoreRim
from minterm.ui.tui.reader import Reader


class CampaignScreen(GameScreen):
    """Subclass it with `compose_middle` and `own_hints`, and call `changed` after each move."""

    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.ASSIGNMENT, "open_file"),
        binding(Key.NOTEBOOK, "open_notebook"),
    ]

    def __init__(self, game: QuarterGame) -> None:
        super().__init__()
        self.game = game
        self.rim, self.meters = ScoreRim(self.say("route.title")), MeterBar()
        self._show_standing()

    def compose_middle(self) -> ComposeResult:
        """What lies between the meters and the key bar."""
        raise NotImplementedError

    def own_hints(self) -> list[Hint]:
        raise NotImplementedError

    def hint(self, key: Key, name: str, cap: str = "") -> Hint:
        """With its label from `route.key` in the wording."""
        return Hint(key, self.say(f"route.key.{name}"), cap)

    def compose_body(self) -> ComposeResult:
        yield self.rim
        yield self.meters
        yield from self.compose_middle()

    def hints(self) -> list[Hint]:
        return [*self.own_hints(), self.hint(Key.ASSIGNMENT, "file"), *self.standing_hints()]

    def changed(self) -> None:
        self._show_standing()
        super().changed()

    def notebook_changed(self) -> None:
        """Called after a move in the notebook. A warning or a burnt page may raise suspicion."""
        self.changed()

    def action_open_file(self) -> None:
        self.app.push_screen(Reader([personal_file(self.game, self.say)]))

    def action_open_notebook(self) -> None:
        commands = self.game.commands

        def closed(_: object) -> None:
            if self.game.over:
                self.finish()
            elif self.game.commands != commands:
                self.notebook_changed()

        self.app.push_screen(NotebookScreen(self.game, None), closed)

    def action_help(self) -> None:
        """It opens at the part about where the player is."""
        say, place = self.say, self.game.view.scene
        names = list(say.edition.words.entry("route.help.topics"))
        rules = topics(say, "route.help.topics", **self.game.figures())
        page = Page("help", say("route.help.title"), (*rules, keys_entry(say, self.hints())))
        self.app.push_screen(Reader([page], names.index(place) if place in names else 0))

    def _show_standing(self) -> None:
        view = self.game.view
        self.rim.note = self.say("route.act", act=view.act, acts=view.acts, title=view.title)
        self.rim.score = score_in_brief(self.say, view.score)
        self.meters.view = view
