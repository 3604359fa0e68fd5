"""April, warning, burning, lines that know and the scene of handing over, as played."""

import re
from contextlib import suppress
from io import StringIO

import pytest

from minterm.bots.play import bot_for
from minterm.gameplay.modes import Posting, new_state, open_game
from minterm.rules.cards import Provenance
from minterm.rules.marked_text import MarkedText
from minterm.rules.mystery.notebook import Formed
from minterm.rules.officer_and_city import Person, Whereabouts
from minterm.rules.people import Contact
from minterm.ui.plain.console import Leave, LineConsole
from minterm.ui.plain.desk import PlainDesk
from minterm.ui.plain.dialogue import Dialogue
from minterm.ui.plain.wording import OVERLAY
from minterm.ui.shared.desk import scene
from minterm.ui.shared.desk.scene import Beat
from minterm.ui.shared.wording import Wording
from tests.april import confront, doubted, form
from tests.ui.player import play, words_after

KIN = Contact("ann", MarkedText("Hm."), "", True, "She is my wife.", "Good.", "She has gone.")


@pytest.fixture
def rig():
    rig = doubted(bob={"contacts": (KIN,)})
    confront(rig, "ann", 0, 1)
    return rig


def test_the_second_confronting_asks_first_and_then_the_card_and_the_notebook_show_it():
    rig = doubted()
    confront(rig, "ann", 0)
    form(rig, "ann", 1)
    asked, declined, table, page = words_after(rig.game, "v", "enter", "v y escape", "n")
    assert "arrested in April" in asked
    assert ("APRIL" in declined, "APRIL" in table, "Down for April" in page) == (False, True, True)


@pytest.mark.parametrize("keys", ["u", "enter u", "n u", "e u"])
def test_a_warning_asks_first_from_everywhere(rig, keys):
    asked, done = words_after(rig.game, keys, "y")
    assert "WARN ANN TEST?" in asked
    assert "You get word to Ann Test" in done
    assert (rig.met["ann"].whereabouts, rig.game.over) == (Whereabouts.WARNED, False)


@pytest.mark.parametrize("keys", ["x 1", "enter x 1", "n x 2", "e x 1"])
def test_so_does_burning(rig, keys):
    asked, _ = words_after(rig.game, keys, "y")
    assert "BURN “ANN V1”?" in asked
    assert ([each.id for each in rig.game.versions()], rig.game.view.april) == (["ann.v0"], ())


def test_submitting_lists_them_and_hurried_keys_do_nothing(rig):
    listed, _, asked = words_after(rig.game, "e", "enter u enter x 1 enter", "e 3")
    assert all("they will come for Ann Test" in each for each in (listed, asked))
    assert (rig.game.view.april, rig.game.over) == (("ann",), False)


def test_a_line_about_a_contact_and_a_statement_are_both_in_sight(rig):
    rig.jail("ann")
    rig.table.citizens.withdraw("bob")
    rig.table.citizens.open[0] = "bob"
    (seen,) = words_after(rig.game, "t 1")
    assert all(line in seen for line in ("She is my wife.", "bob statement"))


def ready(rig):
    rig.take("bob")
    rig.table.slots[0].file[0].secured = True
    return rig.game


@pytest.fixture
def held(monkeypatch):
    """No beat ends by itself."""
    monkeypatch.setattr(scene.Scene, "seconds", 3600)


def test_handing_over_goes_from_the_face_to_the_empty_slot_and_then_stops(rig, held):
    async def script(player):
        await player.press("h", "y")
        table, seen = player.pilot.app.screen, []
        for _ in Beat:
            marks = "ann hand_over", "HANDED OVER", "1 Test", "She is my wife."
            seen.append([mark in player.words for mark in marks])
            table._next_beat()
            await player.wait()
        return seen, table.model.scene, table._timer._task

    seen, left, timer = play(ready(rig), script, animate=True)
    assert seen == [
        [False, False, True, False],
        [True, False, True, False],
        [True, True, True, True],
        [True, True, False, True],
    ]
    assert (left, timer) == (None, None)


def test_a_key_typed_ahead_ends_the_scene_does_its_work_and_loses_no_news(rig, held):
    async def script(player):
        await player.press("h", "y", "2")
        seen = player.words
        await player.press("r", "enter")
        return seen, player.pilot.app.screen.model

    seen, model = play(ready(rig), script, animate=True)
    assert "She is my wife." in seen
    assert (model.scene, model.at_cursor().citizen.id) == (None, "bob")


@pytest.mark.parametrize("key", ["space", "enter", "escape"])
def test_a_key_for_dismissing_only_ends_the_scene(rig, held, key):
    async def script(player):
        table = player.pilot.app.screen
        await player.press("h", "y", key)
        return player.pilot.app.screen is table, table.model.scene, table.model.holding

    assert play(ready(rig), script, animate=True) == (True, None, None)


def test_a_confession_is_asked_about_with_the_risks_of_its_file(rig):
    rig.table.slots[0].file[0].provenance = Provenance.GENERAL
    rig.officer.suspicion = 8
    (asked,) = words_after(rig.game, "c")
    assert all(each in asked for each in ("The reviewer may notice", "you will be arrested"))


def test_a_campaign_names_them_before_its_notebook_is_handed_in_and_they_can_be_warned(edition):
    game = open_game(edition, state := new_state(edition, 1, Posting(1)))
    bot = bot_for(game, "careerist")
    while game.view.scene != "review":
        game.choose(bot.choose(game.view, game.offers).id)
    scenario, met = edition.scenario, state.city.met
    citizen = next(
        id for id in scenario.cast if len(scenario.versions_of(id)) > 1 and id not in met
    )
    state.city.met = {citizen: Person(0, 0, Whereabouts.RELEASED), **met}
    state.officer.suspicion = 0
    versions = scenario.versions_of(citizen).items()
    state.notebook.versions = [Formed(id, each.pairs[0], True) for id, each in versions]
    name = edition.name(citizen)
    asked, told, _ = words_after(game, "0 0", "escape n u y", "enter")
    assert f"they will come for {name}" in asked
    assert f"You get word to {name}" in told
    assert (game.view.april, game.over) == ((), False)


def in_plain_play(game, *answers):
    """All that is told. An answer with a capital is the beginning of a choice."""
    told, left = StringIO(), list(answers)

    class Console(LineConsole):
        def listen(self):
            if not left:
                raise Leave
            answer = left.pop(0)
            return (
                re.findall(rf"(?m)^(\d+)\. {answer}", told.getvalue())[-1]
                if answer[0].isupper()
                else answer
            )

    talk = Dialogue(Console(game.edition, None, told, False), Wording(game.edition).within(OVERLAY))
    with suppress(Leave):
        PlainDesk(game, talk).play({})
    return told.getvalue()


def test_plain_play_warns_of_april_lists_them_and_burns():
    rig = doubted()
    confront(rig, "ann", 0)
    form(rig, "ann", 1)
    moves = "ann", "Confront", "y", "0", "Submit", "Burn a page", "ann v0", "y"
    told = in_plain_play(rig.game, *moves)
    assert all(each in told for each in ("arrested in April", "Down for April", "come for Ann"))
    assert (rig.game.view.april, rig.game.over) == ((), False)


def test_a_warning_from_plain_plays_notebook_leaves_no_stale_list(rig):
    told = in_plain_play(rig.game, "ann", "n", "Warn somebody", "Ann", "y")
    assert "With " not in told.partition("You get word to Ann Test")[2]
    assert rig.met["ann"].whereabouts is Whereabouts.WARNED


def test_plain_play_tells_the_handing_over_in_order(rig):
    told = in_plain_play(ready(rig), "ann", "Hand over", "y")
    beats = "is told to stand", "ann hand_over", "You stamp", "is handed over", "She is my wife."
    assert sorted(beats, key=told.index) == list(beats)
