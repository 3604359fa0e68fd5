"""One run of plain play: from the menu to a game and back, saved however the run ends."""

from contextlib import suppress
from functools import partial

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.game import AnyGame
from minterm.gameplay.host import Host, Sitting
from minterm.gameplay.inquiry.game import InquiryGame
from minterm.gameplay.mincity.game import MinCityGame
from minterm.gameplay.quarter.game import QuarterGame
from minterm.ui.menu_items import Doors, Menu
from minterm.ui.plain.desk import PlainDesk
from minterm.ui.plain.dialogue import Dialogue, Option, ToTheMenu
from minterm.ui.plain.inquiry import PlainInquiry
from minterm.ui.plain.mincity import PlainMinCity
from minterm.ui.plain.quarter import PlainQuarter
from minterm.ui.plain.reading import give_help, read_through, sentences
from minterm.ui.plain.seat import OVERLAY
from minterm.ui.plain.teletype import Leave, Teletype
from minterm.ui.topics import topics
from minterm.ui.voice import voice_of


class Visit:
    def __init__(self, host: Host, sitting: Sitting | None, teletype: Teletype) -> None:
        self.host = host
        self.sitting = sitting
        self.say = voice_of(host.edition).within(OVERLAY)
        self.talk = Dialogue(teletype, self.say)
        self._unsaved: str | None = None

    def run(self, shelf: str) -> None:
        """It ends only by `Leave`."""
        say = self.say
        self.talk.tell(sentences(say("menu.full_title"), say("menu.place")), say("menu.depicts"))
        self.talk.tell_letters()
        sitting = self.sitting
        while True:
            with suppress(ToTheMenu):
                self._play(sitting or self._menu(shelf))
            sitting, shelf = None, ""

    def save(self) -> None:
        if self.sitting:
            self.sitting.close()

    def _menu(self, shelf: str) -> Sitting:
        say, talk = self.say, self.talk
        opened: list[Sitting] = []
        rules = partial(give_help, talk, say("rules.title"), topics(say, "rules.topics"))
        menu = Menu(self.host, say, Doors(opened.append, rules, _leave), self.sitting, shelf)
        talk.letters = {"help": rules, "look": partial(talk.tell, say("menu.pitch"))}
        while not opened:
            problem, menu.problem = menu.problem, ""
            talk.tell(problem)
            options = [
                Option(sentences(item.label, item.note, item.blurb * bool(menu.shelf)), item.choose)
                for item in menu.items
            ]
            talk.offer(say(f"menu.{menu.shelf}.pitch" if menu.shelf else "menu.pitch"), options)
        return opened[0]

    def _play(self, sitting: Sitting) -> None:
        left, self.sitting = self.sitting, sitting
        if left and left is not sitting:
            try:
                left.close()
            except UnusableError as error:
                self._warn(str(error))
        sitting.on_write = self._warn
        game, talk = sitting.game, self.talk
        if isinstance(game, InquiryGame):
            story = PlainInquiry(game, talk)
            story.play({})
            story.tell_ending(self.host.endings_found().get(game.view.story, set()))
            talk.ask("", [self.say("lamp_room.option.menu")])
        elif isinstance(game, MinCityGame):
            PlainMinCity(game, talk).play({})
        else:
            self._serve_the_ministry(game)

    def _serve_the_ministry(self, game: AnyGame) -> None:
        talk = self.talk
        if isinstance(game, QuarterGame):
            PlainQuarter(game, talk).play()
        elif isinstance(game, DeskGame) and not game.over:
            PlainDesk(game, talk).play({})
        if audit := game.audit():
            talk.letters = {"help": talk.tell_letters}
            read_through(talk, audit.pages, self.say("lamp_room.option.menu"))

    def _warn(self, failure: str | None) -> None:
        was, self._unsaved = self._unsaved, failure
        if failure != was:
            key = "menu.unsaved" if failure else "plain.saved_again"
            with suppress(OSError):  # nobody is listening, which the next question will find
                self.talk.tell(self.say(key, cause=failure))


def _leave() -> None:
    raise Leave
