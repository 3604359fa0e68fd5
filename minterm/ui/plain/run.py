"""One run of plain play: from the menu to a game and back, saved however the run ends."""

from contextlib import suppress
from functools import partial

from minterm.gameplay.game import AnyGame
from minterm.gameplay.replay.page import replay_page
from minterm.gameplay.store import GameStore, Session
from minterm.ui.export.sharing import KINDS, share
from minterm.ui.plain.console import Leave, LineConsole
from minterm.ui.plain.dialogue import Dialogue, Outdated
from minterm.ui.plain.ending import read_whole_file
from minterm.ui.plain.listener import Quit, ToTheMenu
from minterm.ui.plain.lists import Lists
from minterm.ui.plain.menu import ask_menu
from minterm.ui.plain.modes import play_to_the_end
from minterm.ui.plain.options import Option
from minterm.ui.plain.reading import read_through, sentences
from minterm.ui.plain.tutor import PlainTutor
from minterm.ui.plain.wording import plain_wording
from minterm.ui.shared.menu.unsaved import UNSAVED, failure_to_save
from minterm.ui.shared.start import Start
from minterm.ui.shared.wording import Wording


class PlainRun:
    def __init__(self, store: GameStore, session: Session | None, console: LineConsole) -> None:
        self.store = store
        self.session = session
        self.talk = Dialogue(console, plain_wording(store.edition))
        self._unsaved: str | None = None

    @property
    def say(self) -> Wording:
        return self.talk.say

    def run(self, start: Start) -> None:
        """Alternates between the menu and a game, until `Leave` is raised."""
        say = self.say
        self.talk.tell(sentences(say("menu.full_title"), say("menu.place")), say("menu.depicts"))
        self.talk.tell(say("plain.how"))
        if start.replay:
            with suppress(ToTheMenu):
                read_through(self.talk, [replay_page(start.replay)], say("plain.close"))
            raise Leave
        while True:
            try:
                with suppress(ToTheMenu):
                    session = start.session or ask_menu(self.talk, self.store, self.session, start)
                    self._play(session)
                start = Start()
            except Quit:
                if not failure_to_save(self.session):
                    raise
                start = Start(submenu=UNSAVED)

    def save(self) -> None:
        if self.session:
            self.session.close()

    def _play(self, session: Session) -> None:
        left, self.session = self.session, session
        if left and left is not session:
            left.abandon()  # the menu has seen it written
        session.on_write = self._tell_of_saving
        game, talk = session.game, self.talk
        PlainTutor(talk, self.store.profile, game).attend()
        while True:
            talk.lists = Lists(self.say)  # nothing of this game has been heard yet
            with suppress(Outdated):  # a story can be reloaded even after its end
                play_to_the_end(game, talk, self.store.profile)
                self._look_back(game)
                return

    def _look_back(self, game: AnyGame) -> None:
        say = self.say
        while self.talk.offer(
            say("plain.game_over"), self._last_things(game), say("plain.to_the_menu")
        ):
            pass

    def _last_things(self, game: AnyGame) -> list[Option]:
        say, talk, profile = self.say, self.talk, self.store.profile
        options = [
            Option(
                say("plain.replay"),
                lambda: read_through(talk, [replay_page(game)], say("plain.close")),
            ),
        ]
        if profile.can_export:
            options += (
                Option(say(f"plain.export.{kind}"), partial(self._share, kind, game))
                for kind in KINDS
            )
        if game.short_ending():
            label = say("ending.choice.open" if game.is_sealed else "ending.whole.read")
            options.append(Option(label, partial(read_whole_file, talk, game)))
        return options

    def _share(self, kind: str, game: AnyGame) -> None:
        self.talk.console.quote(share(kind, game, self.store.profile))

    def _tell_of_saving(self, failure: str | None) -> None:
        was, self._unsaved = self._unsaved, failure
        if failure != was:
            key = "menu.unsaved" if failure else "plain.saved_again"
            with suppress(OSError):  # nobody is listening, which the next question will find
                self.talk.tell(self.say(key, cause=failure))
