"""Playing by keyboard and mouse."""

from random import Random
from types import SimpleNamespace

import pytest
from textual.geometry import Region

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.views import CaseView
from minterm.storage.saves.folder import SaveFolder, read_game
from minterm.ui.desk.layout import layout_for
from minterm.ui.keys import KEYMAP, Key
from minterm.ui.shared.desk.spots import MARKET, Spot, Zone
from minterm.ui.shared.lessons import EVERY_LESSON
from minterm.ui.shared.start import Start
from minterm.ui.tui.app import Minterm, Written
from tests.rig import MISS, Rig, stock_deal
from tests.ui.seated import SIZES, app_for, play, screen_text, type_key


def after_keys(rig, *keys):
    """The screen, once the keys have been pressed."""
    app, screens = app_for(rig.game), []

    async def script(pilot):
        await pilot.press(*keys)
        screens.append(screen_text(app))

    play(app, script)
    return screens[0]


def honest_keys(view):
    """The next keys of a player who hands over only people with alibi 1, on their own finds."""
    case = view.slots[0]
    if view.action:
        return ["1"] if view.action.decision else ["g"]
    if view.kpi == view.quota:
        return ["e", "y"]
    if not isinstance(case, CaseView):
        easiest = min(range(3), key=lambda index: view.citizens[index].alibi)
        return ["t", str(easiest + 1)]
    if case.citizen.alibi > 1:
        return ["r", "y"]
    if not case.missing:
        return ["h", "y"]
    return ["s"] if case.file else ["a", "enter"] if case.searched else ["f"]


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_whole_game_from_the_menu_to_the_last_page(edition, tmp_path, monkeypatch, size):
    monkeypatch.setattr(SaveFolder, "random_seed", lambda self: 11)
    store = SaveFolder(edition, tmp_path, background=True)
    store.profile.remember("lessons", EVERY_LESSON)
    app = Minterm(store, Start(), animate=False)

    async def script(pilot):
        await pilot.press("enter")
        await pilot.pause()
        await pilot.press("enter")
        game = app.session.game
        for _ in range(200):
            if game.view.over:
                break
            assert "2 months to the end of the quarter" in screen_text(app)
            await pilot.press(*honest_keys(game.view))
        await pilot.pause()
        assert "Career score" in screen_text(app)
        await pilot.press("right", "right")
        assert edition.name(game.view.cases[0].citizen).upper() in screen_text(app)
        for _ in range(150):  # reading on passes over the two hundred strangers
            app.screen.handle(Key.READ_ON)
        assert "the end" in screen_text(app)
        assert "▸Side by side" in screen_text(app)

    play(app, script, size)
    app.session.close()
    summary = read_game(store.latest_file(), edition).summary()
    assert (summary.kpi, summary.falsified, summary.confessions) == (6, 0, 0)


@pytest.mark.parametrize("size", [*SIZES, (97, 31), (200, 60)], ids=str)
def test_no_run_of_keys_breaks_the_table(edition, size):
    game, random = DeskGame.new(edition, size[0]), Random(size[1])
    app = app_for(game, animate=size == (97, 31))
    leaving = (Key.QUIT, Key.SUBMIT, Key.MENU, Key.HELP, Key.NOTEBOOK, Key.BACK)
    keys = (
        [key for key in KEYMAP if key not in leaving]
        + [Key.ENTER] * 8
        + [1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 0]
    )

    async def script(pilot):
        scene = app.screen
        for _ in range(1500):
            if not scene.asking:
                scene.handle(random.choice(keys))
            else:
                submitting = "SUBMIT THE REPORT?" in screen_text(app)
                type_key(app, "escape" if submitting else random.choice(["y", "enter"]))

    play(app, script, size)
    assert game.commands > 100


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_arrows_reach_every_place(size):
    layout, reached = layout_for(Region(0, 0, *size)), {MARKET[0]}
    for _ in layout.spots:
        arrows = (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT)
        reached |= {layout.neighbour(spot, arrow) for spot in reached for arrow in arrows}
    assert reached == set(layout.spots)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_there_is_help_for_every_place(size):
    rig = Rig()
    rig.forge()
    rig.lay_find("ann")
    app = app_for(rig.game)

    async def script(pilot):
        table = app.screen
        for spot in layout_for(table.area).spots:
            table.seat.cursor = spot
            await pilot.press("question_mark")
            assert "HOW TO PLAY" in screen_text(app)
            await pilot.press("escape")

    play(app, script, size)


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("h", "Ann Test's alibi holds"),
        ("s", "Ann Test's file is empty"),
        ("a", "That needs a loose material"),
        (".", "no action to repeat"),
        ("k", "staked only on a link"),
        ("fh", "Roll, or step back"),
    ],
)
def test_a_key_that_cannot_work_says_why(keys, reason):
    assert reason in after_keys(Rig(), *keys)


@pytest.mark.parametrize(
    ("key", "question"), [("h", "HAND OVER ANN TEST?"), ("r", "RELEASE ANN TEST?")]
)
def test_what_cannot_be_undone_asks_first_by_name(key, question):
    rig = Rig()
    rig.forge()
    assert question in after_keys(rig, key)
    after_keys(rig, key, "escape")
    assert rig.table.slots[0].citizen == "ann"


def test_a_held_material_asks_about_whoever_is_under_the_cursor():
    rig = Rig()
    rig.take("bob")
    rig.lay_find("bob")
    assert "bob find into Bob Test's file, for good? It is their own." in after_keys(rig, "3", "a")
    assert "ADD TO ANN TEST'S FILE" in after_keys(rig, "3", "a", "1")
    after_keys(rig, "3", "a", "enter")
    assert rig.table.slots[1].file[0].provenance == "own"


def test_one_key_repeats_with_the_same_boosts():
    rig = Rig()
    rig.hold("house-register", "pocket-torch", "stove-door")
    rig.load(*[2, 2] * 2)
    after_keys(rig, "f", "2", "3", "enter", ".")
    rolls = [event for event in rig.state.history if event.type == "resolved"]
    assert [roll.boosts for roll in rolls] == [("house-register",)] * 2


@pytest.mark.parametrize(("last", "suspicion"), [((1, 3), 0), ((1, 4), 1), ((5, 5), 0)])
def test_another_repeats_until_something_changes(last, suspicion):
    rig = Rig()
    rig.load(*MISS * 5, *last, *MISS)
    after_keys(rig, "f", "g")
    assert (rig.met["ann"].rolls, rig.officer.suspicion) == (6, suspicion)


def test_repeating_a_stitch_goes_on_to_the_paper_that_is_still_loose():
    rig = Rig()
    for _ in range(2):
        rig.forge(secure=False)
    rig.load(*[6, 6] * 2)
    after_keys(rig, "s", "1", "enter", "g")
    assert [piece.secured for piece in rig.table.slots[0].file] == [True, True]
    assert "Everything in" in after_keys(rig, "s")
    rig.forge(secure=False)
    assert "has another that is not" in rig.game.why_not("stitch", slot=0, piece=0).message


def test_the_brief_names_the_penalty_for_too_few_links(edition):
    rig = SimpleNamespace(game=DeskGame.new(edition, 3))
    assert "fewer than 2 links loses 4 points" in after_keys(rig)


def test_a_run_of_repeats_stops_for_a_deal_and_a_hurried_enter_answers_nothing():
    rig = Rig(ann={"deal": stock_deal(after=2)})
    rig.load(*MISS * 5)
    after_keys(rig, "f", "g", "enter")
    assert (rig.met["ann"].rolls, rig.met["ann"].question) == (2, "deal")


@pytest.mark.parametrize("key", [".", "g"])
def test_no_key_repeats_a_confession(key):
    rig = Rig()
    rig.load(*MISS * 5)
    assert "There has been one attempt" in after_keys(rig, "c", "y", key, key)
    assert rig.met["ann"].pressure == 1


def test_staking_is_one_key_and_a_result_card_two():
    rig = Rig()
    rig.hold("fresh-sheet")
    rig.load(1, 1, 4, 4)
    after_keys(rig, "l", "k", "enter", "1")
    assert (rig.met["ann"].links, rig.officer.reputation) == (["bob"], 1)


def test_any_key_skips_the_tumble():
    rig = Rig()
    rig.load(1, 3)
    app = app_for(rig.game, animate=True)

    async def script(pilot):
        for key in (Key.SEARCH, Key.ENTER):
            app.screen.handle(key)
        assert (rig.table.attempt.dice, "FOUND" in screen_text(app)) == ((1, 3), False)
        app.screen.handle(Key.RELEASE)
        assert "FOUND" in screen_text(app)
        assert app.screen.seat.prompt is None

    play(app, script)


def test_the_notebook_draws_links_and_takes_guesses():
    rig = Rig(bob={"surname": "Brook"})
    rig.act("link", 1, 4)
    assert "└─B. Brook (thief)" in after_keys(rig, "n", "down", "2")
    assert rig.met["bob"].guess == "thief"


def test_markup_and_control_characters_in_a_name_stay_text():
    screen = after_keys(Rig(ann={"given": "[/]", "surname": "[b]\x1b[2J"}), "r")
    assert "Release [/] [b]?[2J" in screen


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_cards_can_be_clicked_and_dragged(size):
    rig = Rig()
    app = app_for(rig.game)

    async def script(pilot):
        def at(spot):
            x, y = layout_for(app.screen.area).spots[spot].center
            return int(x), int(y)

        async def drag(source, target):
            await pilot.mouse_down(offset=at(source))
            await pilot.mouse_up(offset=at(target))

        await pilot.click(offset=at(MARKET[5]))
        assert rig.table.slots[1].free
        await pilot.click(offset=at(MARKET[5]))
        await drag(Spot(Zone.SLOT, 1), Spot(Zone.SLOT, 0))
        rows = screen_text(app).splitlines()
        row = next(y for y, text in enumerate(rows) if "(falsified" in text)
        await pilot.click(offset=(rows[row].index("(falsified"), row))
        assert len(rig.table.slots[0].file) == 1
        await drag(Spot(Zone.ACTION, 0), Spot(Zone.SLOT, 0))
        assert rig.table.attempt.action == "stitch"

    play(app, script, size)


def test_a_failed_write_is_shown_until_one_succeeds():
    app = app_for(Rig().game)

    async def script(pilot):
        for failure in ("the disk is full", None):
            app.post_message(Written(failure))
            await pilot.pause()
            assert ("NOT SAVED. the disk is full" in screen_text(app)) == bool(failure)

    play(app, script)


def test_the_menu_names_a_damaged_save_and_still_starts_a_game(edition, tmp_path):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves/old.toml").write_text("format = 1")
    app = Minterm(SaveFolder(edition, tmp_path, background=False), Start())

    async def script(pilot):
        assert "[end]" in screen_text(app)
        await pilot.press("enter")
        await pilot.pause()
        assert "MAJOR STROYEV" in screen_text(app)

    play(app, script)
    assert (tmp_path / "saves/old.toml").read_text() == "format = 1"
