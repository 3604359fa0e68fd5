"""Plain play by whole sentences: what is understood, and that nothing is done unmeant."""

from contextlib import suppress

import pytest

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.document import Entry, Figures, Page, Paragraph
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.plain.console import Leave
from minterm.ui.plain.menu import ask_menu
from minterm.ui.plain.reading import read_entry, read_through
from minterm.ui.shared.start import Start
from tests.ui.test_plain_words import Lines, desk, say_to, talking

__all__ = ["desk", "say_to"]


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        (["submit the report"], "Type Y for yes"),
        (["li", "submit report"], "Type Y for yes"),
        (["finish"], "Type Y for yes"),
        (["score"], "KPI 0 of 6"),
        (["read the folder"], "Which exhibit?"),
        (["talk to li", "search his rooms"], "A search of Li's rooms: roll, persist or back?"),
        (["let kaneva go"], "Release Fedosya Kaneva?"),
        (["li", "release him"], "Release Fuchen Li?"),
        (["attach 3 to kaneva's file", "y", "sew"], "A stitch for Kaneva"),
        (["serch li", "yes"], "A search of Li's rooms"),
        (["search kanveva", "yes"], "A search of Kaneva's rooms"),
        (["release li", "roll"], "The question is: Release Fuchen Li?"),
        (["link li", "stitch kaneva"], "Kaneva's file is empty"),
        (["kaneva", "stitch li", "search"], "A search of Li's rooms"),
        (["li", "status"], "Fuchen Li is in hand. You have"),
    ],
    ids=lambda each: " / ".join(each) if isinstance(each, list) else "",
)
def test_a_sentence_is_understood(desk, say_to, lines, reply):
    assert reply in say_to(desk, *lines)[-1]


def test_a_person_goes_by_their_trade(desk, say_to):
    say_to(desk, f"search the {desk.view.slots[1].citizen.job}")
    assert desk.view.action.slot == 1


@pytest.mark.parametrize("answer", ["yes", "send for him"])
def test_the_only_card_that_was_found_is_sent_for(desk, say_to, answer):
    assert "One card has that" in say_to(desk, "send for surveyor", answer)[0]
    assert "surveyor" in desk.view.slots[3].citizen.job


def rolled_a_miss(edition):
    """With the dice still down."""
    for seed in range(20):
        game = DeskGame.new(edition, seed)
        for verb, args in ("take_citizen", {"index": 0}), ("search", {"slot": 0}), ("roll", {}):
            game.do(verb, **args)
        if game.view.action.outcome == "failure":
            return game
    pytest.fail("no seed missed")


def test_again_accepts_a_miss_and_rolls(edition, say_to):
    game = rolled_a_miss(edition)
    before = game.commands
    say_to(game, "again")
    assert game.commands > before + 1


def test_persist_does_not_roll_unheard_for_somebody_who_is_not_in_hand(edition, say_to):
    game = rolled_a_miss(edition)
    say_to(game, "accept", "take citizen", "1", "persist")
    assert (game.view.action.slot, game.view.action.dice) == (0, None)


def test_a_boost_is_told_once_with_its_rule_and_words_get_no_chatter(desk, say_to):
    first, _, second, _, repeated = say_to(desk, "search li", "back", "search", "back", "repeat")
    assert any(card.rule in first for card in desk.view.boosts)
    assert "Laid:" not in second
    assert "Same choices" not in second
    assert repeated.startswith("You leave Li be")


def test_the_menu_keeps_its_numbers_when_there_is_a_game_to_continue(edition, tmp_path):
    store = SaveFolder(edition, tmp_path, background=False)

    def choices(session):
        with suppress(Leave):
            ask_menu(talking(edition, typist := Lines([])), store, session, Start())
        return [line[:9] for line in typist.output.getvalue().splitlines() if line[:1].isdigit()]

    before, session = choices(None), store.start(None, 5)
    assert choices(session)[:-1] == before
    assert ask_menu(talking(edition, Lines(["continue"])), store, session, Start()) is session
    session.close()


def test_pages_are_turned_by_a_word_or_read_all_at_once(edition):
    entries = tuple(Entry(title, (Paragraph(f"Text {title}."),)) for title in "ABCD")
    typist = Lines(["next", "read it all"])
    page = Page(id="p", title="Page", entries=entries)
    read_through(talking(edition, typist), [page], "Stop", ends_by_itself=True)
    assert typist.output.getvalue().count("Choose from the contents") == 1
    assert "Text D." in typist.output.getvalue()


def test_a_sum_leaves_out_what_adds_nothing(edition):
    rows = ("2 links revealed", "0"), ("Reputation in hand", "+3")
    typist, total = Lines([]), (edition.words("audit.career.total"), "3")
    read_entry(talking(edition, typist), Entry("", (Figures((), rows, total),)))
    assert (
        typist.output.getvalue() == "Reputation in hand: plus 3 to the score.\nCareer score: 3.\n"
    )


def test_again_reads_on_after_next(edition):
    entries = tuple(Entry(title, (Paragraph(f"Text {title}."),)) for title in "ABC")
    typist, page = Lines(["next", "again"]), Page(id="p", title="Page", entries=entries)
    read_through(talking(edition, typist), [page], "Stop", ends_by_itself=True)
    assert "Text C." in typist.output.getvalue()


def test_the_person_in_hand_is_not_named_again_after_a_roll_is_put_aside(desk, say_to):
    assert "With Li" not in say_to(desk, "li", "search", "back")[-1]


def test_collect_opens_the_assignment(desk, say_to):
    assert say_to(desk, "collect on it") == say_to(desk, "assignment")
