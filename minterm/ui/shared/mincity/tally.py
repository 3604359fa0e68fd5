"""A vote in few words: whom it was against, and the voters gathered by their reasons."""

from collections import Counter
from collections.abc import Iterator, Sequence

from minterm.gameplay.mincity.news import Voted
from minterm.gameplay.mincity.views import SeatView, Told
from minterm.ui.shared.wording import Wording


def broken_pledges(votes: Sequence[Told]) -> list[str]:
    return [told.aside for told in votes if told.aside]


def tally(
    votes: Sequence[Told], seats: Sequence[SeatView], say: Wording
) -> Iterator[tuple[int | None, str, list[str]]]:
    """Each target with a heading and its voters. The most votes come first, abstentions last."""
    cast = [(told.news, told.reason) for told in votes if isinstance(told.news, Voted)]
    counts = Counter(vote.target for vote, _ in cast)
    for target in sorted(counts, key=lambda target: (target is None, -counts[target])):
        if target is None:
            heading = say("lamp_room.abstained", count=counts[target])
        else:
            heading = say("lamp_room.against", name=seats[target].name, count=counts[target])
        by_reason: dict[str, list[str]] = {}
        for vote, reason in cast:
            if vote.target == target:
                why = reason or ("" if seats[vote.seat].person else say("lamp_room.your_vote"))
                by_reason.setdefault(why, []).append(seats[vote.seat].name)
        lines = []
        for reason, voters in by_reason.items():
            names = say("terms.comma").join(voters)
            lines.append(say("lamp_room.voters", names=names, reason=reason) if reason else names)
        yield target, heading, lines
