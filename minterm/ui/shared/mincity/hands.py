"""What the player's words have done, in few words: a show of hands, leanings, and votes won."""

from collections.abc import Iterable, Sequence

from minterm.gameplay.mincity.news import Declined, Exiled, Indicted, Pledged, Spared, Voted
from minterm.gameplay.mincity.views import SeatView, Told
from minterm.ui.shared.wording import Wording

# The grounds that are given only for a vote which the player has changed.
_SWAYED = ("pledged", "persuaded")


def hands_up(answers: Iterable[Told]) -> list[int]:
    return [told.news.seat for told in answers if isinstance(told.news, Pledged)]


def hands_down(answers: Iterable[Told], seats: Sequence[SeatView], say: Wording) -> list[str]:
    """Those who would not join a rally, gathered by their reasons."""
    by_reason: dict[str, list[str]] = {}
    for answer in (told.news for told in answers):
        if isinstance(answer, Declined) and answer.seat != answer.target:
            other = "" if answer.other is None else seats[answer.other].name
            name = seats[answer.target].name
            reason = say(f"lamp_room.hands.why.{answer.why}", name=name, other=other)
            by_reason.setdefault(reason, []).append(seats[answer.seat].name)
    return [
        say("lamp_room.voters", names=say("terms.comma").join(names), reason=reason)
        for reason, names in by_reason.items()
    ]


def swayed(told: Iterable[Told]) -> list[int]:
    """Whose votes the player has changed."""
    votes = (each.news for each in told if isinstance(each.news, Voted))
    return [vote.seat for vote in votes if vote.ground in _SWAYED]


def is_turned(told: Told) -> bool:
    """Whether it is the result of a vote that the player's words decided."""
    return isinstance(told.news, Indicted | Exiled | Spared) and told.news.turned


def leanings(seats: Sequence[SeatView], say: Wording) -> list[str]:
    """The count against each suspect, the highest first."""
    against: dict[int, list[SeatView]] = {}
    for seat in seats:
        if seat.leans is not None:
            against.setdefault(seat.leans, []).append(seat)
    lines = []
    for target, them in sorted(against.items(), key=lambda pair: -len(pair[1])):
        pledged = sum(seat.pledged for seat in them)
        key = "lamp_room.leaning.firm" if pledged else "lamp_room.leaning.loose"
        lines.append(say(key, name=seats[target].name, count=len(them), pledged=pledged))
    return lines
