from dataclasses import replace

import pytest

from minterm.gameplay.modes import Deal, Posting
from minterm.rules.conditions import Condition, adjusted
from minterm.storage.home import home_folder
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.shared.modes import all_the_rules
from minterm.ui.shared.start import Start
from minterm.ui.shared.wording import Wording
from tests.ranks import finish_at
from tests.ui import player as playing
from tests.ui.player import taught


@pytest.fixture
def store(edition):
    return taught(edition)


def visit(store, *keys, session=None):
    """The app after these keys, and what was then on its screen."""

    async def script(player):
        await player.press(*keys)
        return player.app, player.text

    return playing.visit(store, Start(session), script)


def test_a_typed_seed_is_shown_and_deals_the_next_game(store):
    assert "A seed is a whole number" in visit(store, "5", "2", "q", "enter")[1]
    typing = ("5", "2", *"19379", "backspace", "enter")
    assert " 1937" in visit(store, *typing)[1]
    assert visit(store, *typing, "3", "1")[0].session.game.view.seed == 1937


def test_todays_deal_is_the_daily_seed(store):
    assert visit(store, "5", "1", "1")[0].session.game.view.seed == store.daily_seed()


def test_several_saves_show_their_mode_progress_and_date_and_any_can_be_taken_up(store):
    for seed, opening in enumerate([None, ("a-man-short", None), Deal("siege"), Posting(1)]):
        store.start(opening, seed).close()
    _, screen = visit(store, "6", "1")
    for line in ("The Desk: KPI 0 of 6", "Inquiries: A Man Short", "round", "act 1, stop 0"):
        assert line in screen
    assert screen.count(store.local_time(store.latest())[5:11]) == 5
    assert visit(store, "6", "1", "4")[0].session.game.view.mode == "desk"
    assert "▸0 Go on with your inquiry" in visit(store, "2")[1]


def test_a_kit_is_locked_until_its_ending(store):
    session = store.start(seed=1)
    session.game.do("submit")
    session.close()
    assert "A pad of passes" in visit(store, "escape", session=store.take_up(session.name))[1]
    app, screen = visit(store, "1", "2")
    assert (app.session, "no forgery" in screen) == (None, True)
    app, screen = visit(store, "1", "3")
    assert app.session.game.view.kit.id == "passes"
    assert "A pad of passes. The plan is 3" in screen


def test_a_rank_is_asked_for_once_a_second_is_open_and_the_next_is_locked(store):
    app, _ = visit(store, "4", "2")
    assert app.session.game.view.rank == 1
    store.delete(app.session.name)
    finish_at(home_folder(), 2)
    app, screen = visit(store, "4", "2", "4")
    assert (app.session, "three acts at rank 3" in screen) == (None, True)
    app, _ = visit(store, "4", "1", "enter")
    assert (app.session.game.view.acts, app.session.game.view.rank) == (1, 3)


def test_a_key_changed_on_screen_works_is_shown_and_is_kept(store, edition):
    to_search = ("8", "4", *["down"] * 8, "enter")
    assert "already in use for: Stitch" in visit(store, *to_search, "s")[1]
    visit(store, *to_search, "j")
    later = SaveFolder(edition, home_folder(), background=True)
    app, screen = visit(later, "escape", "enter", "f", session=later.start(seed=3))
    assert (app.session.game.view.action, "j search" in screen.lower()) == (None, True)
    app, _ = visit(later, "escape", "enter", "j", session=later.start(seed=3))
    assert app.session.game.view.action.action == "search"


def test_a_bad_setting_is_named_on_the_first_screen(store):
    store.profile.home.settings.write_text('theme = "pink"')
    assert "theme:" in visit(store)[1]


def test_the_rules_of_every_mode_quote_the_numbers_in_play(edition):
    scenario = edition.scenario
    tuning = adjusted(scenario.tuning, [Condition("", "", {"table": {"plan": 71}})])
    mine = scenario.mincity()
    endings = replace(mine.numbers.endings, last_round=88)
    mine = replace(mine, numbers=replace(mine.numbers, endings=endings))
    retuned = replace(edition, scenario=replace(scenario, tuning=tuning, mincity=lambda: mine))
    pages = {page.id: str(page) for page in all_the_rules(Wording(retuned))}
    assert list(pages) == ["desk", "inquiry", "mincity", "quarter"]
    assert all("77 KPI" in pages[mode] for mode in ("desk", "quarter"))
    assert "round 88" in pages["mincity"]
