"""The ledger as pages: every claim, every vote and everything that was said."""

from collections.abc import Sequence
from itertools import groupby

from minterm.gameplay.document import Block, Entry, Figures, Page, Paragraph
from minterm.gameplay.mincity.names import Names
from minterm.gameplay.mincity.views import MinCityView, SeatView, Told

VOTES_ACROSS = 6


def ledger_pages(view: MinCityView, told: Sequence[Told], names: Names) -> tuple[Page, ...]:
    say = names.say
    rounds = [
        Entry(say("ledger.round", round=round), tuple(Paragraph(t.news.text) for t in said))
        for round, said in groupby(told, key=lambda each: each.round)
    ]
    return (
        Page("claims", say("ledger.claims"), (Entry(say("ledger.claims"), _claims(view, names)),)),
        Page("votes", say("ledger.votes"), (Entry(say("ledger.votes"), _votes(view, names)),)),
        Page("talk", say("ledger.talk"), tuple(reversed(rounds))),
    )


def _claims(view: MinCityView, names: Names) -> tuple[Block, ...]:
    rows = tuple(
        (
            seat.name,
            _standing(seat, names),
            "\n".join(names.finding(r.target, r.finding) for r in view.reports if r.seat == number),
            str(seat.coins),
        )
        for number, seat in enumerate(view.seats)
    )
    head = tuple(names.say(f"ledger.{column}") for column in ("who", "is", "reports", "coins"))
    return (Figures(head, rows),)


def _standing(seat: SeatView, names: Names) -> str:
    say, is_out = names.say, seat.state != "free"
    if is_out and seat.role:
        role = say(f"role.{seat.role}.name")
    else:
        role = say("ledger.says", role=say(f"role.{seat.claim}.name")) if seat.claim else ""
    lot = say(f"lot.{seat.state}") if is_out else ""
    return say("ledger.was", role=role, lot=lot) if role and lot else role or lot


def _votes(view: MinCityView, names: Names) -> tuple[Block, ...]:
    say = names.say
    polls = [
        (say("ledger.round_short", round=round, kind=say(f"phase.{kind}")), list(votes))
        for (round, kind), votes in groupby(view.votes, key=lambda vote: vote[:2])
    ]
    tables: list[Block] = []
    for end in range(len(polls), 0, -VOTES_ACROSS):
        shown = polls[max(0, end - VOTES_ACROSS) : end]
        columns = [
            {vote.voter: names(vote.target) or say("ledger.no_vote") for vote in votes}
            for _, votes in shown
        ]
        rows = [(names(seat), *(cast.get(seat, "") for cast in columns)) for seat in columns[0]]
        tables.append(Figures((say("ledger.who"), *(title for title, _ in shown)), tuple(rows)))
    return *tables, Paragraph(say("ledger.votes_key" if polls else "ledger.no_votes"), tone="aside")
