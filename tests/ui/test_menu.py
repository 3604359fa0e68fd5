from dataclasses import replace
from random import Random

import pytest

from minterm.bots.roster import play_out
from minterm.gameplay.modes import Deal, Posting
from minterm.rules.conditions import Condition, adjusted
from minterm.storage.home import home_folder
from minterm.storage.saves.shelf import SaveShelf
from minterm.ui.app import Minterm
from minterm.ui.lessons import EVERY_LESSON
from minterm.ui.start import Start
from minterm.ui.topics import all_the_rules
from minterm.ui.voice import voice_of
from tests.ui.seated import play, screen_text


@pytest.fixture
def shelf(edition):
    shelf = SaveShelf(edition, home_folder(), background=True)
    shelf.profile.remember("lessons", EVERY_LESSON)
    return shelf


def visit(shelf, *keys, sitting=None):
    """The app after these keys, and what was then on its screen."""
    app, seen = Minterm(shelf, Start(sitting), animate=False), []

    async def script(pilot):
        await pilot.press(*keys)
        await pilot.pause()
        seen.append(screen_text(app))

    play(app, script)
    if app.sitting:
        app.sitting.close()
    return app, seen[0]


def test_a_typed_seed_is_shown_and_deals_the_next_game(shelf):
    assert "A seed is a whole number" in visit(shelf, "5", "2", "q", "enter")[1]
    typing = ("5", "2", *"19379", "backspace", "enter")
    assert " 1937 " in visit(shelf, *typing)[1]
    assert visit(shelf, *typing, "3", "1")[0].sitting.game.view.seed == 1937


def test_todays_deal_is_the_daily_seed(shelf):
    assert visit(shelf, "5", "1", "1")[0].sitting.game.view.seed == shelf.daily_seed()


def test_several_saves_show_their_mode_progress_and_date_and_any_can_be_taken_up(shelf):
    for seed, opening in enumerate([None, ("a-man-short", None), Deal("siege"), Posting(1)]):
        shelf.start(opening, seed).close()
    _, screen = visit(shelf, "7", "1")
    for line in ("The Desk: KPI 0 of 6", "Inquiries: A Man Short", "round", "act 1, stop 0"):
        assert line in screen
    assert screen.count(shelf.local_time(shelf.latest())[5:11]) == 5
    assert visit(shelf, "7", "1", "4")[0].sitting.game.view.mode == "desk"
    assert "▸ Go on with your inquiry" in visit(shelf, "3")[1]


def test_a_kit_is_locked_until_its_ending(shelf):
    sitting = shelf.start(seed=1)
    sitting.game.do("submit")
    sitting.close()
    assert "A pad of passes" in visit(shelf, "escape", sitting=shelf.take_up(sitting.name))[1]
    app, screen = visit(shelf, "1", "2")
    assert (app.sitting, "no forgery" in screen) == (None, True)
    app, screen = visit(shelf, "1", "3")
    assert app.sitting.game.view.kit.id == "passes"
    assert "A pad of passes. The plan is 3" in screen


def test_a_key_changed_on_screen_works_is_shown_and_is_kept(shelf, edition):
    to_search = ("8", "4", *["down"] * 8, "enter")
    assert "already in use for: Stitch" in visit(shelf, *to_search, "s")[1]
    visit(shelf, *to_search, "w")
    later = SaveShelf(edition, home_folder(), background=True)
    app, screen = visit(later, "enter", "enter", "f", sitting=later.start(seed=3))
    assert (app.sitting.game.view.action, "[w] searches" in screen) == (None, True)
    app, _ = visit(later, "enter", "enter", "w", sitting=later.start(seed=3))
    assert app.sitting.game.view.action.action == "search"


def test_with_animation_off_the_dice_land_at_once(shelf):
    shelf.profile.change_settings({"animation": False})
    app = Minterm(shelf, Start(shelf.start(seed=3)))

    async def script(pilot):
        await pilot.press("enter", "enter", "f")
        app.screen.roller._roll()
        app.screen._carry_on()
        assert app.screen.roller.pause is None

    play(app, script)


def test_a_bad_setting_is_named_on_the_first_screen(shelf):
    shelf.profile.home.settings.write_text('theme = "pink"')
    assert "theme:" in visit(shelf)[1]


@pytest.mark.parametrize(("key", "name"), [("1", "desk-1.html"), ("2", "desk-1.md")])
def test_the_last_screen_saves_the_audit_and_overwrites_nothing(shelf, key, name):
    sitting = shelf.start(seed=1)
    play_out(sitting.game, "forger")
    assert "Saved as" in visit(shelf, "e", key, key, sitting=sitting)[1]
    audits = shelf.profile.home.audits
    assert "The two accounts" in (audits / name).read_text(encoding="utf-8")
    assert len(list(audits.iterdir())) == 2


@pytest.mark.parametrize(
    "opening", [None, ("a-man-short", None), Deal("siege"), Posting(1)], ids=str
)
def test_every_last_screen_opens_a_replay_that_no_key_breaks(shelf, opening):
    sitting = shelf.start(opening, 2)
    play_out(sitting.game, "random" if opening else "brute")
    keys = Random(1).choices(["space", "right", "left", "tab", "down", "up", "x"], k=15)
    assert "WHAT WAS TRUE" in visit(shelf, "r", *keys, sitting=sitting)[1]


def test_the_rules_of_every_mode_quote_the_numbers_in_play(edition):
    scenario = edition.scenario
    tuning = adjusted(scenario.tuning, [Condition("", "", {"table": {"plan": 71}})])
    mine = scenario.mincity()
    endings = replace(mine.numbers.endings, last_round=88)
    mine = replace(mine, numbers=replace(mine.numbers, endings=endings))
    retuned = replace(edition, scenario=replace(scenario, tuning=tuning, mincity=lambda: mine))
    pages = {page.id: str(page) for page in all_the_rules(voice_of(retuned))}
    assert list(pages) == ["desk", "inquiry", "mincity", "quarter"]
    assert all("77 KPI" in pages[mode] for mode in ("desk", "quarter"))
    assert "round 88" in pages["mincity"]
