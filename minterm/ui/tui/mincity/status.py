"""The lines above and below the room: the round and its phase, and the player's role and coins."""

from textual import getters
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.widgets.choices import CURSOR
from minterm.ui.tui.widgets.rim import Rim

PHASES = ("night", "morning", "votum", "exile")


class PhaseRim(Rim):
    """Between the heading and the note are the phases, or just this one if there is no room."""

    app = getters.app(BaseApp)
    phase = reactive(PHASES[0])

    def render(self) -> Content:
        heading = Content.styled(self.heading.upper(), "bold $brass")
        room = self.size.width - heading.cell_length
        right = Content(" ").join([*map(self._named, PHASES), Content(f"  {self.note}")])
        if right.cell_length > room:
            right = Content.assemble(" ", self._named(self.phase), f"  {self.note}")
        if right.cell_length > room:  # a setup of the player's own may have any title
            heading = heading.truncate(max(1, self.size.width - right.cell_length), ellipsis=True)
        return heading + right.right(max(0, self.size.width - heading.cell_length))

    def _named(self, phase: str) -> Content:
        name = self.app.say(f"mincity.phase.{phase}")
        if phase == self.phase:
            return Content.styled(CURSOR + name, "bold $brass")
        return Content.styled(f" {name}", "$dust")


class RoleLine(Widget):
    """The role's power is given too, where there is room and the sheet does not give it.
    The gang's plan takes its place."""

    app = getters.app(BaseApp)
    role: reactive[str | None] = reactive(None)
    coins = reactive(0)
    has_power = reactive(True)
    plan = reactive("")

    def render(self) -> Content:
        if self.role is None:
            return Content()
        say = self.app.say
        coins = Content.styled(say("lamp_room.coins", count=self.coins), "bold $brass")
        role, power = (say(f"mincity.role.{self.role}.{part}") for part in ("the", "power"))
        room = max(0, self.size.width - coins.cell_length)
        bare, text = (Content(say("lamp_room.status", role=role, power=p)) for p in ("", power))
        if text.cell_length >= room or not self.has_power:
            text = bare
        if self.plan:
            plan = Content.styled(self.plan, "bold $alarm")
            both = bare + plan
            text = both if both.cell_length < room else plan
        return text.truncate(room, pad=True, ellipsis=True) + coins
