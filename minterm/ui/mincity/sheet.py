"""The lines on the sheet beside the table: the talk, a tally, a person's record, a role."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from minterm.gameplay.document import Entry, Paragraph
from minterm.gameplay.mincity.views import MinCityView, SeatView, Told
from minterm.ui.drawing.lines import BLANK, BODY, FINE, HEAD, NEWS, VOICE, Line, set_lines
from minterm.ui.shared.mincity.briefing import role_card, roles_in_play
from minterm.ui.shared.mincity.tally import tally
from minterm.ui.shared.wording import Wording


def transcript(told: Sequence[Told], seats: Sequence[SeatView], say: Wording) -> Iterator[Line]:
    for is_vote, run in groupby(told, key=lambda each: each.news.type == "voted"):
        if is_vote:
            yield from _tally(list(run), seats, say)
            continue
        for each in run:
            if each.news.type != "dawned" or each.line:
                yield from _passage(each, say)


def _passage(told: Told, say: Wording) -> Iterator[Line]:
    if told.speaker is not None:
        yield told.headline, HEAD
        if told.line or told.reason:
            yield say("terms.quoted", text=told.line) if told.line else told.reason, VOICE
    else:
        yield told.headline, NEWS
        yield from [(told.line, BODY)] * bool(told.line)
    yield BLANK


def _tally(votes: list[Told], seats: Sequence[SeatView], say: Wording) -> Iterator[Line]:
    for target, heading, voters in tally(votes, seats, say):
        yield heading, HEAD if target is None else NEWS
        yield from ((f"· {some}", BODY) for some in voters)
    yield BLANK


def record_of(seat: SeatView, say: Wording, at_length: bool) -> Iterator[Line]:
    """Who somebody is, and what the ledger holds about them."""
    yield say("terms.comma").join(filter(None, (seat.name, seat.job))), HEAD
    if seat.manner and at_length:
        yield seat.about, VOICE
    if seat.manner and seat.state == "free" and (at_length or len(seat.remarks) < 3):
        yield say(f"mincity.manner.{seat.manner}"), FINE
    yield from ((f"· {remark}", BODY) for remark in seat.remarks)


def your_role(view: MinCityView, say: Wording, figures: dict[str, int]) -> list[Line]:
    card = role_card(view, say, figures)
    lines = [(card.title, NEWS), (card.power, BODY)]
    for text, pen in ((card.goal, BODY), (card.mates, HEAD), (card.contract, BODY)):
        lines += [BLANK, (text, pen)] * bool(text)
    return lines


def introduction(view: MinCityView, say: Wording, figures: dict[str, int]) -> list[list[Line]]:
    """A sheet at a time."""
    table = say("lamp_room.intro.table"), NEWS
    return [
        [(say("mincity.agata"), HEAD), (say("terms.quoted", text=view.opening), VOICE)],
        [table, (roles_in_play(view, say), BODY), BLANK, (say("lamp_room.intro.how"), BODY)],
        your_role(view, say, figures),
    ]


def ending(entry: Entry, width: int, height: int) -> list[Line]:
    """Agata's last words are left for the record if there is no room for them."""
    lines = [(entry.title.upper(), NEWS)]
    for block in entry.blocks:
        assert isinstance(block, Paragraph)
        pen = VOICE if block.tone == "quote" else BODY
        lines += [*[(block.lead, HEAD)] * bool(block.lead), (block.text, pen), BLANK]
    if len(set_lines(lines[:-1], width)) > height:
        quote = [pen for _, pen in lines].index(VOICE)
        del lines[quote : quote + 2]
    return lines[:-1]
