"""What each pattern of indictment asks for, and what comes of meeting or missing it."""

import pytest

from minterm.rules.audit.closing import close_game
from minterm.rules.cards import Article
from minterm.rules.quarter.indictments import Paper, counts_made
from tests.case_rig import CaseRig, charge, on

LETTERS = {article[0]: article for article in Article} | {"*": None}


@pytest.mark.parametrize(
    ("asks", "made"),
    [
        (charge("named", 1, "sabotage"), {"": 0, "a": 0, "s": 1, "ss": 1, "*": 1}),
        (
            charge("named", 3, "sabotage", "sabotage", "organisation"),
            {"s": 1, "soo": 2, "sss": 2, "sos": 3, "ae*": 1, "s**": 3, "sso*": 3},
        ),
        (charge("alike", 3), {"": 0, "sae": 1, "sas": 2, "ssaa": 2, "sa*": 2, "e*e": 3, "***": 3}),
        (charge("different", 3), {"sss": 1, "ssa": 2, "sae": 3, "saeo": 3, "ss*": 2, "s**": 3}),
    ],
)
def test_the_counts_that_papers_make_out(asks, made):
    for letters, count in made.items():
        papers = [Paper("ann", LETTERS[letter]) for letter in letters]
        assert counts_made(None, asks, papers) == count, letters


@pytest.mark.parametrize(
    ("articles", "papers", "made"),
    [
        ((), "", 0),
        ((), "ann:s bob:s", 2),
        ((), "ann:s bob:a", 1),
        ((), "ann:s ann:s", 1),
        ((), "ann:s cat:s", 1),
        ((), "ann:s bob:*", 2),
        ((), "ann:* bob:*", 2),
        ((), "ann:s x0:s", 2),
        ((), "bob:s x0:s", 1),
        (("espionage",), "ann:s bob:s", 0),
        (("espionage",), "ann:s bob:*", 1),
        (("espionage", "sabotage"), "ann:s bob:s", 2),
        (("espionage", "sabotage"), "ann:e bob:s", 1),
    ],
)
def test_a_pair_is_linked_by_a_revealed_link_or_by_a_tie(articles, papers, made):
    rig = CaseRig().enter()
    rig.act("link", 2, 5, slot=rig.take("ann")), rig.take("cat"), rig.take("x0")
    rig.campaign.summons.ties.append(("x0", "ann"))
    held = [Paper(each[:-2], LETTERS[each[-1]]) for each in papers.split()]
    assert counts_made(rig.desk, charge("linked", 2, *articles), held) == made


def test_only_secured_papers_that_were_handed_over_count():
    rig = CaseRig(asks=charge("different", 3)).enter()
    rig.secure("bob", "espionage"), rig.add_paper("ann", "sabotage"), rig.send("ann")
    seen = rig.terms.indictment
    assert (seen.made, seen.secured, seen.met) == (1, 2, False)
    assert seen.wanted == ("sabotage", "organisation")
    assert "indictment_missed" in rig.close()


def test_an_earlier_case_lends_neither_its_papers_nor_its_wildcards():
    rig = CaseRig(on("secured", reword=1), asks=charge("alike", 2)).enter()
    rig.send("ann"), rig.close(), rig.do("leave"), rig.enter()
    assert (rig.terms.indictment.made, rig.campaign.summons.reworded) == (0, [])


@pytest.mark.parametrize("reworded", [False, True])
def test_a_confession_counts_only_when_reworded(reworded):
    rig = CaseRig(*[on("handed_over", reword=1)] * reworded).enter()
    rig.jail("ann")
    assert rig.terms.indictment.met is reworded


def test_a_reworded_paper_and_a_planted_tie_make_a_pair():
    triggers = on("attached", "planted", tie=1, reword=1), on("secured", "general", reword=1)
    rig = CaseRig(*triggers, asks=charge("linked", 2, "espionage")).enter("elite")
    rig.send("ann", "planted"), rig.send("y9", "sabotage")
    assert "indictment_met" in rig.close()


@pytest.mark.parametrize(
    ("article", "major", "standing", "keepsakes", "points"),
    [
        ("agitation", False, (1 + 2, 0), 1, []),
        ("sabotage", False, (1, 1), 0, [-3]),
        ("sabotage", True, (1, 1 + 2), 0, [-3]),
    ],
)
def test_meeting_it_pays_and_missing_it_costs(article, major, standing, keepsakes, points):
    insisting = {"terms": {"unproved": 1, "unproved_major": 2}}
    rig = CaseRig(asks=charge("named", 1, article, major=major), adjust=insisting).enter()
    rig.send("ann"), rig.close()
    assert rig.standing == standing
    assert sum(card.wear == "keepsake" for card in rig.game.view.halt.cards) == keepsakes
    close_game(rig.journey)
    (report,) = rig.state.verdict.reports
    assert [term.points for term in report.terms if term.name == "unproved"] == points


@pytest.mark.parametrize(("held", "merits"), [(9, 0), (10, 1), (12, 1)])
def test_pay_that_is_lost_to_the_limit_earns_a_merit(held, merits):
    rig = CaseRig()
    rig.officer.reputation = held
    rig.enter().send("ann")  # the file pays 1, and the indictment 2
    assert rig.terms.indictment.merit == merits
    told = rig.close()
    assert (rig.officer.reputation, len(rig.events("commended"))) == (12, merits)
    assert not merits or "instead" in told["commended"].text


@pytest.mark.parametrize(("plan_met", "reprimands", "suspicion"), [(False, 1, 2), (True, 0, 1)])
def test_a_case_closed_empty_misses_it_and_is_cheaper_with_the_plan_met(
    plan_met, reprimands, suspicion
):
    adjust = {"terms": {"unproved": 1}, "table": {"plan": -5 if plan_met else 0}}
    rig = CaseRig(adjust=adjust).enter()
    rig.send("ann"), rig.close(), rig.do("leave"), rig.enter()
    assert (rig.terms.excused, rig.terms.walking_away) == (plan_met, suspicion + 1)
    assert "unanswered" in rig.close()["indictment_missed"].text
    assert (len(rig.campaign.reprimands), rig.standing[1]) == (reprimands, suspicion + 1)
