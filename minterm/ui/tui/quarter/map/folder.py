"""The officer's file, lying shut beside the terms in a wide window. A click opens it."""

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.message import Message

from minterm.gameplay.quarter.views import QuarterView
from minterm.ui.shared.keys import Key
from minterm.ui.tui.quarter.officer import holdings_of
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.item_rows import ItemRows
from minterm.ui.tui.widgets.sheet import Sheet


class Folder(Sheet):
    class Clicked(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self._holdings = ItemRows()

    def compose(self) -> ComposeResult:
        say = self.app.say
        yield Caption(f"{say.cap(Key.ASSIGNMENT)} {say('route.file.title')}", classes="title")
        yield self._holdings

    def show(self, view: QuarterView) -> None:
        names = [Content.assemble(("• ", "$old-brass"), name) for name in holdings_of(view)]
        self._holdings.show(names or [Content(self.app.say("route.file.nothing_held"))])

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.post_message(self.Clicked())
