import pytest

from minterm.rules.audit.career import fate_for, review_career
from minterm.rules.audit.deaths import fatal_acts
from minterm.rules.officer_and_city import Case
from minterm.rules.people import Health, Standing
from tests.rig import MISS, Rig


def points(rig, name):
    return sum(
        term.points
        for term in review_career(rig.desk, fatal_acts(rig.desk)).reports[0].terms
        if term.name == name
    )


def test_the_sum_line_by_line():
    rig = Rig()
    values = [(9, 2), (7, 1), (5, 1), (4, 1), (3, 1), (2, 1)]
    rig.officer.cases = [Case(f"x{n}", [], False, kpi, v) for n, (v, kpi) in enumerate(values)]
    rig.officer.multiplier_tenths, rig.officer.reputation, rig.officer.suspicion = 12, 5, 3
    rig.assign("a-network")
    career = review_career(rig.desk)
    # Six best: 9, 9, 7, 5, 4, 3 = 37, and 37 × 1.2 = 44.4, rounded down.
    assert [term.points for term in career.reports[0].terms] == [
        9,
        9,
        7,
        5,
        4,
        3,
        0,
        7,
        5,
        -4,
        -6,
        0,
        -4,
    ]
    assert (career.score, career.fate) == (35, "promoted")


def test_refusing_the_plan():
    assert review_career(Rig().desk).score == 2 - 6 * 5 - 4


def test_a_confession_adds_one_to_what_is_secured():
    rig = Rig()
    rig.forge(value=2)
    rig.jail("ann")
    assert points(rig, "case") == 3


def test_two_links_lift_the_penalty():
    rig = Rig()
    rig.act("link", 1, 4)
    assert points(rig, "links") == -4
    rig.act("link", 1, 4, slot=1)
    assert points(rig, "links") == 0


@pytest.mark.parametrize(("health", "fatal"), [("frail", 3), ("ailing", 7), ("sound", 12)])
@pytest.mark.parametrize("spared", [1, 0])
def test_pressure_kills_at_its_limit_counting_the_successful_attempt(health, fatal, spared):
    rig = Rig(ann={"health": Health(health)})
    for _ in range(fatal - 1 - spared):
        rig.act("confess", *MISS)
    rig.jail("ann")
    assert points(rig, "death_in_custody") == (0 if spared else -6)
    assert rig.officer.kpi == 1


@pytest.mark.parametrize(
    ("standing", "jailed", "lost"), [("high", True, -6), ("high", False, 0), ("middle", True, 0)]
)
def test_an_upheld_protest_is_public_only_from_a_prisoner_of_high_standing(standing, jailed, lost):
    rig = Rig(ann={"standing": Standing(standing)})
    rig.load(6, 6)
    rig.do("attach", source=rig.lay_general(), slot=0)
    if jailed:
        rig.jail("ann")
    assert points(rig, "public_protest") == lost


@pytest.mark.parametrize(
    ("score", "suspicion", "fate"),
    [
        (-15, 0, "detained"),
        (-14, 0, "dismissed"),
        (4, 0, "dismissed"),
        (5, 0, "retained"),
        (24, 0, "retained"),
        (25, 0, "promoted"),
        (49, 0, "promoted"),
        (50, 9, "trusted"),
        (50, 10, "detained"),
    ],
)
def test_the_five_fates(edition, score, suspicion, fate):
    assert fate_for(score, suspicion, edition.scenario.tuning.career) == fate


def test_the_forecast_does_not_betray_a_death():
    rig = Rig(ann={"health": Health.FRAIL})
    for dice in (MISS, MISS, (3, 4)):
        rig.act("confess", *dice)
    assert rig.game.forecast().score == review_career(rig.desk, fatal_acts(rig.desk)).score + 6
