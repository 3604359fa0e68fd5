"""The banquet: the patron at the table, the glasses drunk, and the last toast's dice."""

from itertools import pairwise

from textual import getters
from textual.app import ComposeResult
from textual.containers import Container, HorizontalGroup, VerticalGroup
from textual.content import Content

from minterm.gameplay.quarter.game import QuarterGame
from minterm.ui.tui import palette
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.quarter.halts.news import last_toast
from minterm.ui.tui.quarter.halts.report import ReportText
from minterm.ui.tui.quarter.halts.scenery import TABLECLOTH, Scenery, paste, props_at
from minterm.ui.tui.quarter.halts.screen import HaltScreen
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.dice import Dice
from minterm.ui.tui.widgets.picture import Picture, pixel_art

# Each stretch of glasses but the first is named for the figure at which it begins.
_STRETCHES = ("better_favour", "price_waived", "too_many_glasses")
_DRINKS = (palette.ICE, palette.MOSS, palette.BRASS, palette.ALARM)
# Columns for the label of the last stretch, which has only one glass.
_LAST_LABEL = 12
# From large to small. A glass is drawn full once it has been drunk, and until then in outline.
_GLASSES = (
    (
        "g...g gdddg gdddg .gdg. ..g.. ..g.. .ggg.",
        "e...e e...e e...e .e.e. ..e.. ..e.. .eee.",
    ),
    ("ddd ddd ddd .g. .g. ggg", "e.e e.e eee .e. .e. eee"),
    ("dd dd gg", ".. .. ee"),
    ("d d g", ". . e"),
)


class Glasses(VerticalGroup):
    """A glass for each that can be drunk, and under them what each stretch of them brings."""

    app = getters.app(BaseApp)

    def __init__(self, starts: list[int]) -> None:
        super().__init__()
        self._starts, self._drunk = starts, 0
        self._picture = Picture()
        self._labels = [Caption(id="count")]
        for name, start, drink in zip(_STRETCHES, starts, _DRINKS[1:], strict=True):
            text = self.app.say(f"route.halt.stretch.{name}", count=start)
            self._labels.append(Caption(Content.styled(text, drink)))

    def compose(self) -> ComposeResult:
        yield self._picture
        yield HorizontalGroup(*self._labels)

    def show(self, drunk: int) -> None:
        self._drunk = drunk
        self._labels[0].show(self.app.say("route.halt.glasses", count=drunk))
        self._draw()

    def on_resize(self) -> None:
        for label, (start, end) in zip(self._labels, pairwise([1, *self._starts]), strict=False):
            label.styles.width = max(1, end - start) * self._step
        self._draw()

    @property
    def _step(self) -> int:
        return max(1, (self.size.width - _LAST_LABEL) // max(1, self._starts[-1] - 1))

    def _draw(self) -> None:
        step, height = self._step, 2 * self._picture.size.height
        sizes = ((full.split(), empty.split()) for full, empty in _GLASSES)
        fitting = (each for each in sizes if len(each[0][0]) < step and len(each[0]) < height)
        full, empty = next(fitting, [each.split() for each in _GLASSES[-1]])
        canvas = [[""] * self.size.width for _ in range(height)]
        for glass in range(1, self._starts[-1] + 1):
            drink = _DRINKS[sum(glass >= start for start in self._starts)]
            inks = {"d": drink, "g": palette.TRODDEN, "e": palette.blend(drink, palette.WOOD, 0.3)}
            art = pixel_art(full if glass <= self._drunk else empty, inks)
            paste(canvas, art, (glass - 1) * step, height - len(art))
        self._picture.pixels = tuple(map(tuple, canvas))


class BanquetScreen(HaltScreen):
    def __init__(self, game: QuarterGame) -> None:
        super().__init__(game)
        self._starts = [game.figures()[f"halts_{name}"] for name in _STRETCHES]
        self.glasses, self.dice = Glasses(self._starts), Dice()

    def compose_middle(self) -> ComposeResult:
        edition, host = self.game.edition, self.model.halt.host
        person = edition.art.cut_out(edition.patron_picture(host.id)) if host else ()
        yield Container(Scenery(props_at("banquet", person), TABLECLOTH), self.report, id="top")
        yield self.glasses
        yield HorizontalGroup(Container(self.dice, id="roll"), self.row, id="toasts")
        yield HorizontalGroup(self.note, self.buttons, id="foot")

    def show_standing(self) -> None:
        halt = self.model.halt
        latest = [Content.styled(news.text, "bold") for news in last_toast(self.game.halt_news())]
        self.report.show(ReportText(halt.title, halt.text, latest, in_order=len(latest) > 1))
        self.glasses.show(halt.glasses)
        self.dice.faces = halt.dice or (None, None)
