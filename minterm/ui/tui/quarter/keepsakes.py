"""The keepsakes held, in a row that the map and the halts both show."""

from collections.abc import Collection

from textual import getters
from textual.content import Content

from minterm.gameplay.desk.views import KeepsakeView
from minterm.gameplay.quarter.views import QuarterView
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.widgets.cached_lines import CachedLines

FAMILY_SIGNS = {"detective": "◉", "forger": "✎", "butcher": "†", "protector": "♥"}
FAMILY_STOCKS = {
    "detective": "night-sky",
    "forger": "violet",
    "butcher": "card-back",
    "protector": "green-ink",
}


def keepsake_label(family: str, name: str) -> str:
    return f"{FAMILY_SIGNS[family]} {name}"


class KeepsakeRow(CachedLines):
    """Each on its family's colour, or lit if it has fired here. Long names are shortened to fit."""

    DEFAULT_CSS = "KeepsakeRow { height: 1; padding: 0 1; }"

    app = getters.app(BaseApp)

    def __init__(self) -> None:
        super().__init__()
        self._heading = Content()
        self._held: tuple[KeepsakeView, ...] = ()
        self._fired: Collection[str] = ()

    def show(self, view: QuarterView, fired: Collection[str] = ()) -> None:
        count = self.app.say("route.keepsakes", held=len(view.keepsakes), most=view.keepsakes_held)
        self._heading = Content.styled(count, "bold $brass")
        self._held, self._fired = view.keepsakes, fired
        self.set_class(not view.keepsakes, "-empty")
        self.refresh()

    def render(self) -> Content:
        labels = [Content(keepsake_label(each.family, each.name)) for each in self._held]
        widths = [label.cell_length + 2 for label in labels]
        room = self.size.width - self._heading.cell_length - len(labels)
        margin = 1 if sum(widths) <= room else 0
        widths = [label.cell_length for label in labels]
        while any(widths) and sum(widths) > room:
            widths[widths.index(max(widths))] -= 1
        tags = (
            label.truncate(width, ellipsis=True).pad(margin, margin).stylize(self._style(held))
            for held, label, width in zip(self._held, labels, widths, strict=True)
        )
        return Content(" ").join((self._heading, *tags))

    def _style(self, held: KeepsakeView) -> str:
        if held.id in self._fired:
            return "bold underline $ink on $gleam"
        return f"$bone on ${FAMILY_STOCKS[held.family]}"
