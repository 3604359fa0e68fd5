"""What the map, the halts and the roster share: their keys, their frame and their help."""

from textual.geometry import Region

from minterm.gameplay.document import Page
from minterm.gameplay.quarter.game import QuarterGame
from minterm.ui.drawing.canvas import Canvas
from minterm.ui.drawing.colours import ALARM, DUST, Pen
from minterm.ui.keys import Key, Press
from minterm.ui.quarter.officer import meters_of
from minterm.ui.reader import Reader, keys_entry
from minterm.ui.scene import Hint, Scene
from minterm.ui.shared.quarter.personal_file import personal_file
from minterm.ui.shared.topics import topics
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.notebook.screen import NotebookScreen


class CampaignScene(Scene):
    """A screen of the Quarter's own."""

    def __init__(self, game: QuarterGame) -> None:
        super().__init__(game.edition)
        self.game = game
        self.notice = ""

    def act(self, key: Press) -> None:
        raise NotImplementedError

    def press(self, key: Press) -> None:
        self.notice = ""
        if key is Key.HELP:
            self.app.push_screen(how_to_play(self.game, self.say, self._hints()))
        elif key is Key.ASSIGNMENT:
            self.app.push_screen(Reader(self.edition, [personal_file(self.game.view, self.say)]))
        elif key is Key.NOTEBOOK:
            self.app.push_screen(NotebookScreen(self.game, None))
        elif key is Key.MENU:
            self.give_way(self.ShowMenu())
        else:
            self.act(key)

    def own_hints(self) -> list[tuple[Key, str, str]]:
        """Each is a key, the name of its words, and its cap if it stands for several keys."""
        raise NotImplementedError

    def _hints(self) -> list[Hint]:
        hints = [*self.own_hints(), (Key.ASSIGNMENT, "file", "")]
        own = [Hint(key, self.say(f"route.key.{name}"), cap) for key, name, cap in hints]
        return own + self.standing_hints()

    def paint_frame(self, canvas: Canvas, area: Region) -> None:
        """The rim, the meters under it, and the keys. A meter with no room goes up on the rim."""
        say, view = self.say, self.game.view
        title = say("route.title")
        act = say("route.act", act=view.act, acts=view.acts, title=view.title)
        self.paint_rim(canvas, area, title, act)
        meters = [(f"{name} ", reading, pen) for name, reading, pen in meters_of(view, say)]
        reprimands = sum(condition.source == "reprimand" for condition in view.conditions)
        meters.append(("", say("route.reprimands", count=reprimands), Pen(ALARM)))
        gap = 2 if sum(len(n + r) + 2 for n, r, _ in meters[:-1]) <= area.width else 1
        x, y = area.x + 1, area.y + 1
        for name, reading, pen in meters:
            if x + len(name + reading) > area.right:
                x, y = area.x + len(title) + 3, area.y
            x = canvas.write(canvas.write(x, y, name, Pen(DUST)), y, reading, pen) + gap
        self.paint_hints(canvas, area, self._hints(), kept=2)


def how_to_play(game: QuarterGame, say: Wording, hints: list[Hint]) -> Reader:
    """It opens at the part about where the player is."""
    names = list(say.edition.words.entry("route.help.topics"))
    entries = (*topics(say, "route.help.topics", **game.figures()), keys_entry(say, hints))
    first = names.index(game.view.scene) if game.view.scene in names else 0
    return Reader(say.edition, [Page("help", say("route.help.title"), entries)], first)
