"""The end of a game on screen: the short ending, the choice, the last screen and the whole file."""

import pytest

from minterm.bots.play import play_out
from minterm.gameplay.modes import Posting
from minterm.ui.shared.start import Start
from tests.rig import Rig
from tests.ui.player import play, taught, visit


@pytest.fixture
def store(edition):
    return taught(edition)


def finished(store, opening=None):
    session = store.start(opening, 1)
    play_out(session.game, "forger")
    return session


def test_a_person_is_told_in_two_beats_after_the_officers_fate_and_a_held_key_opens_nothing():
    rig = Rig()
    rig.jail("ann")
    rig.do("submit")

    async def script(player):
        assert "Career score" not in player.text
        await player.press("enter")
        assert "Career score" in player.text
        await player.press("right")
        seen = []
        for _ in range(2):
            parts = ("ann confession", "ORDINARY", "ann story", "ann jailed")
            seen.append([part for part in parts if part in player.text])
            await player.press("space")
        assert seen == [["ann confession"], ["ORDINARY", "ann story", "ann jailed"]]
        assert "THE QUARTER'S WORK" in player.text
        await player.press("space")
        assert "▸2 Keep the rest sealed" in player.text
        await player.press(*["enter"] * 4)
        assert "FILE 1: CLOSED" in player.words
        await player.press("backspace", "backspace")
        assert "ann jailed" in player.text

    play(rig.game, script)
    assert rig.game.is_sealed


@pytest.mark.parametrize("opening", [None, Posting(1)], ids=str)
def test_the_whole_file_asks_first_and_can_be_opened_after_it_was_kept_sealed(store, opening):
    session = finished(store, opening)

    async def script(player):
        await player.press("tab", "1", "enter")
        assert session.game.is_sealed
        await player.press("2", "4")
        assert "You cannot unread it" in player.words
        await player.press("y")
        assert "THE WHOLE FILE" in player.text
        await player.press("end")
        assert "Z" in player.app.screen.entry().title[0]
        beyond_the_digits = len(session.game.audit().pages) - 9
        await player.press("9", *["right"] * beyond_the_digits, "up", "space")
        for _ in range(3):  # the last entry may be longer than the screen
            if "Read the whole file" not in player.text:
                await player.press("space")
        assert "Read the whole file" in player.text
        await player.press("3", "tab")
        assert "Keep the rest sealed" not in player.text
        await player.press("5")
        assert type(player.app.screen).__name__ == "MenuScreen"

    visit(store, Start(session), script)
    assert not store.look_at(session.name).is_sealed


def test_what_is_shared_is_what_has_been_opened_and_overwrites_nothing(store):
    async def script(player):
        await player.press("e", "2")
        assert "Saved as" in player.text
        await player.press("enter", "tab", "1", "y", "e", "2")

    visit(store, Start(finished(store)), script)
    files = sorted(store.profile.home.audits.iterdir(), key=lambda file: file.name != "desk-1.md")
    assert ["The two accounts" in file.read_text("utf-8") for file in files] == [False, True]


def test_the_menu_suggests_a_seed_once_there_is_a_game_to_come_back_from(store):
    async def script(player):
        await player.click("Seed")
        assert "still dark" not in player.text
        finished(store).close()
        await player.press("escape")
        await player.click("Seed")
        suggested = player.words.split("still dark ")[1].split()[0]
        await player.click("Into what is still dark")
        await player.click("Sit down at the Desk")
        await player.click("The usual issue")
        assert player.app.session.game.view.seed == int(suggested)

    visit(store, Start(None), script)
