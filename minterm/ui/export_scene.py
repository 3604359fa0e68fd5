"""The sheet from which an audit is saved to share."""

from textual.geometry import Region

from minterm.gameplay.game import AnyGame
from minterm.gameplay.player.profile import Profile
from minterm.ui.chooser import Chooser
from minterm.ui.drawing.canvas import Canvas, below
from minterm.ui.drawing.colours import LIT_PAPER
from minterm.ui.drawing.lines import BLANK, BODY, HEAD, NEWS, paint_lines, set_lines
from minterm.ui.drawing.props import card
from minterm.ui.export.sharing import KINDS, share
from minterm.ui.keys import Key, Press
from minterm.ui.scene import Hint, Scene
from minterm.ui.shared.choices import Choice

SHEET_WIDTH = 72


class ExportScene(Scene):
    def __init__(self, game: AnyGame, profile: Profile) -> None:
        super().__init__(game.edition)
        self.game = game
        self.profile = profile
        self.choices = [Choice(self.say(f"replay.export.{kind}"), kind) for kind in KINDS]
        self.chooser = Chooser()
        self.chooser.open("", 0)
        self.outcome = ""

    def press(self, key: Press) -> None:
        if key is Key.BACK or (key is Key.ENTER and self.outcome):
            self.app.pop_screen()
        elif picked := self.chooser.press(key, self.choices):
            self.outcome = share(picked.verb, self.game, self.profile)
        else:
            self.outcome = ""

    def paint(self, canvas: Canvas, area: Region) -> None:
        say = self.say
        self.paint_rim(canvas, area, say("menu.full_title"), "")
        above = [
            (say("replay.export.title").upper(), NEWS),
            BLANK,
            (say("replay.export.text"), BODY),
        ]
        head = set_lines([*above, BLANK], SHEET_WIDTH - 6)
        foot = set_lines([BLANK, (self.outcome, HEAD)] * bool(self.outcome), SHEET_WIDTH - 6)
        height = len(head) + len(self.choices) + len(foot) + 4
        sheet = Region(
            area.x + (area.width - SHEET_WIDTH) // 2, area.y + area.height // 5, SHEET_WIDTH, height
        )
        face = card(canvas, sheet, LIT_PAPER).shrink((1, 2, 1, 2))
        paint_lines(canvas, face, [*head, *[BLANK] * len(self.choices), *foot])
        self.chooser.paint(canvas, below(face, len(head)), self.choices)
        hints = [
            Hint(Key.DOWN, say("reader.key.choose"), "↑↓"),
            *[Hint(Key.ENTER, say("advice.key.confirm"))] * (not self.outcome),
            Hint(Key.BACK, say("reader.key.back")),
        ]
        self.paint_hints(canvas, area, hints)
