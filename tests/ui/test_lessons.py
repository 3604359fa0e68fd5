import re

import pytest

from minterm.bots.play import bot_for
from minterm.gameplay.desk.first_case import guided_seed
from minterm.gameplay.modes import Deal, Posting
from minterm.rules.mincity.roles import Role
from minterm.storage.home import home_folder
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.shared.desk.coach import STEPS
from minterm.ui.shared.lessons import EVERY_LESSON, Tutor
from minterm.ui.shared.modes import FIRST_CASE
from minterm.ui.shared.start import Start
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.modals.confirm import Confirm
from tests.ui.player import visit


@pytest.fixture
def store(edition):
    return SaveFolder(edition, home_folder(), background=True)


async def obey(player):
    """Press the first key that the major names, or say yes, or take a sheet's first choice."""
    screen = player.app.screen
    if screen.is_modal:
        assert "skips the lesson" not in player.text
        return await player.press("y" if isinstance(screen, Confirm) else "1")
    if screen.model.holding:
        return await player.press("enter")
    stage = screen.tutor.coaching(screen.model.slot_at_cursor)
    heading, _, keys = stage.words(screen.say, screen.model.slot_at_cursor)
    assert heading.upper() in player.text
    assert keys in player.words
    key = re.search(r"(?<=\[)\S+(?=\])|(?<=press )\d", keys)[0]
    await player.press(key.lower())
    if typed := re.search(r"[Tt]ype (\w+)\.", keys):
        await player.press(*typed[1], "enter")
    elif key == "p" and stage.name == "guided.pair":
        await player.press("home", "1", "down", "3")
        assert "STROYEV, 4 OF 6" in player.text
        await player.press("escape", "escape")
    elif key in "pv":
        await player.press("escape")
    return stage.step


def test_doing_only_what_the_major_says_solves_the_first_case(store, edition):
    async def script(player):
        game = player.app.session.game
        await player.press("enter")
        assert "LETTER ABOUT A BARROW" in player.text
        assert "STROYEV, 1 OF 6" in player.text
        await player.press("escape")
        steps = [await obey(player) for _ in range(60) if not game.view.cases]
        assert tuple(dict.fromkeys(filter(None, steps))) == STEPS
        assert (game.view.kpi, game.view.links) == (1, 1)
        assert "one dealt with" in player.words
        assert "HANDED OVER" in player.text
        await player.press("enter")

    visit(store, Start(store.start(seed=guided_seed(edition, 0))), script)
    assert store.profile.archive.lessons == (FIRST_CASE,)


@pytest.mark.parametrize("by_key", [True, False])
def test_the_lesson_can_be_skipped_for_good(store, edition, by_key):
    async def script(player):
        await player.press("escape")
        assert "STROYEV, 1 OF 6" in player.text
        await (player.press("z") if by_key else player.click("skips the lesson"))
        assert "STROYEV" not in player.text

    visit(store, Start(store.start(seed=1)), script)
    later = SaveFolder(edition, home_folder(), background=True)
    assert Tutor(later.profile, later.start(seed=2).game).coaching() is None


def test_every_lesson_comes_up_in_play_once_and_never_two_on_a_move(store, edition):
    given = []
    openings = [None, ("a-man-short", None), ("the-closed-damper", None), Deal("first-shift")]
    in_the_gang = Deal("long-knife", role=Role.BOSS)
    for seed, opening in enumerate([*[*openings, Posting(1)] * 4, in_the_gang]):
        session = store.start(opening, seed)
        game, tutor = session.game, Tutor(store.profile, session.game)
        method = "forger" if seed < 10 else "honest"
        bot = bot_for(game, method if game.view.mode in ("desk", "quarter") else "random")
        if game.view.mode == "desk" and seed == 5:
            for entry in game.register()[: game.view.warrants]:
                game.do("send_for", citizen=entry.id)
        while not game.over:
            if note := tutor.explanation(Wording(edition)):
                tutor.was_read(note)
                given.append(note.lesson)
                assert tutor.explanation(Wording(edition)) is None
            game.choose(bot.choose(game.view, game.offers).id, "no")
            if game.view.mode == "quarter" and game.view.scene == "case" and seed == 19:
                game.do("submit")  # and so earn a reprimand
            elif seed == 14 and game.view.scene == "outcome" and not game.view.suspicion_floor:
                for citizen in game.dealings():
                    if not game.view.suspicion_floor:
                        game.do("warn", citizen=citizen)  # which goes on the record
        session.close()
    assert sorted(given) == sorted(EVERY_LESSON)


def test_enter_only_puts_a_slip_away(store):
    async def script(player):
        await player.press("enter")
        assert "works by itself" in player.words
        await player.press("enter")
        assert "works by itself" not in player.words
        await player.press("0", "0")
        assert "THE ROUTE" in player.text
        await player.press("enter")
        assert "THE ROUTE" not in player.text
        assert player.app.session.game.view.scene == "map"

    visit(store, Start(store.start(Posting(1), 1)), script)
