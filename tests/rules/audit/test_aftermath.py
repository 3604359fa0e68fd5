import pytest

from minterm.rules.audit.aftermath import Aftermath
from minterm.rules.people import (
    Children,
    Fates,
    Group,
    GroupOutcome,
    Guardian,
    Health,
    Household,
    Instead,
    Passage,
)
from tests.rig import MISS, Rig

GUARDIANS = (Guardian("to bob", id="bob"), Guardian("to cat", id="cat"))
MOTHER = {"household": Household("home", True, "without", Children(("Ida",), GUARDIANS, "home 2"))}
DYING = (Passage.JAILED, Passage.RELEASED, Passage.UNMET)


def fates(**changes):
    return {"fates": Fates("jailed", "released", "unmet", "died", **changes)}


def kill(rig, citizen):
    slot = rig.slot_of(citizen) if citizen in rig.met else rig.take(citizen)
    for _ in range(3):
        rig.act("confess", *MISS, slot=slot)
    rig.do("release", slot=slot)


def decisions(rig, blame):
    return [(rig.state.history[n].type, rig.state.history[n].citizen) for n in blame.decisions]


@pytest.mark.parametrize(
    ("jailed", "guardian"),
    [
        (["ann"], "bob"),
        (["ann", "cat"], "bob"),
        (["ann", "bob"], "cat"),
        (["ann", "bob", "cat"], None),
    ],
)
def test_children_go_to_the_first_guardian_left(jailed, guardian):
    rig = Rig(ann=MOTHER)
    for citizen in jailed:
        rig.jail(citizen)
    placement = Aftermath(rig.desk).placement("ann")
    assert (placement.guardian and placement.guardian.id) == guardian
    assert placement.blame.cause == "indirect"
    assert decisions(rig, placement.blame) == [
        ("handed_over", c) for c in ("ann", *placement.passed_over)
    ]


def test_nobody_dead_takes_in_a_child():
    rig = Rig(ann=MOTHER, bob={"health": Health.FRAIL})
    kill(rig, "bob")
    assert Aftermath(rig.desk).placement("ann") is None
    rig.jail("ann")
    assert Aftermath(rig.desk).placement("ann").guardian.id == "cat"


def test_a_death_after_release_is_direct_but_not_in_custody():
    rig = Rig(ann={"health": Health.FRAIL})
    kill(rig, "ann")
    death = Aftermath(rig.desk).death("ann")
    assert (death.blame.cause, death.in_custody) == ("direct", False)
    assert decisions(rig, death.blame) == [("pressed", "ann")]


@pytest.mark.parametrize(
    ("fatal", "cause"), [((Passage.JAILED,), "direct"), (DYING, "independent")]
)
def test_the_officer_is_not_blamed_for_a_death_that_was_coming(fatal, cause):
    rig = Rig(ann=fates(fatal=fatal))
    rig.jail("ann")
    assert Aftermath(rig.desk).death("ann").blame.cause == cause


def test_one_arrest_changes_the_fate_of_someone_never_met():
    rig = Rig(bob=fates(instead=(Instead((Passage.UNMET,), "ann", "alone"),)))
    assert Aftermath(rig.desk).fate("bob").blame.cause == "independent"
    rig.jail("ann")
    fate = Aftermath(rig.desk).fate("bob")
    assert (fate.instead.text, fate.blame.cause) == ("alone", "indirect")
    assert decisions(rig, fate.blame) == [("handed_over", "ann")]


@pytest.mark.parametrize(
    ("jailed", "text"),
    [([], None), (["x0"], None), (["ann"], "no ann"), (["bob"], "some"), (["ann", "bob"], "some")],
)
def test_what_becomes_of_a_cell_depends_on_who_was_taken(jailed, text):
    outcomes = (
        GroupOutcome("no ann", taken=("ann",), free=("bob",)),
        GroupOutcome("some", at_least=1),
    )
    member = {"cell": "line"}
    rig = Rig({"line": Group("Line", "work", "untouched", outcomes)}, ann=member, bob=member)
    for citizen in jailed:
        rig.jail(citizen)
    ending = Aftermath(rig.desk).group("line")
    assert (ending.outcome and ending.outcome.text) == text
    assert ending.blame.cause == ("indirect" if text else "independent")
