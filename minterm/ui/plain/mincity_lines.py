"""MinCity's table in sentences: what was said, how a vote went, and who stands where."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from minterm.gameplay.mincity import news
from minterm.gameplay.mincity.views import MinCityView, Told
from minterm.ui.plain.reading import sentences
from minterm.ui.shared.mincity.tally import tally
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
        flags = {"accused": seat.accused, "vouched": seat.vouched, "liar": seat.caught}
        marks += [say(f"lamp_room.{flag}") for flag, is_set in flags.items() if is_set]
    return say("terms.comma").join(filter(None, marks))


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
    pledged = [names[each.news.seat] for each in told if isinstance(each.news, news.Pledged)]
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
