from minterm.rules.cards import Action
from minterm.rules.people import Appeal, AppealKind, Health
from tests.rig import MISS, Rig, stock_deal

PLEA = Appeal(AppealKind.PLEA, Action.SEARCH, "please", "plea truth")


def verbs(rig):
    return {offer.verb for offer in rig.game.offers}


def test_a_plea_opens_a_decision_and_waits_until_it_is_answered():
    rig = Rig(ann={"appeal": PLEA})
    assert rig.do("search", slot=0)["said"].text == "please"
    assert verbs(rig) == {"go_on", "step_back", "release", "submit"}
    rig.do("step_back")
    rig.do("link", slot=0)
    assert rig.game.view.action.decision.line == "please"
    rig.do("go_on")
    rig.do("step_back")
    rig.do("search", slot=0)
    assert "roll" in verbs(rig)


def test_a_deal_pays_frees_the_citizen_and_stops_the_action():
    rig = Rig(ann={"deal": stock_deal(names="bob")})
    rig.do("search", slot=0)
    assert rig.game.view.action.decision == ("deal", "offer 1", 4, 1, True)
    rig.do("accept_deal")
    assert (rig.officer.reputation, rig.officer.suspicion, rig.table.attempt) == (6, 1, None)
    assert rig.met["ann"].whereabouts == "released"
    assert (rig.table.slots[0].citizen, rig.met["bob"].links) == ("bob", ["ann"])


def test_a_refused_deal_hardens_and_comes_again_as_often_as_written():
    rig = Rig(ann={"deal": stock_deal(after=1, offers=("offer 1", "offer 2"))})
    heard = []
    for _ in range(7):
        rig.do("search", slot=0)
        decision = rig.game.view.action.decision
        heard.append(decision and decision.line)
        if decision:
            assert "hardened" in rig.do("go_on")
        rig.load(*MISS)
        rig.do("roll")
        rig.do("finalize")
    assert heard == [None, "offer 1", None, "offer 2", None, None, None]


def test_a_gentle_dealer_does_not_harden():
    rig = Rig(ann={"deal": stock_deal(hardens=False)})
    rig.do("search", slot=0)
    rig.do("go_on")
    assert rig.met["ann"].resistance == 0


def test_failures_bring_own_lines_first_and_never_the_same_one():
    rig = Rig(ann={"fear": 1})
    lines = [rig.act("search", *MISS)["said"].text for _ in range(16)]
    own = ["ann failure 0", "ann failure 1", "ann failure 2", "ann hardened", "ann afraid"]
    assert lines[:5] == own
    assert len(set(lines)) == len(lines)


def test_a_failing_body_is_heard_before_it_dies(edition):
    rig = Rig(ann={"health": Health.AILING})
    lines = [rig.act("confess", *MISS)["said"].text for _ in range(6)]
    assert lines[:3] == ["ann pressure 0", "ann pressure 1", "ann pressure 2"]
    assert lines[3:] == edition.words.entry("voices.wry.failing")[:3]


def test_the_notebook_keeps_what_was_said_and_found_and_the_guess():
    rig = Rig()
    rig.act("search", 1, 3)
    rig.act("link", 1, 4)
    rig.do("mark", citizen="ann", guess="thief")
    ann, bob = rig.game.notebook()
    assert [remark.text for remark in ann.said] == ["ann prepare", "ann search", "ann on bob"]
    assert (ann.find.name, ann.links, ann.guess) == ("ann find", ("bob",), "thief")
    assert (bob.find, bob.guess) == (None, None)
    assert rig.refusal("mark", citizen="cat", guess="thief") == "unknown_move"
