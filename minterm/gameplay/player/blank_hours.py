"""The archive's page of blank hours, which right answers fill in from game to game."""

from collections.abc import Sequence
from functools import cache

from minterm.gameplay.document import Entry, Figures, Paragraph
from minterm.gameplay.edition import Edition
from minterm.gameplay.player.record import Record
from minterm.rules.chance import MAX_SEED
from minterm.rules.mystery.folder import deal_folder
from minterm.rules.mystery.leads import reached_from

SEEDS_TRIED = 60
# How many leads away an answer may lie. A longer trail is offered only if no shorter one will do.
TRAILS = (2, 4, 8)


def still_dark(edition: Edition, records: Sequence[Record]) -> list[str]:
    """The questions that no finished game has answered rightly."""
    answered = {question for record in records for question in record.answers}
    return [question for question in edition.scenario.questions if question not in answered]


def hours_entry(edition: Edition, records: Sequence[Record]) -> Entry:
    words, questions = edition.words, edition.scenario.questions
    dark = still_dark(edition, records)
    rows = tuple(
        (questions[id].when, words("player.hours.blank") if id in dark else questions[id].entry)
        for id in sorted(questions, key=lambda id: questions[id].order)
    )
    state = "full" if not dark else "empty" if len(dark) == len(rows) else "begun"
    opening = Paragraph(words(f"player.hours.{state}", count=len(dark)), tone="aside")
    return Entry(words("player.hours.title"), (opening, Figures((), rows)) if rows else (opening,))


def seed_into_the_dark(edition: Edition, records: Sequence[Record], after: int) -> int | None:
    """Of the seeds that follow `after`, that whose folder leads to the most of what is dark."""
    scenario = edition.scenario
    dark = [set(scenario.questions[id].answers) for id in still_dark(edition, records)]
    reached = cache(lambda exhibit, steps: reached_from(scenario, exhibit, steps))

    def lit_by(seed: int, steps: int) -> int:
        people = set[str]().union(*(reached(each, steps) for each in deal_folder(scenario, seed)))
        return sum(not answers.isdisjoint(people) for answers in dark)

    seeds = [(after + step) % (MAX_SEED + 1) for step in range(1, SEEDS_TRIED + 1)]
    for steps in TRAILS if dark else ():
        lit = {seed: lit_by(seed, steps) for seed in seeds}
        if lit[best := max(lit, key=lit.__getitem__)]:
            return best
    return None
