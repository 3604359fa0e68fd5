"""A game in figures: its score so far, and its summary for `minterm simulate`."""

from collections import Counter
from typing import NamedTuple

from minterm.rules.audit.career import review_career
from minterm.rules.audit.deaths import fatal_acts
from minterm.rules.audit.verdict import Fate, Verdict
from minterm.rules.conditions import Deed
from minterm.rules.desk.play import Desk
from minterm.rules.history import Rolled
from minterm.rules.people import Category

FATES = tuple(fate.value for fate in Fate)


class Summary(NamedTuple):
    seed: int
    commands: int
    kpi: int
    quota: int
    score: int
    fate: str
    rolls: int
    deaths: int
    falsified: int
    confessions: int
    suspicion: int
    jailed: dict[str, int]
    people: int
    versions: int
    members_on_true_paper: int


class Forecast(NamedTuple):
    """How the report would be marked now, going by what the officer knows."""

    score: int
    fate: str


def forecast(desk: Desk) -> Forecast:
    on_paper = review_career(desk)
    return Forecast(on_paper.score, on_paper.fate.value)


def summarise(desk: Desk, verdict: Verdict) -> Summary:
    cases = desk.officer.cases
    jailed = Counter(desk.scenario.cast[case.citizen].category for case in cases)
    return Summary(
        seed=desk.chance.seed,
        commands=desk.state.commands,
        kpi=desk.officer.kpi,
        quota=desk.table.quota,
        score=verdict.score,
        fate=verdict.fate.value,
        rolls=sum(isinstance(event, Rolled) for event in desk.state.history),
        deaths=len(fatal_acts(desk)),
        falsified=sum(case.falsified for case in cases),
        confessions=sum(case.confessed for case in cases),
        suspicion=desk.officer.suspicion,
        jailed={category.value: jailed[category] for category in Category},
        people=len(desk.city.met),
        versions=len(desk.state.notebook.versions),
        members_on_true_paper=sum(
            bool(desk.scenario.cast[case.citizen].cell) and not (case.falsified or case.confessed)
            for case in cases
        ),
    )


def deeds_in(game: Summary) -> tuple[Deed, ...]:
    """What the game has done towards opening a kit."""
    done = {
        Deed.CLEAN: game.kpi >= game.quota and not (game.falsified or game.confessions),
        Deed.REFUSED: not game.kpi,
        Deed.DISMISSED: game.fate == Fate.DISMISSED,
        Deed.PROMOTED: game.fate in (Fate.PROMOTED, Fate.TRUSTED),
        Deed.FELL: game.fate == Fate.DETAINED and game.kpi,
    }
    return tuple(deed for deed, is_done in done.items() if is_done)
