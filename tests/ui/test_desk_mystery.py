"""The mystery at the card table: statements, warrants, pinning and confronting."""

import pytest

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.modes import Posting, new_state, open_game
from minterm.rules.cards import Article, Material
from minterm.rules.marked_text import MarkedText
from minterm.rules.mystery.written import (
    Exhibit,
    ExhibitKind,
    Question,
    Version,
)
from minterm.rules.people import Contact
from tests.rig import MISS, Rig, speaking
from tests.ui.player import words_after

marked = MarkedText.parse
SEARCH, LINK = (1, 3), (2, 5)
BED, STREET = "I was [in bed].", "She was [in the street]."


@pytest.fixture
def rig():
    """Ann is in the first slot. Two versions concern her, and Bob's statement raises a question."""
    answer = marked("I went {pump|to the pump}.")
    bed = Version(
        "Not in bed", ("ann.bed",), ("bob.street",), "Ann was out.", answer, "", Article.AGITATION
    )
    boot = Version(
        "Her boot",
        ("ann.bed",),
        ("boot.mud",),
        "It is hers.",
        marked("Well."),
        "",
        Article.AGITATION,
    )
    exhibit = Exhibit("Boot", ExhibitKind.SEIZED, marked("It has {mud|mud on it}."), "", {})
    return Rig(
        mystery={
            "exhibits": {"boot": exhibit},
            "versions": {"ann": {"bed": bed, "boot": boot}},
            "questions": {"who": Question("Who was out?", ("ann",), ("bob.street",), "", 0, "")},
        },
        ann=speaking(
            "ann",
            "I was {bed|in bed}.",
            *("bed", "pump", "pail", "friend"),
            alibi=2,
            find=Material("Pail", marked("A {pail|dry pail}."), "", 3, (2, 5), Article.AGITATION),
            contacts=(Contact("bob", marked("He is {friend|my friend}."), ""),),
        ),
        bob=speaking("bob", "She was {street|in the street}.", "street"),
    )


def make_version(rig, other):
    for detail in ("ann.bed", other):
        rig.do("pin", detail=detail)


def test_a_new_game_opens_on_the_folder(edition):
    game = DeskGame.new(edition, 1)
    folder, table = words_after(game, "enter", "escape")
    assert all(exhibit.name in folder for exhibit in game.view.folder)
    assert f"w Warrants {game.view.warrants}" in table


def test_somebody_sent_for_makes_a_statement_that_stops_no_key(rig):
    came, searching = words_after(rig.game, "w b o b enter", "f")
    assert STREET in came
    assert "A question for the notebook: Who was out?" in came
    assert STREET not in searching
    assert (rig.game.view.warrants, rig.game.view.action.slot) == (3, 1)


def test_space_reads_the_statement_of_whoever_is_under_the_cursor(rig):
    rig.take("bob")
    seen = words_after(rig.game, "", "space", "right", "space", "space escape")
    assert [(BED in words, STREET in words) for words in seen] == [
        (False, False),
        (True, False),
        (False, True),
        (False, False),
        (False, False),
    ]


def test_a_link_shows_the_contacts_line_and_the_newcomers_statement_together(rig):
    rig.load(*LINK)
    linked, _ = words_after(rig.game, "l enter", "p 1")
    assert "He is [my friend]." in linked
    assert STREET in linked
    assert rig.game.pinned == "bob.street"


def test_a_find_is_marked_in_the_news_and_on_its_card_and_is_two_keys_from_pinned(rig):
    rig.load(*SEARCH)
    found, _, card = words_after(rig.game, "f enter", "p enter", "n 2")
    assert "A [dry pail]." in found
    assert "A [dry pail]." in card
    assert rig.game.pinned == "ann.pail"


@pytest.mark.parametrize("keys", ["v", "enter enter", "3 v"])
def test_confronting_is_a_scene_with_the_new_detail_one_key_from_pinned(rig, keys):
    rig.take("bob")
    make_version(rig, "bob.street")
    waiting, scene, _, table = words_after(rig.game, "", keys, "p", "n")
    assert "CONFRONT" in waiting
    assert "Ann was out." in scene
    assert "I went [to the pump]." in scene
    assert rig.game.pinned == "ann.pump"
    assert "CONFRONT" not in table
    assert "it goes in the file: Not in bed" in table


def test_an_answer_does_not_take_the_place_of_a_detail_that_is_held(rig):
    rig.take("bob")
    make_version(rig, "bob.street")
    rig.do("pin", detail="boot.mud")
    words_after(rig.game, "v p")
    assert rig.game.pinned == "boot.mud"


def test_of_two_versions_the_player_chooses_and_one_key_stitches_both(rig):
    rig.take("bob")
    make_version(rig, "bob.street")
    make_version(rig, "boot.mud")
    asked, filed = words_after(rig.game, "v", "2 enter v y enter")
    assert "Not in bed" in asked
    assert "Her boot" in asked
    first, second = (piece.material for piece in rig.game.view.slots[0].file)
    assert (first.name, second.name) == ("Her boot", "Not in bed")
    assert "Her boot, version, {}+{} or {}+{}".format(*first.pairs[0], *first.pairs[1]) in filed
    rig.load(*MISS, *first.pairs[1], *second.pairs[0])
    words_after(rig.game, "s 1 g g")
    assert rig.game.view.slots[0].missing == 0


@pytest.mark.parametrize("opening", ["p", "o n p"])
def test_the_notebook_hands_back_a_version_to_put_even_from_over_a_sheet(rig, opening):
    rig.do("pin", detail="boot.mud")
    scene, table = words_after(rig.game, f"{opening} enter enter", "enter")
    assert "“Well.”" in scene
    assert "s stitch" in table


def test_the_requisition_sells_a_warrant(rig):
    before = rig.game.view
    words_after(rig.game, "b up enter")
    after = rig.game.view
    assert (after.warrants, after.reputation) == (before.warrants + 1, before.reputation - 1)


def test_a_case_of_the_quarter_has_statements_and_pins_but_no_warrants(edition):
    game = open_game(edition, new_state(edition, 21, Posting(1)))
    while game.view.scene != "case":
        game.choose(game.offers[0].id)
    table, statement, _ = words_after(game, "enter", "t 1", "p 1")
    assert "Warrants" not in table
    assert f"[{game.details()[0].quote}]" in statement
    assert game.pinned == game.details()[0].id
