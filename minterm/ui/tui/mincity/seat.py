"""One person at the table: a face, a stamp across it, a name plate, and their role or vote."""

from textual import events, getters
from textual.app import ComposeResult
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from minterm.gameplay.mincity.views import SeatView
from minterm.gameplay.portraits import WIDTH
from minterm.ui.shared.mincity.marks import town_marks
from minterm.ui.shared.mincity.room import RoomView
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.mincity.faces import portrait, seated
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.choices import CURSOR
from minterm.ui.tui.widgets.picture import Picture

_MARKS = {"dead": "†", "jailed": "#"}


class Face(Picture):
    """It is the small face unless the stylesheet gives it room for the whole portrait."""

    _sitter: tuple[SeatView, bool] | None = None

    def show(self, seat: SeatView, is_asleep: bool) -> None:
        if self._sitter != (seat, is_asleep):
            self._sitter = seat, is_asleep
            self._draw()

    def on_resize(self) -> None:
        self._draw()

    def _draw(self) -> None:
        if self._sitter and self.size:
            seat, is_asleep = self._sitter
            # With few colours, a dimmed face would vanish.
            is_dim = is_asleep and self.app.filter.has_shades
            whole = portrait(self.app.say.edition, seat.person)
            self.pixels = seated(whole, seat.state, is_dim, self.size.width < WIDTH)


class SeatCard(Widget):
    class Clicked(Message):
        def __init__(self, number: int) -> None:
            super().__init__()
            self.number = number

    app = getters.app(BaseApp)

    def __init__(self, number: int) -> None:
        super().__init__(id=f"seat-{number}")
        self.number = number
        self.face, self.stamp = Face(), Caption(classes="stamp")
        self.plate, self.note = Caption(classes="plate"), Caption(classes="note")

    def compose(self) -> ComposeResult:
        yield self.face
        yield self.plate
        yield self.note
        yield self.stamp

    def show(self, room: RoomView, is_asleep: bool) -> None:
        say, seat, is_lit = self.app.say, room.seats[self.number], room.lit == self.number
        is_out = seat.state != "free"
        self.face.show(seat, is_asleep)
        self.plate.update_classes({"-lit": is_lit, "-out": is_out, "-you": seat.person is None})
        self.plate.show((CURSOR if is_lit else _mark(room, self.number)) + seat.name)
        word, standing = _stamp(seat, room.stamps.get(self.number, "")), _standing(seat, say)
        stamp = say(f"lamp_room.stamp.{word}").upper() if word else ""
        # A leaning takes the row under the name, and what was there goes across the face. With
        # a stamp there already, a claim matters more than a word.
        lean = room.leans.get(self.number)
        if lean and not lean.is_pledged and word and (seat.claim or seat.in_gang) and not seat.role:
            lean = None
        if self.number in room.votes:
            self.note.show(_vote(room, self.number, say))
        elif lean:
            self.note.show(_lean(room.seats[lean.target].name, lean.is_pledged))
            stamp = stamp or standing
        else:
            self.note.show(Content.styled(standing, _ink(seat)))
        self.stamp.update_classes(
            {
                "-shown": bool(stamp),
                "-out": is_out or not word,
                "-you": word == "you",
                "-won": word in ("swayed", "hand"),
            }
        )
        self.stamp.show(stamp)

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.post_message(self.Clicked(self.number))


def _mark(room: RoomView, number: int) -> str:
    """Before a name: its owner's fate, or what they are to whoever is lit."""
    lit = None if room.lit is None else room.seats[room.lit]
    ties = {lit.bond: "♥", lit.feud: "×"} if lit else {}
    return _MARKS.get(room.seats[number].state) or ties.get(number, "")


def _lean(name: str, is_pledged: bool) -> Content:
    if is_pledged:
        return Content.styled(f"▶{name.upper()}", "bold $bone on $stamp")
    return Content.styled(f"→{name}", "$alarm")


def _vote(room: RoomView, voter: int, say: Wording) -> str:
    target = room.votes[voter]
    return say("lamp_room.no_vote") if target is None else f"→{room.seats[target].name}"


def _standing(seat: SeatView, say: Wording) -> str:
    """The role if it is known, or else what has been claimed."""
    if seat.role:
        return say(f"mincity.role.{seat.role}.short")
    if seat.claim and not seat.in_gang:
        return say("lamp_room.claim", role=say(f"mincity.role.{seat.claim}.short"))
    return next(iter(town_marks(seat, say)), "")


def _ink(seat: SeatView) -> str:
    if not seat.role:
        return "italic $dust"
    return "bold $alarm" if seat.faction == "criminal" else "$chalk"


def _stamp(seat: SeatView, passing: str) -> str:
    if seat.state != "free":
        return seat.state
    if passing in ("swayed", "hand", "reneged"):
        return passing
    if seat.accused or seat.caught:
        return "accused" if seat.accused else "liar"
    return "you" if seat.person is None else passing
