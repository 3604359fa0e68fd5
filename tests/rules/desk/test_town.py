"""Scrutiny, visitors and memos: on the rig, and with the shipped ones under the bots."""

import shutil
from dataclasses import replace

import pytest

from minterm.bots.play import play_out
from minterm.gameplay.desk.game import DeskGame
from minterm.rules.desk.standing import raise_suspicion
from minterm.rules.history import Received
from minterm.rules.town import written as town
from minterm.rules.town.written import Answer, Circumstance, MemoKind, TableDeed
from minterm.storage.checks.folder import Folder
from minterm.storage.checks.town import check_town
from minterm.storage.content import shipped_folder
from minterm.storage.overlay import Overlay
from minterm.storage.saves.town_soundness import town_findings
from tests.rig import MISS, Rig

ANSWERS = {
    "pay": Answer("Pay", "Thanks.", "paid", -3),
    "risk": Answer("Risk", "So be it.", "risked {surname}", 1, 1),
}


def visitor(deed=TableDeed.HANDED_OVER, **more):
    return town.Visitor(
        deed=deed, name="V", about="v", text="On {name}", answers=ANSWERS, ignored="left", **more
    )


def memo(kind, deed=TableDeed.HANDED_OVER, **more):
    return town.WrittenMemo(deed=deed, kind=kind, text="Of {name}", **more)


def rig_with(visitors=None, memos=None, endings=None):
    letters = town.Correspondence(memos or {}, endings or {})
    return Rig(town={"visitors": lambda: visitors or {}, "correspondence": lambda: letters})


def with_a_visitor(**more):
    rig = rig_with({"v": visitor()}, **more)
    rig.jail("ann")
    rig.jail("bob")
    return rig


def page(rig, id):
    return next(page for page in rig.game.audit().pages if page.id == id)


def test_each_step_is_announced_before_it_begins():
    rig = Rig()
    for _ in range(9):
        raise_suspicion(rig.desk, 1, "negative", None)
    told, level = [], 0
    for event in rig.state.history:
        level += event.type == "suspicion_rose"
        if event.type.startswith("scrutiny"):
            told.append((level, event.type.removeprefix("scrutiny_"), event.step))
    assert told == [
        *((1, "ahead", "searched"), (3, "changed", "searched")),
        *((3, "ahead", "inspected"), (5, "changed", "inspected")),
        *((5, "ahead", "avoided"), (8, "changed", "avoided")),
    ]


@pytest.mark.parametrize(("suspicion", "after"), [(4, 4), (5, 6)])
def test_the_inspector_notices_a_forgery_on_eight(suspicion, after):
    rig = Rig()
    rig.forge()
    rig.officer.suspicion = suspicion
    rig.load(4, 4)
    rig.do("hand_over", slot=0)
    assert rig.officer.suspicion == after


@pytest.mark.parametrize(("suspicion", "extra"), [(7, 0), (8, 1)])
def test_the_avoided_pay_more_and_the_view_says_how_much(suspicion, extra):
    rig = Rig()
    rig.officer.suspicion, rig.officer.reputation = suspicion, 12
    rig.take("bob")
    card, warrant = rig.game.view.requisition[0], rig.game.view.warrant_price
    assert (card.price, warrant) == (rig.desk.scenario.dice_card(card.id).price + extra, 1 + extra)
    rig.do("buy", index=0)
    rig.do("buy_warrant")
    assert rig.officer.reputation == 12 - card.price - warrant


def test_a_searched_desk_brings_one_memo_about_an_earlier_deed_and_an_avoided_one_no_name():
    rig = rig_with(memos={"a": memo(MemoKind.SEARCHED), "b": memo(MemoKind.AVOIDED)})
    rig.jail("ann")
    rig.take("bob")
    rig.officer.suspicion = 2
    sent = rig.act("search", 1, 4)["memo"]
    assert (sent.id, sent.citizen, sent.text) == ("a", "ann", "Stroyev: “Of Ann Test”")
    assert "memo" not in rig.act("search", 1, 4)
    rig.officer.suspicion = 7
    assert "Stroyev" not in rig.act("search", 1, 4)["memo"].text
    assert [(each.id, each.signed) for each in rig.game.memos()] == [("a", True), ("b", False)]


def test_his_story_is_told_in_order_and_one_memo_to_a_chapter():
    chapters = {"b": 1, "a": 0, "also-a": 0}
    rig = rig_with(memos={id: memo(MemoKind.STORY, after=n) for id, n in chapters.items()})
    for citizen in ("ann", "bob", "cat"):
        rig.jail(citizen)
    assert [chapters[each.id] for each in rig.game.memos()] == [0, 1]


def test_a_visitor_comes_by_a_deed_and_its_circumstances_and_never_by_moves():
    rig = rig_with({"a": visitor(provided=(Circumstance.TRUE_FILE,)), "b": visitor(citizen="cat")})
    rig.jail("ann")
    rig.jail("bob")
    rig.take("cat")
    for _ in range(20):
        rig.act("search", *MISS)
    assert not rig.game.view.visitors
    assert rig.act("confess", 3, 4)["visited"].fields == {"visitor": "b", "citizen": "cat"}
    assert rig.game.view.visitors[0].text == "On Cat Test"


def test_the_first_warning_brings_a_visitor_who_was_not_yet_due():
    rig = rig_with({"v": visitor(TableDeed.WARNED)})
    assert rig.do("warn", citizen="ann")["visited"].visitor == "v"


def test_an_answer_costs_its_terms_once_and_is_the_officers_direct_doing():
    rig = with_a_visitor()
    assert rig.refusal("receive", visitor="v", answer="pay") == "too_dear"
    assert rig.refusal("receive", visitor="v", answer="other") == "no_such_answer"
    rig.do("receive", visitor="v", answer="risk")
    assert (rig.officer.reputation, rig.officer.suspicion, rig.game.view.visitors) == (3, 1, ())
    assert rig.refusal("receive", visitor="v", answer="risk") == "not_waiting"
    rig.do("submit")
    outcome = page(rig, "visitors").entries[0].blocks[-1]
    assert (outcome.text, outcome.cause) == ("risked Test", "direct")
    assert any(outcome in step.truth for step in rig.game.replay())


def test_both_endings_tell_what_came_of_ignoring_a_visitor():
    rig = with_a_visitor()
    rig.do("submit")
    assert page(rig, "visitors").entries[0].blocks[-1][:2] == ("left", "indirect")
    (told,) = (each for each in rig.game.short_ending().pages if each.id == "town")
    assert [block.text for block in told.entries[0].blocks] == ["left"]


@pytest.mark.parametrize(
    ("suspicion", "answers", "end"), [(0, False, "short"), (8, False, "avoided"), (8, True, "told")]
)
def test_his_story_ends_by_what_the_officer_did(suspicion, answers, end):
    endings = {
        "told": town.StoryEnd("told", "x", answered=("v", "risk")),
        "avoided": town.StoryEnd("avoided", "x", conduct=town.Conduct.AVOIDED),
        "short": town.StoryEnd("short", "x", conduct=town.Conduct.PLAN_SHORT),
    }
    rig = with_a_visitor(memos={"a": memo(MemoKind.STORY)}, endings=endings)
    raise_suspicion(rig.desk, suspicion, "negative", None)
    if answers:
        rig.do("receive", visitor="v", answer="risk")
    rig.do("submit")
    assert page(rig, "stroyev").entries[-1].blocks[0].text == end


def test_a_save_cannot_answer_a_visitor_twice():
    rig = with_a_visitor()
    rig.do("receive", visitor="v", answer="risk")
    assert not [*town_findings(rig.state, rig.desk.scenario)]
    twice = replace(rig.state, history=[*rig.state.history, Received("v", "risk")])
    assert len([*town_findings(twice, rig.desk.scenario)]) == 1


@pytest.mark.parametrize("bot", ["honest", "forger", "brute", "careerist"])
def test_an_ordinary_game_brings_three_to_five_visitors_and_no_memo_twice(edition, bot):
    for seed in range(3):
        game = play_out(DeskGame.new(edition, seed), bot)
        sent = [each.id for each in game.memos()]
        assert 3 <= len(game.view.visitors) <= 5
        assert 4 <= len(set(sent)) == len(sent) <= 14


def test_every_deed_has_its_words_and_somebody_to_answer_it(edition):
    visitors, letters = edition.scenario.visitors(), edition.scenario.correspondence()
    assert set(edition.words.entry("town.deed")) == set(TableDeed)
    assert {each.deed for each in (*visitors.values(), *letters.memos.values())} == set(TableDeed)
    assert len(visitors) >= 24
    assert len(letters.memos) >= 40


def test_the_check_names_the_field_of_a_mistake(tmp_path):
    shutil.copy(shipped_folder() / "memos.toml", tmp_path)
    (tmp_path / "visitors.toml").write_text(
        '[v]\ndeed = "released"\nname = "V"\nabout = "v"\ntext = "On {nam}"\nignored = "left"\n'
        'answers.a = { label = "A", reply = "r", outcome = "a", suspicion = -1 }\n'
    )
    faults = [f for f in check_town(Folder(Overlay(tmp_path))) if f.file.name == "visitors.toml"]
    assert {fault.place for fault in faults} == {"v.text", "v.answers", "v.answers.a.suspicion"}
