"""What a campaign has put on a seat, in a word."""

from minterm.gameplay.mincity.views import SeatView
from minterm.ui.shared.wording import Wording


def town_marks(seat: SeatView, say: Wording) -> list[str]:
    """The most telling first."""
    marks = {
        "in_gang": seat.in_gang is True,
        "vouched": seat.vouched,
        "not_in_gang": seat.in_gang is False and not seat.vouched,
        "guarded": seat.guarded,
        "grateful": seat.feeling == "grateful",
        "bitter": seat.feeling == "bitter",
    }
    return [say(f"lamp_room.{mark}") for mark, is_set in marks.items() if is_set]
