"""MinCity's table in sentences: what was said, how a vote went, and who stands where."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from minterm.gameplay.mincity import news
from minterm.gameplay.mincity.views import MinCityView, SeatView, Told
from minterm.ui.plain.reading import sentences
from minterm.ui.shared.mincity.hands import hands_up, swayed
from minterm.ui.shared.mincity.marks import town_marks
from minterm.ui.shared.mincity.tally import broken_pledges, tally
from minterm.ui.shared.wording import Wording


def heard(told: Sequence[Told], view: MinCityView, say: Wording) -> Iterator[str]:
    """A vote, and the answers to a rally, are summed up. The ledger has them word for word."""
    for kind, some in groupby(told, key=_kind):
        run = list(some)
        if kind == "votes":
            yield from vote_lines(run, view, say)
        elif kind == "answers":
            yield _answers(run, view, say)
        else:
            yield from _speeches(run)


def vote_lines(votes: Sequence[Told], view: MinCityView, say: Wording) -> Iterator[str]:
    for _, heading, voters in tally(votes, view.seats, say):
        yield sentences(heading, *voters)
    yield from broken_pledges(votes)
    if won := [view.seats[seat].name for seat in swayed(votes)]:
        yield say("lamp_room.swayed", count=len(won), names=say.edition.words.series(won))


def standing(view: MinCityView, number: int, say: Wording) -> str:
    seat = view.seats[number]
    marks = [seat.name, say("lamp_room.you") if number == view.you else ""]
    if seat.role:
        marks.append(say(f"mincity.role.{seat.role}.name"))
    elif seat.claim:
        marks.append(say("plain.mincity.claims", role=say(f"mincity.role.{seat.claim}.the")))
    if seat.state != "free":
        marks.append(say(f"mincity.lot.{seat.state}"))
    else:
        flags = {"accused": seat.accused, "liar": seat.caught}
        marks += [say(f"lamp_room.{flag}") for flag, is_set in flags.items() if is_set]
        marks += town_marks(seat, say)
    return say("terms.comma").join(filter(None, marks))


def leanings(view: MinCityView, say: Wording) -> str:
    """Whom the others have spoken or promised against today, with the most named first."""
    against: dict[int, list[SeatView]] = {}
    for number, seat in enumerate(view.seats):
        if seat.leans is not None and number != view.you:
            against.setdefault(seat.leans, []).append(seat)
    lines, series = [], say.edition.words.series
    for target, them in sorted(against.items(), key=lambda each: -len(each[1])):
        for key, pledged in (("plain.mincity.promised", True), ("plain.mincity.leaning", False)):
            if names := [seat.name for seat in them if seat.pledged == pledged]:
                lines.append(say(key, name=view.seats[target].name, names=series(names)))
    return sentences(*lines) or say("plain.mincity.no_leanings")


def leaning_of(view: MinCityView, number: int, say: Wording) -> str:
    seat = view.seats[number]
    if seat.leans is None:
        return say("plain.mincity.no_leaning", name=seat.name)
    key = "has_pledged" if seat.pledged else "leans"
    return say(f"plain.mincity.{key}", name=seat.name, other=view.seats[seat.leans].name)


def ties(view: MinCityView, say: Wording) -> list[str]:
    """The bonds and feuds of those who still have a vote, with others who are still there."""
    free = {number: seat for number, seat in enumerate(view.seats) if seat.state == "free"}
    lines = [
        say(f"plain.mincity.{kind}", name=seat.name, other=free[other].name, tie=seat.tie)
        for seat in free.values()
        for kind, other in (("bond", seat.bond), ("feud", seat.feud))
        if other in free
    ]
    return lines or [say("plain.mincity.no_ties")]


def gestures(view: MinCityView, say: Wording) -> list[str]:
    lines = [
        say("plain.mincity.gesture", name=seat.name, does=gesture.text, count=gesture.seen)
        for seat in view.seats
        for gesture in seat.gestures
        if gesture.seen and seat.state == "free"
    ]
    return [*lines, say("plain.mincity.tells")] if lines else [say("plain.mincity.no_gestures")]


def _kind(told: Told) -> str:
    if isinstance(told.news, news.Voted):
        return "votes"
    return "answers" if isinstance(told.news, news.Pledged | news.Declined) else "talk"


def _speeches(told: Sequence[Told]) -> list[str]:
    """A gesture goes on the line of the words that it came with."""
    lines: list[str] = []
    for each in told:
        before = lines.pop() if lines and isinstance(each.news, news.Gestured) else ""
        lines.append(sentences(before, each.news.text))
    return lines


def _answers(told: Sequence[Told], view: MinCityView, say: Wording) -> str:
    series, names = say.edition.words.series, [seat.name for seat in view.seats]
    pledged = [names[seat] for seat in hands_up(told)]
    refusing: dict[tuple[str, str, str], list[str]] = {}
    for no in (each.news for each in told):
        if isinstance(no, news.Declined) and no.seat != no.target:
            other = "" if no.other is None else names[no.other]
            refusing.setdefault((no.why, names[no.target], other), []).append(names[no.seat])
    noes = [
        say(f"plain.mincity.no.{why}", count=len(who), names=series(who), name=name, other=other)
        for (why, name, other), who in refusing.items()
    ]
    return sentences(say("plain.mincity.pledged", count=len(pledged), names=series(pledged)), *noes)
