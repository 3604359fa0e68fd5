import pytest

from minterm.rules.audit.aftermath import Aftermath
from minterm.rules.cards import find_id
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
    Toll,
    Unfound,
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


def leave(rig, passage):
    """Bring Bob to one of his three fates."""
    if passage == "jailed":
        rig.jail("bob")
    elif passage == "released":
        rig.do("release", slot=rig.take("bob"))


@pytest.mark.parametrize(
    ("passage", "natural", "cause"),
    [
        ("jailed", True, "direct"),
        ("released", False, "direct"),
        ("released", True, "independent"),
        ("unmet", False, "independent"),
    ],
)
def test_a_death_that_was_coming_is_the_officers_if_it_was_changed(passage, natural, cause):
    rig = Rig(bob=fates(fatal=DYING, dying=True, natural=natural))
    leave(rig, passage)
    assert Aftermath(rig.desk).death("bob").blame.cause == cause


@pytest.mark.parametrize("passage", ["released", "unmet"])
@pytest.mark.parametrize(
    ("fatal", "version", "expected"),
    [
        (DYING, {}, ("indirect", [("handed_over", "ann")])),
        ((), {"fatal": True}, ("indirect", [("handed_over", "ann")])),
        (DYING, {"natural": True}, ("independent", [])),
        (DYING, {"fatal": False}, None),
    ],
)
def test_a_version_decides_whether_there_is_a_death_and_whose_it_is(
    passage, fatal, version, expected
):
    instead = Instead((Passage.RELEASED, Passage.UNMET), "ann", "alone", **version)
    rig = Rig(bob=fates(fatal=fatal, instead=(instead,)))
    leave(rig, passage)
    rig.jail("ann")
    death = Aftermath(rig.desk).death("bob")
    assert (death and (death.blame.cause, decisions(rig, death.blame))) == expected


@pytest.mark.parametrize(
    ("searched", "filed", "jailed", "text"),
    [
        (False, False, True, "no case"),
        (True, False, True, "no case"),
        (True, True, True, "jailed"),
        (False, False, False, "not searched"),
        (True, False, False, "released"),
    ],
)
def test_a_fate_rests_on_the_find_only_if_it_played_a_part(searched, filed, jailed, text):
    rig = Rig(ann=fates(unfound=Unfound("no case", "not searched")))
    if searched:
        rig.act("search", 1, 3)
    if filed:
        rig.do("attach", source=rig.slot_of(find_id("ann")), slot=0)
    if jailed:
        rig.jail("ann")
    assert Aftermath(rig.desk).fate("ann").text == text


def test_deaths_of_people_without_a_card_follow_the_passage_that_tells_them():
    home = Household("home", True, "without", toll=Toll(7, "patients"))
    version = Instead((Passage.UNMET,), "ann", "alone", toll=Toll(3, "mothers"))
    outcome = GroupOutcome("some", at_least=1, toll=Toll(2, "passengers"))
    rig = Rig(
        {"line": Group("Line", "work", "untouched", (outcome,))},
        ann={"household": home, "cell": "line"},
        bob=fates(instead=(version,)),
    )
    assert not list(Aftermath(rig.desk).tolls())
    rig.jail("ann")
    tolls = {toll.line: decisions(rig, blame) for toll, blame in Aftermath(rig.desk).tolls()}
    assert tolls == {
        line: [("handed_over", "ann")] for line in ("patients", "mothers", "passengers")
    }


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
