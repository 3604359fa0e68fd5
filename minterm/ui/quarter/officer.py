"""How the officer stands, on every screen of the route, and the pages that tell it in full."""

from textual.geometry import Region

from minterm.gameplay.document import Page
from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.views import QuarterView
from minterm.ui.drawing.canvas import Canvas, below
from minterm.ui.drawing.colours import ALARM, BRASS, CHALK, DUST, Pen
from minterm.ui.drawing.lines import paint_lines, run_in, set_lines
from minterm.ui.keys import Key, Press
from minterm.ui.notebook import NotebookScene
from minterm.ui.quarter.personal_file import personal_file
from minterm.ui.reader import Reader, keys_entry
from minterm.ui.scene import Hint, Scene
from minterm.ui.topics import topics
from minterm.ui.voice import Voice, voice_of

METERS = ("kpi", "reputation", "suspicion", "clock", "tips")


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
            self.app.push_screen(NotebookScene(self.game, None))
        elif key is Key.MENU:
            self.give_way(self.ShowMenu())
        else:
            self.act(key)

    def own_hints(self) -> list[tuple[Key, str, str]]:
        """Each is a key, the name of its words, and its cap if it stands for several keys."""
        raise NotImplementedError

    def _hints(self) -> list[Hint]:
        always = {Key.ASSIGNMENT: "file", Key.MENU: "menu", Key.HELP: "help", Key.QUIT: "quit"}
        hints = self.own_hints() + [(key, name, "") for key, name in always.items()]
        return [Hint(key, self.say(f"route.key.{name}"), cap) for key, name, cap in hints]

    def paint_frame(self, canvas: Canvas, area: Region) -> None:
        """The rim, the meters under it, and the keys. A meter with no room goes up on the rim."""
        say, view = self.say, self.game.view
        title = say("route.title")
        act = say("route.act", act=view.act, acts=view.acts, title=view.title)
        self.paint_rim(canvas, area, title, act)
        meters = [(f"{name} ", reading, pen) for name, reading, pen in _meters(view, say)]
        reprimands = sum(condition.source == "reprimand" for condition in view.conditions)
        meters.append(("", say("route.reprimands", count=reprimands), Pen(ALARM)))
        gap = 2 if sum(len(n + r) + 2 for n, r, _ in meters[:-1]) <= area.width else 1
        x, y = area.x + 1, area.y + 1
        for name, reading, pen in meters:
            if x + len(name + reading) > area.right:
                x, y = area.x + len(title) + 3, area.y
            x = canvas.write(canvas.write(x, y, name, Pen(DUST)), y, reading, pen) + gap
        self.paint_hints(canvas, area, self._hints(), kept=2)


def _meters(view: QuarterView, say: Voice) -> list[tuple[str, str, Pen]]:
    return [
        (
            say(f"route.meter.{meter}.name"),
            say(f"route.meter.{meter}.reading", count=getattr(view, meter)),
            Pen(ALARM if meter == "suspicion" and view.suspicion else BRASS, bold=True),
        )
        for meter in METERS
    ]


def paint_officer(game: QuarterGame, canvas: Canvas, area: Region) -> None:
    """In a column, beside a story whose choices cost something."""
    view, say, text = game.view, voice_of(game.edition), area.shrink((1, 1, 0, 1))
    for row, (name, reading, pen) in enumerate(_meters(view, say)):
        canvas.line(text, row, name, Pen(DUST))
        canvas.line(text, row, reading, pen, "right")
    paint_holdings(canvas, below(text, len(METERS) + 1), view)


def paint_holdings(canvas: Canvas, area: Region, view: QuarterView) -> None:
    lines = [(card.name, CHALK) for card in view.boosts] + [
        (c.name, DUST) for c in view.result_cards
    ]
    tones = {"reprimand": ALARM, "favour": BRASS}
    lines += [(each.name, tones[each.source]) for each in view.conditions if each.source in tones]
    names = [(name, Pen(colour)) for name, colour in lines]
    listed = set_lines(names, area.width)
    if len(listed) > area.height >= len(rows := run_in(names, area.width, " · ")):
        canvas.paste(area.x, area.y, rows)
    else:
        paint_lines(canvas, area, listed)


def how_to_play(game: QuarterGame, say: Voice, hints: list[Hint]) -> Reader:
    """It opens at the part about where the player is."""
    names = list(say.edition.words.entry("route.help.topics"))
    entries = (*topics(say, "route.help.topics", **game.figures()), keys_entry(say, hints))
    first = names.index(game.view.scene) if game.view.scene in names else 0
    return Reader(say.edition, [Page("help", say("route.help.title"), entries)], first)
