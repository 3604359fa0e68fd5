"""Each moment, fact and effect of a trigger, and when triggers fire."""

from collections import Counter

import pytest

from minterm.rules.cards import Article
from minterm.rules.people import Health
from minterm.rules.quarter.triggers.effects import EFFECTS
from minterm.rules.quarter.triggers.facts import FACTS
from minterm.rules.quarter.triggers.moments import SCOPES
from minterm.rules.quarter.triggers.written import Family, Moment, Scope
from minterm.storage.checks.triggers import trigger_findings
from minterm.storage.content import shipped_edition
from minterm.storage.saves.soundness import unsound
from tests.case_rig import CaseRig, charge, keepsake, on, opponent
from tests.rig import MISS
from tests.staging import staged

SCRIPT = shipped_edition().scenario.quarter()
ROWS = SCRIPT.keepsakes | SCRIPT.opponents


def fired_by(trigger, *scene):
    return staged(trigger.when, scene, trigger.then, held=keepsake(trigger))


# What else happens on the way to each moment, beside the case opening and Ann sitting down.
ON_THE_WAY = {
    "version_formed": "seated",
    "burned": "seated version_formed",
    "confronted": "seated version_formed",
    "linked": "seated",
    "attached": "found",
    "protest_upheld": "attached",
    "protest_failed": "attached",
    "secured": "found attached",
    "handed_over": "found attached secured",
    "forgery_noticed": "attached protest_failed found attached secured handed_over",
    "case_closed": "found attached secured handed_over",
    "died": "pressed pressed pressed handed_over case_closed",
}


@pytest.mark.parametrize("moment", Moment)
def test_a_moment_comes_once_for_its_deed_and_for_no_other(moment):
    rig = staged(moment, held=keepsake(*(on(each) for each in Moment)))
    firings = [([*Moment][e.trigger], e.citizen) for e in rig.events("keepsake_fired")]
    start = {"camp": "", "shop": "", "case_opened": "", "seated": "case_opened"}
    before = f"{start.get(moment, 'case_opened seated')} {ON_THE_WAY.get(moment, '')}".split()
    assert Counter(when for when, _ in firings) == Counter([*before, moment])
    assert (moment, "ann" if SCOPES[moment] >= Scope.PERSON else None) in firings


# A scene in which the fact does not hold, if the plain one will not do.
CONTRARY = {
    "own": ["planted"],
    "true_file": ["false_file"],
    "agitation": ["sabotage"],
    "holds_a_clue": ["solved"],
    "indictment_met": ["not indictment_met"],
}
AT = {Scope.OFFICER: "camp", Scope.CASE: "case_closed", Scope.PAPER: "secured"}


@pytest.mark.parametrize("fact", FACTS)
def test_a_fact_holds_when_it_should_and_only_then(fact):
    when = "released" if fact == "was_searched" else AT.get(FACTS[fact].scope, "handed_over")
    either = keepsake(on(when, fact), on(when, f"not {fact}"))
    for scene, trigger in (([fact], 0), (CONTRARY.get(fact, []), 1)):
        assert staged(when, scene, held=either).fired()[-1] == trigger


@pytest.mark.parametrize(("fact", "edge"), [("poor", 3), ("rich", 7)])
def test_one_card_short_of_a_fact_is_not_enough(fact, edge):
    rig = CaseRig(on("camp", fact))
    rig.officer.reputation = edge
    assert rig.enter("camp").fired() == []


def first_file(rig):
    return [(piece.provenance, piece.secured) for piece in rig.table.slots[0].file]


def on_the_table(rig):
    return [slot.citizen or slot.material for slot in rig.table.slots if not slot.free]


def articles_laid_out(rig):
    return [rig.journey.scenario.material(paper).article for paper in on_the_table(rig)]


def alibi(rig):
    return rig.game.view.case.slots[0].citizen.alibi


DONE = [
    (on("case_opened", draw=1), [], articles_laid_out, [Article.ESPIONAGE]),
    (on("seated", fear=2), [], lambda rig: rig.met["ann"].fear, 2),
    (on("seated", resistance=2), [], lambda rig: rig.met["ann"].resistance, 2),
    (on("seated", resistance=-2), ["hard"], lambda rig: rig.met["ann"].resistance, 1),
    (on("seated", resistance=-6), ["hard"], lambda rig: rig.met["ann"].resistance, 0),
    (on("seated", alibi=1), [], alibi, 2),
    (on("seated", alibi=6), [], alibi, 3),
    (on("seated", alibi=-1), [], alibi, 1),
    (on("seated", pressure=1), [], lambda rig: rig.met["ann"].pressure, 1),
    (on("seated", search=1), [], on_the_table, ["ann", "find:ann"]),
    (on("seated", link=1), [], on_the_table, ["ann", "bob"]),
    (on("found", file=1), [], first_file, [("own", False)]),
    (on("attached", secure=1), [], first_file, [("own", True)]),
    (on("secured", unpick=1), [], first_file, [("own", False)]),
    (on("secured", reword=1), [], lambda rig: rig.campaign.summons.reworded, ["find:ann"]),
    (on("attached", tie=1), ["planted"], lambda rig: rig.campaign.summons.ties, [("ann", "y9")]),
    (on("handed_over", value=2), [], lambda rig: rig.officer.cases[0].value, 5),
    (on("handed_over", value=-6), [], lambda rig: rig.officer.cases[0].value, 0),
    (on("found", confess=1), [], lambda rig: rig.officer.cases[0].confessed, True),
    (on("found", release=1), [], lambda rig: rig.met["ann"].whereabouts, "released"),
    (on("seated", memory=2), [], lambda rig: rig.campaign.memory, {"hill": 2}),
    (on("seated", memory=-2), ["remembered"], lambda rig: rig.campaign.memory, {"hill": 0}),
    (on("camp", result_card=2), [], lambda rig: len(rig.officer.result_cards), 2),
    (on("camp", result_card=6), [], lambda rig: len(rig.officer.result_cards), 4),
    (on("camp", tip=2), [], lambda rig: rig.campaign.tips, 2),
    (on("camp", merit=2), [], lambda rig: rig.officer.multiplier_tenths, 12),
    (on("camp", reputation=2), [], lambda rig: rig.standing, (2, 0)),
    (on("camp", reputation=-5), [], lambda rig: rig.standing, (-5, 0)),
    (on("camp", reputation=-6), [], lambda rig: rig.standing, (-5, 1)),
    (on("camp", floor=3), [], lambda rig: (rig.campaign.suspicion_floor, *rig.standing), (3, 0, 1)),
    (on("camp", floor=-2), ["on_record"], lambda rig: rig.campaign.suspicion_floor, 0),
    (on("camp", suspicion=2), [], lambda rig: rig.standing, (0, 2)),
    (on("camp", suspicion=-2), ["on_record"], lambda rig: rig.standing, (0, -1)),
    (on("camp", suspicion=-2, floor=-1), ["on_record"], lambda rig: rig.standing, (0, -2)),
]


@pytest.mark.parametrize(("trigger", "scene", "look", "seen"), DONE)
def test_an_effect(trigger, scene, look, seen):
    assert look(fired_by(trigger, *scene)) == seen


def test_every_effect_is_tested():
    assert {name for trigger, *_ in DONE for name in trigger.then} == set(EFFECTS)


def test_value_given_or_taken_on_the_table_goes_upstairs_with_the_file():
    rig = CaseRig(on("seated", value=2), on("secured", value=-1)).enter()
    assert rig.send("ann")["handed_over"].value == 4


def test_no_price_is_paid_for_what_cannot_be_done():
    rig = fired_by(on("found", search=1, reputation=-2))
    assert (rig.fired(), rig.standing) == ([], (0, 0))


@pytest.mark.parametrize(
    ("then", "fires"),
    [
        ({"alibi": -1}, False),
        ({"resistance": -1, "memory": -1, "floor": -1, "value": -1}, False),
        ({"alibi": -1, "fear": 1}, True),
    ],
)
def test_a_trigger_that_would_move_no_number_does_not_fire(then, fires):
    rig = CaseRig(on("seated", **then)).enter()
    rig.take("ann")
    assert bool(rig.fired()) is fires


def test_a_tally_waits_until_there_is_something_to_change():
    rig, seen = CaseRig(on("camp", every=2, reputation=1)), []
    for reputation in (12, 12, 11):
        rig.officer.reputation = reputation
        rig.enter("camp").do("leave")
        seen.append((rig.game.view.keepsakes[0].tally, len(rig.fired())))
    assert seen == [(1, 0), (1, 0), (0, 1)]


def test_nobody_is_made_to_sign_past_the_quota():
    rig = CaseRig(on("seated", confess=1)).enter()
    rig.do("take_citizen", index=0), rig.do("take_citizen", index=0)
    assert (len(rig.officer.cases), rig.standing) == (1, (0, 0))


@pytest.mark.parametrize(("pressing", "jailed"), [(False, 1), (True, 2)])
def test_past_the_quota_only_the_officers_own_pressing_brings_a_signature(pressing, jailed):
    by_itself = () if pressing else (on("seated", pressure=1),)
    rig = CaseRig(on("pressed", confess=1), *by_itself).enter()
    for _ in range(2):
        rig.do("take_citizen", index=0)
        if pressing:
            rig.act("confess", *MISS, slot=0)
    assert len(rig.officer.cases) == jailed


def test_a_version_with_no_room_in_the_file_secures_nothing_else():
    rig = CaseRig(on("confronted", secure=1)).enter()
    for _ in range(3):
        rig.add_paper("ann", "agitation")
    rig.confront()
    assert (rig.fired(), first_file(rig)) == ([], [("general", False)] * 3)


def test_true_paper_secures_only_true_paper():
    rig = CaseRig(on("secured", secure=1)).enter()
    rig.add_paper("ann", "agitation"), rig.confront(), rig.secure("ann", "own")
    assert first_file(rig) == [("general", False), ("version", True), ("own", True)]


def test_a_trigger_answers_another_but_not_itself():
    rig = CaseRig(on("pressed", pressure=1), on("pressed", reputation=1)).enter()
    rig.act("confess", *MISS, slot=rig.take("ann"))
    assert (rig.met["ann"].pressure, rig.fired()) == (2, [0, 1, 1])


def test_two_that_feed_each_other_stop_at_their_times_and_start_again_at_the_next_stop():
    rig = CaseRig(on("pressed", pressure=1, times=2), on("pressed", pressure=1)).enter()
    for citizen, total in (("ann", {0: 2, 1: 3}), ("bob", {0: 4, 1: 6})):
        for _ in range(2):
            rig.act("confess", *MISS, slot=rig.seated(citizen))
        assert Counter(rig.fired()) == total
        rig.send(citizen), rig.close(), rig.do("leave"), rig.enter()


def test_a_tally_is_kept_from_stop_to_stop():
    rig, seen = CaseRig(on("camp", every=3, reputation=1)), []
    for _ in range(4):
        rig.enter("camp").do("leave")
        seen.append((rig.game.view.keepsakes[0].tally, rig.standing[0]))
    assert seen == [(1, 0), (2, 0), (0, 1), (1, 1)]


@pytest.mark.parametrize("moment", ["camp", "shop", "case_closed", "died", "warned", "burned"])
def test_a_save_is_sound_after_whatever_can_be_done_away_from_the_table(moment):
    gifts = [on(moment, **{name: 1}) for name, effect in EFFECTS.items() if not effect.at_table]
    takings = [on(moment, **{name: -1}) for name, effect in EFFECTS.items() if effect.signed]
    held = keepsake(*(each for each in gifts + takings if not any(trigger_findings(each))))
    rig = CaseRig(held=held, ann={"health": Health.FRAIL}).enter()
    rig.form()
    for _ in range(2):
        rig.act("confess", *MISS, slot=0)
    rig.act("confess", 3, 4, slot=0), rig.close()
    if moment in ("camp", "shop"):
        rig.do("leave"), rig.enter(moment)
    rig.do("warn", citizen="bob"), rig.load(1, 1), rig.do("burn", version="ann.out")
    assert len(rig.fired()) >= 9
    assert unsound(rig.state, rig.journey.scenario) == []


def test_the_opponent_answers_first_and_only_in_their_case():
    rig = CaseRig(on("seated", tip=1), on("warned"), against=opponent(on("seated"), on("warned")))
    rig.enter().send("ann"), rig.take("bob"), rig.close(), rig.do("warn", citizen="bob")
    firings = rig.events("keepsake_fired", "opponent_answered")
    assert [event.type[0] for event in firings] == [*"okokk"]
    assert rig.state.history[rig.events("tipped")[0].cause] is firings[1]


def test_those_sent_home_as_a_case_closes_are_not_the_officers_releases():
    rig = CaseRig(on("released", reputation=1)).enter()
    rig.take("ann"), rig.close()
    assert (rig.met["ann"].whereabouts, rig.fired()) == ("released", [])


@pytest.mark.parametrize("ending", [["step_back"], ["roll", "finalize"]])
def test_nothing_fires_in_the_middle_of_a_roll(ending):
    rig = CaseRig(on("version_formed", release=1)).enter()
    rig.take("ann"), rig.take("bob"), rig.do("search", slot=0), rig.form(), rig.load(*MISS)
    for verb in ending:
        assert (rig.fired(), rig.table.slots[0].citizen) == ([], "ann")
        rig.do(verb)
    assert (rig.fired(), rig.met["ann"].whereabouts) == ([0], "released")


def test_a_trigger_that_waited_for_a_roll_leaves_a_submitted_table_alone():
    rig = CaseRig(on("version_formed", confess=1), on("version_formed", reputation=1)).enter()
    rig.take("ann"), rig.take("bob"), rig.do("search", slot=0), rig.form(), rig.do("submit")
    assert (rig.fired(), rig.officer.cases, rig.standing) == ([1], [], (1, 0))


def test_the_notebook_adds_nothing_to_a_scene_that_is_over_and_does_not_tell_it_again():
    rig = CaseRig().enter()
    rig.take("ann"), rig.do("pin", detail="ann.bed"), rig.take("bob"), rig.do("submit")
    assert rig.refusal("pin", detail="bob.lane") == "wrong_place"
    assert rig.do("unpin") == {}
    rig.do("move_on"), rig.do("pin", detail="ann.bed"), rig.do("pin", detail="bob.lane")
    assert rig.state.notebook.formed("ann.out")


def test_a_paper_is_drawn_only_while_the_indictment_wants_one():
    rig = CaseRig(on("secured", draw=1), asks=charge("named", 2, "agitation", "espionage")).enter()
    rig.secure("ann", "own")
    assert rig.journey.scenario.material(rig.table.slots[1].material).article == "espionage"
    rig.secure("ann", "espionage")
    assert rig.fired() == [0]


@pytest.mark.parametrize("id", [id for id, row in ROWS.items() if row.triggers])
def test_every_shipped_trigger_can_fire_with_no_other_keepsake_held(id):
    row = ROWS[id]
    owner = {"held": row} if id in SCRIPT.keepsakes else {"against": row}
    for index, trigger in enumerate(row.triggers):
        assert index in staged(trigger.when, trigger.provided, trigger.then, **owner).fired()


def test_there_are_enough_keepsakes_and_opponents_and_few_only_change_the_odds():
    keepsakes = SCRIPT.keepsakes.values()
    only_odds = [each for each in keepsakes if not each.triggers]
    assert len(keepsakes) >= max(40, 4 * len(only_odds))
    assert min(sum(each.family is family for each in keepsakes) for family in Family) >= 8
    assert len({each.name for each in SCRIPT.opponents.values()}) >= 8


@pytest.mark.parametrize(
    ("reputation", "floor", "fires"), [(2, 2, True), (1, 2, False), (2, 3, False)]
)
def test_relief_is_not_bought_on_credit_or_when_there_is_none(reputation, floor, fires):
    rig = CaseRig(on("camp", reputation=-2, suspicion=-1))
    rig.officer.reputation, rig.officer.suspicion = reputation, 3
    rig.campaign.suspicion_floor = floor
    rig.enter("camp")
    after = (0, 2) if fires else (reputation, 3)
    assert (rig.officer.reputation, rig.officer.suspicion) == after


def test_somebody_freed_by_an_opponent_is_not_the_officers_release():
    foe = opponent(on("found", release=1))
    rig = CaseRig(on("released", reputation=1), against=foe).enter("elite")
    rig.search("ann")
    assert rig.met["ann"].whereabouts == "released"
    assert (rig.events("keepsake_fired"), rig.officer.releases) == ([], 0)


def test_nothing_is_answered_at_the_mine_even_if_a_save_says_that_it_is_owed():
    rig = CaseRig(on("camp", reputation=1)).enter("camp")
    rig.do("leave")
    rig.campaign.answered = 0
    rig.enter("boss")
    assert rig.fired() == [0]


def test_counting_towards_a_firing_does_not_use_up_the_firings_of_a_stop():
    rig = CaseRig(on("seated", every=4, times=1, merit=1)).enter()
    for _ in range(4):
        rig.do("take_citizen", index=0)
    assert len(rig.fired()) == 1
