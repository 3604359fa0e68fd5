"""The folder, warrants, details, versions, confronting and questions, in a made-up mystery."""

import pytest

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.register import finds, search
from minterm.rules.cards import Article, Material
from minterm.rules.marked_text import MarkedText
from minterm.rules.mystery.folder import deal_folder
from minterm.rules.mystery.questions import right_answers
from minterm.rules.mystery.written import (
    Exhibit,
    ExhibitKind,
    Question,
    Version,
)
from minterm.rules.people import Contact
from tests.rig import MISS, Rig, notes, speaking

marked = MarkedText.parse
SEARCH, LINK = (1, 3), (2, 5)


@pytest.fixture
def rig():
    bed = Version(
        "Not in bed",
        ("ann.bed",),
        ("bob.street", "boot.print"),
        "Ann was out.",
        marked("I went {pump|to the pump}."),
        "She did.",
        Article.AGITATION,
        near=("bob.cold",),
    )
    pump = Version(
        "Dry", ("ann.pump",), ("ann.pail",), "No water.", marked("Well."), "No.", Article.AGITATION
    )
    boot = Exhibit("Boot", ExhibitKind.SEIZED, marked("A {print|print}."), "Hers.", notes("print"))
    return Rig(
        mystery={
            "exhibits": {"boot": boot},
            "versions": {"ann": {"bed": bed, "pump": pump}},
            "questions": {"who": Question("Who?", ("ann",), ("bob.street",), "Then", 0, "Ann.")},
        },
        ann=speaking(
            "ann",
            "I was {bed|in bed}.",
            *("bed", "pump", "pail", "friend"),
            find=Material(
                "Pail", marked("A {pail|dry pail}."), "Dry.", 3, (2, 5), Article.AGITATION
            ),
            contacts=(Contact("bob", marked("He is {friend|my friend}."), "Friends."),),
        ),
        bob=speaking("bob", "She was {street|out}, and {cold|cold}.", "street", "cold"),
    )


def heard(rig):
    return [detail.id for detail in rig.game.details()]


def pin(rig, first, second):
    assert rig.do("pin", detail=first) == {}
    return rig.do("pin", detail=second)


def roll(rig, verb, dice, **args):
    rig.do(verb, **args)
    rig.load(*dice)
    rig.do("roll")
    return rig.do("finalize")


def test_marks_are_lifted_out_of_a_line_and_a_stray_brace_is_refused():
    line = marked("I was {bed|in bed}, {all|all night}")
    assert line == "I was in bed, all night"
    assert [line[span.start : span.end] for span in line.spans] == ["in bed", "all night"]
    for wrong in ("{bed}", "{bed|in bed", "{Bed|in bed}", "{bed| }", "{a|{b|c}}"):
        with pytest.raises(ValueError, match="brace"):
            marked(wrong)


def test_a_folder_has_one_exhibit_of_each_kind_and_any_can_be_dealt(edition):
    exhibits = edition.scenario.exhibits
    folders = [deal_folder(edition.scenario, seed) for seed in range(100)]
    assert all([exhibits[id].kind for id in folder] == list(ExhibitKind) for folder in folders)
    assert {id for folder in folders for id in folder} == set(exhibits)


def test_a_warrant_brings_somebody_out_of_the_deck_to_make_a_statement(rig):
    news = rig.do("send_for", citizen="bob")
    assert (news["testified"].text, news["testified"].details) == (
        "She was out, and cold.",
        ("bob.street", "bob.cold"),
    )
    assert (rig.slot_of("bob"), rig.game.view.warrants) == (1, 3)
    assert "bob" not in rig.table.citizens.deck + rig.table.citizens.open
    assert rig.refusal("send_for", citizen="bob") == "already_table"
    rig.do("release", slot=1)
    assert rig.refusal("send_for", citizen="bob") == "already_released"
    assert "bob.street" in heard(rig)


def test_warrants_run_out_and_cost_one_reputation(rig):
    for n in range(4):
        rig.do("send_for", citizen=f"x{n}")
    assert rig.refusal("send_for", citizen="bob") == "no_warrant"
    rig.do("buy_warrant")
    rig.do("buy_warrant")
    assert (rig.game.view.warrants, rig.officer.reputation) == (2, 0)
    assert rig.refusal("buy_warrant") == "too_dear"


def test_a_detail_is_heard_only_when_its_line_is(rig):
    assert heard(rig) == ["boot.print", "ann.bed"]
    assert rig.refusal("pin", detail="ann.pail") == "no_detail"
    roll(rig, "search", MISS, slot=0)
    assert "ann.pail" not in heard(rig)
    roll(rig, "search", SEARCH, slot=0)
    assert "testified" in roll(rig, "link", LINK, slot=0)
    assert heard(rig)[2:] == ["ann.pail", "ann.friend", "bob.street", "bob.cold"]


def test_a_contacts_line_is_not_heard_when_the_link_came_from_the_other_end(rig):
    rig.take("bob")
    while "ann" not in rig.met["bob"].links:
        roll(rig, "link", LINK, slot=1)
    assert "ann.friend" not in heard(rig)


def test_a_wrong_pair_costs_nothing_and_writes_no_history(rig):
    rig.take("bob")
    roll(rig, "search", SEARCH, slot=0)
    before = rig.game.view, len(rig.state.history)
    unrelated = pin(rig, "bob.cold", "ann.pail")["no_version"]
    near = pin(rig, "ann.bed", "bob.cold")["no_version"]
    assert "do not bear" in unrelated.text
    assert "still missing" in near.text
    assert (rig.game.view, len(rig.state.history), rig.game.pinned) == (*before, None)


def test_any_pair_for_a_point_makes_its_version_and_earns_one_warrant_once(rig):
    rig.take("bob")
    formed = pin(rig, "boot.print", "ann.bed")["version_formed"]
    assert (formed.version, formed.concerns, rig.game.view.warrants) == ("ann.bed", "ann", 5)
    assert pin(rig, "ann.bed", "bob.street")["no_version"].version == "ann.bed"
    assert (len(rig.game.versions()), rig.game.view.warrants) == (1, 5)


def test_confronting_brings_an_answer_with_a_new_detail_and_files_true_paper_once(rig):
    rig.take("bob")
    assert rig.refusal("confront", slot=0, version="ann.bed") == "nothing_to_put"
    pin(rig, "ann.bed", "bob.street")
    assert rig.game.versions()[0].answer is None
    assert rig.refusal("confront", slot=1, version="ann.bed") == "nothing_to_put"
    assert rig.do("confront", slot=0, version="ann.bed")["testified"].details == ("ann.pump",)
    assert rig.refusal("confront", slot=0, version="ann.bed") == "nothing_to_put"
    (piece,) = rig.game.view.slots[0].file
    assert (piece.provenance, piece.material.kind, piece.falsified) == ("version", "version", False)
    assert "ann.pump" in heard(rig)


@pytest.mark.parametrize("which", [0, 1])
def test_a_version_is_stitched_on_either_pair_and_jails_for_a_value_of_one(rig, which):
    pin(rig, "ann.bed", "boot.print")
    rig.do("confront", slot=0, version="ann.bed")
    pairs = rig.game.view.slots[0].file[0].material.pairs
    assert len(set(pairs)) == 2
    assert "secured" not in roll(rig, "stitch", (6, 6), slot=0, piece=0)
    assert "secured" in roll(rig, "stitch", pairs[which], slot=0, piece=0)
    rig.load(6, 6)  # a review would notice a falsification
    assert rig.do("hand_over", slot=0)["handed_over"].value == 1
    assert (rig.officer.suspicion, rig.officer.cases[0].falsified) == (0, False)


def test_with_a_full_file_they_answer_and_nothing_is_filed(rig):
    for _ in range(3):
        rig.do("take_material")
        rig.do("attach", source=1, slot=0)
    pin(rig, "ann.bed", "boot.print")
    news = rig.do("confront", slot=0, version="ann.bed")
    assert (news["confronted"].filed, len(rig.table.slots[0].file)) == (False, 3)
    assert "ann.pump" in heard(rig)


def test_a_question_opens_when_raised_and_says_nothing_of_an_answer(rig):
    assert rig.refusal("name", question="who", citizen="ann") == "no_question"
    rig.take("bob")
    assert rig.refusal("name", question="who", citizen="cat") == "not_met"
    assert rig.do("name", question="who", citizen="bob") == {}
    assert right_answers(rig.desk) == {}
    assert rig.do("name", question="who", citizen="ann") == {}
    assert right_answers(rig.desk) == {"who": "ann"}
    rig.do("name", question="who")
    assert rig.game.questions()[0].citizen is None


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("the dentist's", "veksler-naum"),
        ("GRAVE", "belous-tikhon"),
        ("piano tuners", "tamm-albert"),
        ("Vánda", "orlik-vanda"),
        ("milk carter with a sledge", "rocheva-ulyana"),
    ],
)
def test_the_register_is_searched_as_people_type(edition, query, first):
    register = DeskGame.new(edition, 0).register()
    assert search(register, query, edition)[0].id == first
    assert len(search(register, " ", edition)) == 200
    assert search(register, "zzzz", edition) == []


def test_a_word_is_not_found_in_the_middle_of_another():
    assert finds("digger", "gravedigger")
    assert finds("bakery", "night baker")
    assert not finds("ink", "well sinker, for drink")
    assert not finds("founder", "was found")
