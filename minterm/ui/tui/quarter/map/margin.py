"""What is printed in the map's margin: the key to its signs, and what each district remembers."""

from textual import getters
from textual.content import Content

from minterm.gameplay.quarter.views import QuarterView
from minterm.ui.export.chart import KEYED, SIGNS
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.quarter.map.node import OFFICER
from minterm.ui.tui.widgets.item_rows import ItemRows


class Legend(ItemRows):
    app = getters.app(BaseApp)

    def on_mount(self) -> None:
        signs = {"you": OFFICER} | {kind: SIGNS[kind] for kind in KEYED}
        self.show(
            Content.assemble((sign, "bold $chalk"), " ", self.app.say(f"route.sign.{name}"))
            for name, sign in signs.items()
        )


class Districts(ItemRows):
    """A dot for each point of memory. The district under the cursor is underlined."""

    app = getters.app(BaseApp)

    def show_memory(self, view: QuarterView, most: int, pointed_at: str | None) -> None:
        say = self.app.say
        items = [Content(say("route.memory"))]
        for id, district in view.districts.items():
            dots = ("•" * district.memory).ljust(most, "·")
            item = Content(f"{say(f'route.district.{id}')} {dots}")
            item = item.stylize("$alarm" if district.memory else "")
            items.append(item.stylize("bold underline" if id == pointed_at else ""))
        self.show(items)
