"""The text on the sheet beside the table: the talk, a tally, a person's record, a role."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from minterm.gameplay.document import Entry, Paragraph
from minterm.gameplay.mincity.news import (
    Dawned,
    Declined,
    Gestured,
    NightFell,
    Pledged,
    Reacted,
    Voted,
)
from minterm.gameplay.mincity.views import MinCityView, SeatView, Told
from minterm.ui.shared.mincity.briefing import role_card, roles_in_play
from minterm.ui.shared.mincity.hands import hands_down, hands_up, is_turned, leanings, swayed
from minterm.ui.shared.mincity.tally import broken_pledges, tally
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.mincity.writing import FINE, HEAD, NEWS, VOICE, WON, Passage, StyledText

# The table shows these, or a person's record does.
_UNLISTED = Voted | Dawned | NightFell | Pledged | Declined | Gestured


class IntroPage(NamedTuple):
    passages: list[Passage]
    is_agatas: bool = False
    is_role_card: bool = False


def transcript(told: Sequence[Told], seats: Sequence[SeatView], say: Wording) -> list[Passage]:
    """A passage for each thing said, and one for a whole poll or the answers to a rally."""
    passages: list[Passage] = []
    for kind, run in groupby(told, key=lambda each: _TOGETHER.get(type(each.news))):
        if kind:
            passages.append(tuple(kind(list(run), seats, say)))
            continue
        for each in run:
            if isinstance(each.news, Gestured) and passages:
                *before, words = passages[-1]
                direction = StyledText(say("lamp_room.direction", does=each.headline), FINE)
                passages[-1] = (*before, direction, words)
            elif each.line or not isinstance(each.news, Dawned):
                passages.append(_passage(each, say))
    return passages


def about_person(view: MinCityView, number: int, say: Wording, at_length: bool) -> Passage:
    """Who somebody is, and what the ledger holds about them. A short sheet cannot show all of
    that at once, so it names their friend or enemy at the top, and their manner last."""
    seat = view.seats[number]
    lines = [StyledText(say("terms.comma").join(filter(None, (seat.name, seat.job))), HEAD)]
    if seat.manner and at_length:
        lines.append(StyledText(seat.about, VOICE))
    for tie, other in (("bond", seat.bond), ("feud", seat.feud)):
        if other is not None and not at_length:
            lines.append(StyledText(say(f"lamp_room.{tie}", name=view.seats[other].name), FINE))
    nature = []
    if seat.person is None:
        nature.append(StyledText(say(f"mincity.role.{seat.role}.power"), FINE))
    elif seat.state == "free":
        nature.append(StyledText(say(f"mincity.manner.{seat.manner}"), FINE))
    record = [*_listed(seat.remarks)]
    is_nature_first = at_length or seat.person is None
    return (*lines, *nature, *record) if is_nature_first else (*lines, *record, *nature)


def tells_the_power(view: MinCityView, looking_at: int) -> bool:
    """Whether the sheet says what the player's role does: at their own seat, and all night."""
    is_up = view.phase == "night" and view.seats[view.you].state == "free" and not view.over
    return is_up or looking_at == view.you


def leanings_in_a_line(view: MinCityView, say: Wording) -> Passage:
    """For the top of a short sheet, where a list further down would be out of sight."""
    counts = say("terms.comma").join(leanings(view.seats, say))
    return (StyledText(counts and say("lamp_room.leaning.in_a_line", counts=counts), NEWS),)


def so_far(
    told: Sequence[Told], view: MinCityView, looking_at: int, say: Wording, at_length: bool
) -> list[Passage]:
    """The count against each suspect, the round's headlines, and at night what the role does."""
    headlines = [
        each.headline
        for each in reversed(told)
        if each.round == view.round and not isinstance(each.news, _UNLISTED)
    ]
    lists = {"leaning.title": leanings(view.seats, say) if at_length else [], "so_far": headlines}
    passages = [
        (StyledText(say(f"lamp_room.{title}")), *_listed(items))
        for title, items in lists.items()
        if items
    ]
    if tells_the_power(view, looking_at) and looking_at != view.you:
        role, power = (say(f"mincity.role.{view.role}.{part}") for part in ("the", "power"))
        passages.append((StyledText(say("lamp_room.status", role=role, power=power)),))
    return passages


def introduction(view: MinCityView, say: Wording, figures: dict[str, int]) -> list[IntroPage]:
    table = StyledText(say("lamp_room.intro.table"), NEWS), StyledText(roles_in_play(view, say))
    card = role_card(view, say, figures)
    role: list[Passage] = [
        (StyledText(card.title, NEWS), StyledText(card.power)),
        (StyledText(card.goal),),
        (StyledText(card.mates, HEAD),),
        (StyledText(card.contract),),
    ]
    return [
        IntroPage([(StyledText(say("terms.quoted", text=view.opening), VOICE),)], is_agatas=True),
        IntroPage([table, (StyledText(say("lamp_room.intro.how")),)]),
        IntroPage(role, is_role_card=True),
    ]


def ending(entry: Entry) -> list[Passage]:
    """Agata's last words come after the result, which a small sheet must show first."""
    blocks = [block for block in entry.blocks if isinstance(block, Paragraph)]
    first, *rest = (
        (
            StyledText(block.lead, HEAD),
            StyledText(block.text, VOICE if block.tone == "quote" else None),
        )
        for block in sorted(blocks, key=lambda block: block.tone == "quote")
    )
    return [(StyledText(entry.title.upper(), NEWS), *first), *rest]


def _passage(told: Told, say: Wording) -> Passage:
    if told.speaker is None:
        turned = StyledText(say("lamp_room.turned") if is_turned(told) else "", WON)
        return turned, StyledText(told.headline, NEWS), StyledText(told.line)
    words = say("terms.quoted", text=told.line) if told.line else ""
    is_won = isinstance(told.news, Reacted) and told.news.moved
    spoken = StyledText(told.headline, WON if is_won else HEAD), StyledText(words, VOICE)
    return (*spoken, StyledText(told.aside, NEWS)) if told.aside else spoken


def _tally(votes: list[Told], seats: Sequence[SeatView], say: Wording) -> Iterator[StyledText]:
    yield from (StyledText(line, NEWS) for line in broken_pledges(votes))
    if won := [seats[seat].name for seat in swayed(votes)]:
        names = say.edition.words.series(won)
        yield StyledText(say("lamp_room.swayed", count=len(won), names=names), WON)
    for target, heading, voters in tally(votes, seats, say):
        yield StyledText(heading, HEAD if target is None else NEWS)
        yield from _listed(voters)


def _hands(answers: list[Told], seats: Sequence[SeatView], say: Wording) -> Iterator[StyledText]:
    """One voice is heard for those who join a rally, and one for those who do not."""
    up, down = hands_up(answers), hands_down(answers, seats, say)
    names = say.edition.words.series([seats[seat].name for seat in up])
    yield StyledText(say("lamp_room.hands.up", count=len(up), names=names), WON if up else NEWS)
    yield from _one_voice(answers, Pledged, seats, say)
    if down:
        yield StyledText(say("lamp_room.hands.down"), HEAD)
        yield from _listed(down)
    yield from _one_voice(answers, Declined, seats, say)
    if up:
        yield StyledText(say("lamp_room.hands.lapse"), FINE)


def _one_voice(
    answers: list[Told], kind: type[Pledged | Declined], seats: Sequence[SeatView], say: Wording
) -> Iterator[StyledText]:
    """A refusal is best heard from the person whom the rally is against."""
    voices = [(told.news, told.line) for told in answers if isinstance(told.news, kind)]
    for answer, line in sorted(voices, key=lambda voice: voice[0].seat != voice[0].target)[:1]:
        name = seats[answer.seat].name
        yield StyledText(say("lamp_room.hands.voice", name=name, line=line), VOICE)


_TOGETHER = {Voted: _tally, Pledged: _hands, Declined: _hands}


def _listed(items: Iterable[str]) -> Iterator[StyledText]:
    return (StyledText(item, is_item=True) for item in items)
