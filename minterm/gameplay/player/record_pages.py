"""The records of finished games, in words."""

from collections import Counter
from typing import NamedTuple

from minterm.gameplay.document import Block, Entry, Figures, Page, Paragraph
from minterm.gameplay.edition import Edition
from minterm.gameplay.figures import score_text
from minterm.gameplay.modes import record_words
from minterm.gameplay.player.record import Record
from minterm.rules.officer_and_city import Whereabouts
from minterm.rules.state import Mode


class Row(NamedTuple):
    date: str
    game: str
    seed: str
    outcome: str
    score: str


def row_of(edition: Edition, record: Record) -> Row:
    worded = record_words(record.mode)
    title, outcome = worded.title(edition, record), worded.outcome(edition, record)
    score = "" if record.score is None else score_text(record.score)
    return Row(record.finished[:10], title, str(record.seed), outcome, score)


def records_page(edition: Edition, records: list[Record]) -> Page:
    words = edition.words
    entries = [Entry(words("player.records.all"), _totals(edition, records))]
    for mode in Mode:
        if rows := [row_of(edition, record) for record in records[::-1] if record.mode is mode]:
            blocks = (
                Paragraph(
                    words("player.records.game", **row._asdict()),
                    words(f"player.records.{'scored' if row.score else 'ended'}", **row._asdict()),
                )
                for row in rows
            )
            entries.append(Entry(words(f"menu.{mode}.title"), tuple(blocks)))
    return Page("records", words("player.records.title"), tuple(entries))


def _totals(edition: Edition, records: list[Record]) -> tuple[Block, ...]:
    words = edition.words
    if not records:
        return (Paragraph(words("player.records.empty")),)
    played = Counter(record.mode for record in records)
    best = {
        mode: max(
            (r.score for r in records if r.mode is mode and r.score is not None), default=None
        )
        for mode in played
    }
    games = tuple(
        (words(f"menu.{mode}.title"), str(played[mode]), "" if top is None else score_text(top))
        for mode, top in best.items()
    )
    people = [dealing for record in records for dealing in record.people.values()]
    counts = {
        "jailed": sum(each.whereabouts is Whereabouts.JAILED for each in people),
        "released": sum(each.whereabouts is not Whereabouts.JAILED for each in people),
        "warned": sum(each.whereabouts is Whereabouts.WARNED for each in people),
        "taken_later": sum(each.april == "taken_later" for each in people),
        "forged": sum(each.forged for each in people),
        "died": sum(each.died for each in people),
    }
    done = tuple((words(f"player.records.done.{name}"), str(n)) for name, n in counts.items())
    return Figures(tuple(words.entry("player.records.head")), games), Figures((), done)
