"""Lines that plain play once took for a move that was not meant, or could not take at all."""

from contextlib import suppress

import pytest

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.modes import Posting, new_state, open_game
from minterm.rules.mincity import events
from minterm.rules.mincity.events import Ground
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.plain.console import Leave
from minterm.ui.plain.menu import ask_menu
from minterm.ui.plain.options import Option
from minterm.ui.plain.pinning import Pinning
from minterm.ui.shared.start import Start
from tests.route import Route
from tests.stories import SHED, start
from tests.ui.test_plain_mincity import morning
from tests.ui.test_plain_quarter import hear, in_a_case
from tests.ui.test_plain_words import Lines, desk, say_to, talking

__all__ = ["desk", "say_to"]


@pytest.mark.parametrize("line", ["stitch 0", "use 0", "0)"])
def test_0_is_not_the_number_of_a_choice_that_has_none(desk, say_to, line):
    desk.do("attach", source=2, slot=0)
    desk.do("release", slot=1)
    before = desk.commands
    (told,) = say_to(desk, line)
    assert desk.commands == before
    assert "With Kaneva" not in told
    assert "0. Back" not in told


def test_0_does_not_answer_a_charge(edition, say_to):
    game, _ = morning(edition, events.Accused(3, 0, Ground.HUNCH))
    assert "Deny it" not in say_to(game, "defend 0")[0]
    assert "Deny it" in say_to(game, "defend myself")[0]


def test_a_word_from_a_description_only_suggests_its_choice(edition, say_to):
    game = open_game(edition, new_state(edition, 1, Posting()))
    game.do("leave")
    before = game.commands
    assert "Did you mean Case: Timber Boom?" in say_to(game, "kpi")[0]
    assert game.commands == before
    say_to(game, "sabotage", "yes")
    assert game.view.scene == "case"


@pytest.mark.parametrize("word", ["more", "next"])
def test_more_reads_on_in_a_long_list_whose_way_out_is_to_go_on(edition, word):
    labels = [f"Row {letter}" for letter in "BCDEFGHIJKLM"]
    typist = Lines([word])
    with suppress(Leave):
        talking(edition, typist).offer("", [Option(label) for label in labels], "Go on")
    assert "12. Row M" in typist.output.getvalue()


@pytest.mark.parametrize("word", ["yes", "no"])
def test_a_stray_answer_is_not_the_beginning_of_a_word(edition, word):
    with pytest.raises(Leave):  # it is still asking when the lines run out
        talking(edition, Lines([word])).ask("", ["Ask about yesterday", "Say nothing", "Wait"])


def test_again_in_the_menu_does_not_take_another_lists_choice(edition, tmp_path):
    store, typist = SaveFolder(edition, tmp_path, background=False), Lines(["mincity", "again"])
    with suppress(Leave):
        ask_menu(talking(edition, typist), store, None, Start())
    assert "no move that can be made again" in typist.output.getvalue()


def test_again_with_more_words_makes_no_move():
    route = Route()
    route.officer.reputation, route.officer.suspicion = 12, 5
    route.enter("camp")
    assert "goes by itself" in hear(route, "lift suspicion", "again xyzzy")[-1]


def test_the_only_detail_has_no_list_of_partners_to_crash_on(edition):
    game, typist = DeskGame.new(edition, 5), Lines(["", "1", "1", "", "1"])
    game.do("take_citizen", index=0)
    only = game.details()[:1]
    game.details = lambda: only
    with suppress(Leave):
        Pinning(talking(edition, typist), game).pin()
    assert "only one detail" in typist.output.getvalue()


def test_again_after_a_verb_does_not_repeat_the_choice_before_it(say_to):
    game = start(SHED.replace('* "Go home"', '* "Wait" -> lane\n* "Go home"'))
    *_, told = say_to(game, "examine ditch", "wait", "link key with mud", "again")
    assert game.view.versions
    assert "no move that can be made again" in told


def test_a_stray_yes_does_not_take_a_suggestion_that_was_never_told(say_to):
    game = start(SHED.replace('@clue_add "mud"', "").replace("== shed", '== shed\n@clue_add "mud"'))
    _, too_few, stray = say_to(game, "examine ditch", "link bentt", "yes")
    assert "It takes two clues" in too_few
    assert "It takes two clues" not in stray


def test_only_walking_away_offers_to_close_a_case():
    assert "Y. Yes" in hear(in_a_case(), "walk away")[-1]
    assert "Y. Yes" not in hear(in_a_case(), "walk to the shop")[-1]
