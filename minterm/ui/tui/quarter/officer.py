"""How the officer stands: the meters, and the cards and conditions held."""

from textual import getters
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive, var
from textual.widget import Widget

from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.views import QuarterView
from minterm.ui.shared.quarter.score_words import links_lacking
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.quarter.keepsakes import keepsake_label
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.item_rows import ItemRows
from minterm.ui.tui.widgets.rim import Rim

_CONDITION_STYLES = {"reprimand": "$alarm", "favour": "$brass"}


def meters_of(view: QuarterView, say: Wording) -> list[tuple[Content, Content]]:
    """The name and the reading of each. The floor is left out until there is one."""
    counts = {
        "kpi": view.kpi,
        "reputation": view.reputation,
        "suspicion": view.suspicion,
        "floor": view.suspicion_floor,
        "tips": view.tips,
    }
    return [
        (
            Content.styled(say(f"route.meter.{meter}.name"), "$dust"),
            Content.styled(
                say(f"route.meter.{meter}.reading", count=count),
                "bold $alarm" if meter in ("suspicion", "floor") and count else "bold $brass",
            ),
        )
        for meter, count in counts.items()
        if count or meter != "floor"
    ]


def condition_names(view: QuarterView) -> list[Content]:
    """Of the reprimands and the favour held."""
    return [
        Content.styled(each.name, _CONDITION_STYLES[each.source])
        for each in view.conditions
        if each.source in _CONDITION_STYLES
    ]


def holdings_of(view: QuarterView) -> list[Content]:
    """The names of the cards, reprimands and favours held."""
    return [
        *(Content.styled(card.name, "$chalk") for card in view.boosts),
        *(Content.styled(card.name, "$dust") for card in view.result_cards),
        *condition_names(view),
    ]


class MeterBar(ItemRows):
    """The meters in a row under the rim."""

    app = getters.app(BaseApp)
    view: var[QuarterView | None] = var(None)

    def watch_view(self, view: QuarterView | None) -> None:
        if view is None:
            return
        say = self.app.say
        meters = [name + " " + reading for name, reading in meters_of(view, say)]
        if reprimands := sum(each.source == "reprimand" for each in view.conditions):
            meters.append(Content.styled(say("route.reprimands", count=reprimands), "$alarm"))
        if links := links_lacking(say, view):
            meters.append(Content.styled(links, "$alarm"))
        self.show(meters)


class ScoreRim(Rim):
    """The score lies between the heading and the act. A narrow window loses the heading."""

    score = reactive("")

    def render(self) -> Content:
        score, width = Content.styled(self.score, "$chalk"), self.size.width
        headed = Content.assemble((self.heading.upper(), "bold $brass"), "   ", score)
        note = Content(f"  {self.note}")
        left = headed if headed.cell_length + note.cell_length <= width else score
        room = width - left.cell_length
        return left + note.right(room) if note.cell_length <= room else left


class Meters(Widget):
    """The meters in a column, with their readings at the right."""

    DEFAULT_CSS = "Meters { height: auto; }"

    app = getters.app(BaseApp)
    view: reactive[QuarterView | None] = reactive(None, layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._rows(width))

    def render(self) -> Content:
        return Content("\n").join(self._rows(self.size.width))

    def _rows(self, width: int) -> list[Content]:
        rows = []
        for name, reading in meters_of(self.view, self.app.say) if self.view else ():
            room = width - name.cell_length
            fits = room > reading.cell_length
            rows += [name + reading.right(room)] if fits else [name, reading.right(width)]
        return rows


class Holdings(Caption):
    """One to a line."""

    def show_held(self, view: QuarterView) -> None:
        kept = (Content.styled(keepsake_label(k.family, k.name), "$bone") for k in view.keepsakes)
        self.show(Content("\n").join((*kept, *holdings_of(view))))


class OfficerPanel(VerticalScroll, can_focus=False):
    """A column for beside a story whose choices cost something. Call `show` after each."""

    DEFAULT_CSS = """
    OfficerPanel {
        padding: 1 1 0 1;
        scrollbar-size: 1 1;
        scrollbar-color: $old-brass;
        scrollbar-background: $leather;

        Holdings { margin-top: 1; }
    }
    """

    def __init__(self, game: QuarterGame) -> None:
        super().__init__()
        self._game = game
        self._meters, self._holdings = Meters(), Holdings()

    def compose(self) -> ComposeResult:
        yield self._meters
        yield self._holdings

    def on_mount(self) -> None:
        self.show()

    def show(self) -> None:
        view = self._game.view
        self._meters.view = view
        self._holdings.show_held(view)
