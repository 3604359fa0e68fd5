"""The banquet: the patron at the table, the glasses drunk, and the last toast's dice."""

from textual.app import ComposeResult
from textual.containers import Container, HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.reactive import var

from minterm.gameplay.quarter.game import QuarterGame
from minterm.ui.tui import palette
from minterm.ui.tui.quarter.halts.scenery import TABLECLOTH, Scenery, paste, props_at
from minterm.ui.tui.quarter.halts.screen import HaltScreen
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.dice import Dice
from minterm.ui.tui.widgets.picture import Picture, pixel_art

# Each stretch of glasses but the first is named for the figure at which it begins.
_STRETCHES = ("better_favour", "price_waived", "too_many_glasses")
_DRINKS = (palette.BONE, palette.MOSS, palette.BRASS, palette.ALARM)
# The last stretch has one glass, and room for this many so that its label fits.
_LAST_STRETCH = 4
# By the room that a glass has: it is drawn full, and only outlined until it has been drunk.
_GLASSES = {
    6: ("g...g gdddg gdddg .gdg. ..g.. ..g.. ..g.. .ggg.", "e...e e...e e...e .e.e. ..e.. ..e.. ..e.. .eee."),
    4: ("ddd ddd ddd .g. .g. ggg", "e.e e.e eee .e. .e. eee"),
    3: ("dd dd dd gg", ".. .. ee ee"),
    0: ("d d d g", ". . . e"),
}


class Glasses(Picture):
    drunk = var(0, init=False)

    def __init__(self, starts: list[int]) -> None:
        super().__init__()
        self._starts = starts

    def watch_drunk(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.size.width, 2 * self.size.height
        step = width / (self._starts[-1] + _LAST_STRETCH - 1)
        fitting = (
            pair for room, pair in _GLASSES.items() if room <= step and len(pair[0].split()) <= height
        )
        full, empty = next(fitting, _GLASSES[0])
        canvas = [[""] * width for _ in range(height)]
        for glass in range(1, self._starts[-1] + 1):
            drink = _DRINKS[sum(glass >= start for start in self._starts)]
            inks = {"d": drink, "g": palette.TRODDEN, "e": palette.blend(drink, palette.WOOD, 0.5)}
            art = pixel_art((full if glass <= self.drunk else empty).split(), inks)
            paste(canvas, art, int((glass - 1) * step), height - len(art))
        self.pixels = tuple(map(tuple, canvas))


class BanquetScreen(HaltScreen):
    def __init__(self, game: QuarterGame) -> None:
        super().__init__(game)
        self._starts = [game.figures()[f"halts_{name}"] for name in _STRETCHES]
        self.glasses, self.dice, self.count = Glasses(self._starts), Dice(), Caption(id="count")

    def compose_scene(self) -> ComposeResult:
        edition, host = self.game.edition, self.halt.host
        person = edition.art.cut_out(edition.patron_picture(host.id)) if host else ()
        yield Container(Scenery(props_at(self.scene, person), TABLECLOTH), self.report, id="top")
        yield VerticalGroup(self.glasses, HorizontalGroup(*self._labels()), id="glasses")
        yield HorizontalGroup(Container(self.dice, id="roll"), self.row, id="toasts")
        yield HorizontalGroup(self.note, self.buttons, id="foot")

    def show_standing(self) -> None:
        halt = self.halt
        is_disgraced = halt.glasses >= self._starts[-1]
        self.report.show(halt.title, halt.text, halt.news[-2 if is_disgraced else -1 :])
        self.count.show(self.say("route.halt.glasses", count=halt.glasses))
        self.glasses.drunk, self.dice.faces = halt.glasses, halt.dice or (None, None)

    def _labels(self) -> list[Caption]:
        """Each is as wide as its stretch of glasses."""
        labels = [self.count]
        for name, start, drink in zip(_STRETCHES, self._starts, _DRINKS[1:], strict=True):
            text = self.say(f"route.halt.stretch.{name}", count=start)
            labels.append(Caption(Content.styled(text, drink)))
        edges = [1, *self._starts, self._starts[-1] + _LAST_STRETCH]
        for label, start, end in zip(labels, edges, edges[1:], strict=False):
            label.styles.width = f"{max(1, end - start)}fr"
        return labels
