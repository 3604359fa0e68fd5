"""The card of whoever stands over the major case under the cursor, for a large window."""

from textual import getters
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from minterm.gameplay.desk.views import OpponentView
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.picture import Photograph


class OpponentCard(Horizontal):
    app = getters.app(BaseApp)

    def __init__(self) -> None:
        super().__init__()
        self._portrait, self._text = Photograph(), Caption()

    def compose(self) -> ComposeResult:
        yield from (self._portrait, self._text)

    def show(self, opponent: OpponentView) -> None:
        self._portrait.show(self.app.say.edition, f"opponent/{opponent.id}")
        self._text.show(
            Content.assemble((opponent.name, "bold"), f"\n{opponent.office}\n", opponent.rule)
        )
