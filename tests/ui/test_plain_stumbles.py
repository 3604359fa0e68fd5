"""Where a newcomer to the Desk may stumble in plain play, and what they are told there."""

import pytest

from minterm.gameplay.desk.first_case import guided_seed
from minterm.gameplay.desk.game import DeskGame
from minterm.rules.mystery.written import concerned_by
from tests.ui.test_plain_words import desk, say_to

__all__ = ["desk", "say_to"]


def games(edition):
    """Each has one citizen at the table."""
    for seed in range(60):
        game = DeskGame.new(edition, seed)
        game.do("take_citizen", index=0)
        yield game
    pytest.fail("no seed would do")


@pytest.fixture
def first_case(edition, say_to):
    """The game, the words that pin its first version, and whom that concerns."""
    written, game = edition.scenario.first_case(), DeskGame.new(edition, guided_seed(edition, 0))
    suspect = concerned_by(written.version)
    say_to(game, *(f"send for {edition.name(id)}" for id in (written.witness, suspect)))
    quotes = {detail.id: detail.quote for detail in game.details()}
    this, that = (quotes[id] for id in edition.scenario.version(written.version).pairs[0])
    return game, f"pin {this} with {that}", suspect


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("jail him", "Li's alibi holds"),
        ("arrest kaneva", "Kaneva's alibi holds"),
        ("lock him up", "Li's alibi holds"),
        ("put the {paper} in his file", "Add to Fuchen Li's file?"),
        ("put the {paper} into kaneva's file", "Add to Fedosya Kaneva's file?"),
        ("put the version to him", "no new version that concerns Fuchen Li"),
        ("ask him about his friends", "A link from Li"),
        ("ask kaneva for names", "A link from Kaneva"),
        ("stitch {paper}", "Attach it first"),
        ("stitch {paper} into kaneva's file", "Attach it first"),
        ("stitch 3", "Attach it first"),
        ("stitch xyzzy", "“xyzzy”, nor does any paper that is waiting to be stitched"),
        ("arrest xyzzy", "Nobody at the table goes by “xyzzy”"),
        ("attach xyzzy", "“xyzzy”. A paper in the tray must be taken first"),
        ("take xyzzy", "No card that is face up goes by “xyzzy”"),
        ("use xyzzy", "No card in your hand goes by “xyzzy”"),
        ("pin xyzzy", "No detail that you have heard has “xyzzy”"),
        ("folder xyzzy", "no “xyzzy”"),
    ],
)
def test_everyday_words_are_taken_or_what_was_not_found_is_named(desk, say_to, line, reply):
    paper = desk.view.slots[2].material.name.split()[-1]
    assert reply in say_to(desk, "li", line.format(paper=paper))[-1]


def test_a_version_is_told_with_whom_it_concerns(edition, first_case, say_to):
    game, pin, suspect = first_case
    assert f"Concerns {edition.name(suspect)}, at your table." in say_to(game, pin)[0]


def test_an_answer_is_somebody_who_has_been_met_by_name_or_trade(edition, first_case, say_to):
    game, pin, suspect = first_case
    say_to(game, pin, "confront")
    word = max(game.questions()[0].text.split(), key=len)
    job = edition.scenario.directory[suspect].job
    unmet, unasked, _ = say_to(game, f"answer {word} xyzzy", "answer xyzzy", f"answer {word} {job}")
    assert "met nobody who goes by “xyzzy”" in unmet
    assert "No question that has come up" in unasked
    assert game.questions()[0].citizen == suspect


@pytest.mark.parametrize("word", ["persist", "roll", "again"])
def test_a_word_for_the_dice_leaves_a_question_standing(desk, say_to, word):
    desk.do("take_material", index=0)
    for source in 2, 3:
        desk.do("attach", source=source, slot=1)
    *_, told, _ = say_to(desk, "li", "stitch", word, "2")
    assert "Answer this first" in told
    assert "Which?" in told
    assert (desk.view.action.slot, desk.view.action.piece) == (1, 1)


def test_persist_does_not_turn_back_to_a_file_that_is_done(edition, say_to):
    for game in games(edition):
        game.do("take_material", index=0)
        game.do("attach", source=1, slot=0)
        game.do("take_citizen", index=0)
        first, second = (case.citizen for case in game.view.slots[:2])
        *_, told, status = say_to(game, "stitch 1", "roll", second.name, "persist", "status")
        if game.view.slots[0].file[0].secured:
            assert first.surname not in told
            assert f"{second.name} is in hand" in status
            return


def test_persist_says_that_it_stops_at_the_limit_of_resistance(edition, say_to):
    for game in games(edition):
        game._play.city.met[game.view.slots[0].citizen.id].resistance = 6
        told = say_to(game, "search 1", "persist")[-1]
        if game.view.action and game.view.action.stage == "prepared":
            assert "You stop, because their resistance is at its limit" in told
            return


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("search kaneva", "A search of Kaneva's rooms"),
        ("kaneva", "With Kaneva"),
        ("release kaneva", "Release Fedosya Kaneva?"),
        ("submit", "Type Y for yes"),
    ],
)
def test_another_order_puts_a_prepared_roll_aside(desk, say_to, line, reply):
    told = say_to(desk, "link li", line)[-1]
    assert told.startswith("You leave Li be")
    assert reply in told


def test_a_false_paper_is_attached_with_its_cost_if_they_are_of_high_standing(edition, say_to):
    seen = set()
    for game in games(edition):
        game.do("take_material", index=0)
        seen.add(is_high := game.view.slots[0].citizen.standing == "high")
        assert ("it costs 6 points" in say_to(game, "attach 2 to 1")[0]) == is_high
        if len(seen) == 2:
            return


@pytest.mark.parametrize("word", ["yes", "roll", "persist", "again"])
def test_a_plea_says_how_it_is_answered(edition, say_to, word):
    for game in games(edition):
        game.do("search", slot=0)
        if game.view.action.stage == "decision":
            assert "Type go on first" in say_to(game, word)[0]
            assert game.view.action.stage == "decision"
            return
