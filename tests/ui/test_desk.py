"""The card table, played by keyboard and mouse."""

import asyncio
from random import Random

import pytest

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.views import CaseView
from minterm.rules.people import Standing
from minterm.storage.saves.folder import SaveFolder, read_game
from minterm.ui.shared.desk.spots import CASE_ZONES, EVERY_SLOT, MARKET, Spot, Zone
from minterm.ui.shared.lessons import EVERY_LESSON
from minterm.ui.shared.start import Start
from minterm.ui.tui.desk import arrows
from minterm.ui.tui.desk.screen import DeskScreen
from tests.rig import MISS, Rig, stock_deal
from tests.rules.desk.test_town import with_a_visitor
from tests.ui.player import LARGE, SIZES, SMALL, play, taught, visit
from tests.ui.proofreading import cut_text


def after_keys(rig, *keys, size=SMALL):
    """The words on screen, once the keys have been pressed."""

    async def script(player):
        await player.press(*keys)
        return player.words

    return play(rig.game, script, size)


def middle_of(player, spot):
    x, y = player.app.screen.table.places[spot].region.center
    return int(x), int(y)


async def click(player, spot):
    await player.pilot.click(offset=middle_of(player, spot))
    await player.wait()


async def drag(player, source, target):
    """Returns the places that lit up on the way."""
    places, end = player.app.screen.table.places, middle_of(player, target)
    await player.pilot.mouse_down(offset=middle_of(player, source))
    await player.pilot.hover(offset=end)
    await player.wait()
    lit = {spot for spot, place in places.items() if place.is_target}
    await player.pilot.mouse_up(offset=end)
    await player.wait()
    return lit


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


def test_a_whole_game_from_the_menu_to_the_audit(edition, tmp_path, monkeypatch):
    monkeypatch.setattr(SaveFolder, "random_seed", lambda self: 11)
    store = SaveFolder(edition, tmp_path, background=True)
    store.profile.remember("lessons", EVERY_LESSON)

    async def script(player):
        await player.press("enter", "escape")
        game = player.app.session.game
        while not game.view.over:
            # In a narrow window, what scrutiny leaves on the desk lies over the deadline.
            assert "2 months to the end of the quarter" in player.text or game.view.scrutiny.steps
            assert game.commands < 2000
            await player.press(*honest_keys(game.view))
        read = []
        while "Keep the rest sealed" not in player.text:
            read.append(player.words.upper())
            assert len(read) < 35
            await player.press("space")
        for words in ("Career score", *(edition.name(case.citizen) for case in game.view.cases)):
            assert any(words.upper() in sheet for sheet in read)

    visit(store, Start(), script)
    summary = read_game(store.latest_file(), edition).summary()
    assert (summary.kpi, summary.falsified, summary.confessions) == (6, 0, 0)


@pytest.mark.parametrize(("size", "animate"), [((97, 31), True), (SMALL, False)], ids=str)
def test_no_run_of_keys_breaks_the_table(edition, size, animate):
    game, random = DeskGame.new(edition, size[0]), Random(size[1])
    keys = [*"ttaslfcrhgkbopvw.yy11223456780", "left", "right", "up", "down", "tab", "space"]
    keys += ["enter"] * 8

    async def script(player):
        for _ in range(200):
            is_at_table = "2 months" in player.text and "SUBMIT THE REPORT?" not in player.text
            await player.press(random.choice(keys) if is_at_table else "escape")

    play(game, script, size, animate=animate)
    assert game.commands > 5


def test_in_any_window_everything_fits_and_the_arrows_reach_it():
    async def script(player):
        for size in [*SIZES, (200, 30), (80, 50), (119, 39), (139, 44)]:
            await player.resize(size)
            assert not list(cut_text(player.app.screen, may_shorten=True))
            regions, reached = player.app.screen.table.regions(), {MARKET[0]}
            ways = [(way, step) for way in (arrows.beside, arrows.beyond) for step in (-1, 1)]
            for _ in range(12):
                reached |= {way(regions, spot, step) for spot in reached for way, step in ways}
            assert reached == set(regions), size
            assert {spot.zone for spot in reached} == set(Zone) - set(CASE_ZONES)

    play(with_a_visitor().game, script)


def test_enter_and_the_arrows_open_the_notebook_the_help_and_the_menu():
    async def script(player):
        await player.press("up", "up")
        for title in ("NOTEBOOK", "HOW TO PLAY", "Back to your desk"):
            await player.press("enter")
            assert title in player.text
            await player.press("escape", "right")

    play(Rig().game, script)


def test_enter_and_the_arrows_lay_a_boost_and_play_a_result_card():
    rig = Rig()
    rig.hold("paste-pot", "fresh-sheet")
    rig.load(2, 2, 2, 2, 1, 3)
    search, lay_it = ("enter", "enter"), ("down", "enter", "up")
    after_keys(rig, *search, *lay_it, "enter", "down", "enter")
    (roll,) = (event for event in rig.state.history if event.type == "resolved")
    assert (roll.outcome, roll.boosts) == ("success", ("paste-pot", "fresh-sheet"))


def test_there_is_help_for_every_kind_of_place():
    rig = Rig()
    rig.forge()
    rig.lay_find("ann")

    async def script(player):
        table = player.app.screen
        for spot in (*map(Spot, Zone), *EVERY_SLOT[1:3], Spot(Zone.ACTION, 4)):
            table.model.cursor = spot
            await player.press("question_mark")
            assert "HOW TO PLAY" in player.text
            await player.press("escape")

    play(rig.game, script)


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("h", "Ann Test's alibi holds"),
        ("s", "Ann Test's file is empty"),
        ("a", "That needs a loose paper"),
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


@pytest.mark.parametrize("standing", [Standing.HIGH, Standing.LOW])
def test_handing_over_warns_of_a_public_failure_only_if_it_would_be_one(standing):
    rig = Rig(ann={"standing": standing})
    rig.load(6, 6)  # the protest is upheld
    rig.do("attach", source=rig.lay_general(), slot=0)
    rig.act("stitch", 6, 6, piece=0)
    assert ("public failure" in after_keys(rig, "h")) == (standing is Standing.HIGH)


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


def test_hurrying_ends_the_run_at_once_and_leaves_the_find_in_sight():
    rig = Rig()
    rig.load(*MISS * 5, 1, 3)

    async def script(player):
        await player.press("f", "g", "g")
        assert rig.met["ann"].rolls == 6
        await player.press("g", "g", ".")
        assert "Found: ann find" in player.words

    play(rig.game, script, animate=True)


def test_a_rise_in_suspicion_is_in_one_piece_and_stays_until_the_next_move():
    rig = Rig()
    rig.load(1, 4)

    async def script(player):
        for keys in (("f", "enter"), ("right", "t")):
            await player.press(*keys)
            assert "Suspicion +1." in player.text
        await player.press("1")
        assert "Suspicion +1." not in player.text

    play(rig.game, script)


def test_a_newcomer_brings_news_of_the_warrant_bought_and_none_of_the_last_farewell(edition):
    rig = Rig()
    rig.game = game = DeskGame.new(edition, 3)
    for entry in game.register()[1 : 1 + game.view.warrants]:
        game.do("send_for", citizen=entry.id)
    leaving = game.view.slots[0].citizen.surname
    told = after_keys(rig, "r", "y", "w", "enter", "y")
    assert "Reputation −1" in told
    assert f"{leaving}:" not in told


def test_after_a_miss_enter_tries_again_and_escape_brings_back_the_options():
    rig = Rig()
    rig.load(*MISS * 3)
    assert "try again" in after_keys(rig, "f", "enter", "enter")
    assert rig.met["ann"].rolls == 2
    assert "Force a confession" in after_keys(rig, "f", "enter", "escape", "enter")
    assert rig.met["ann"].rolls == 3


def test_a_held_enter_stops_at_the_first_miss_that_costs_something():
    rig = Rig()
    rig.load(*MISS * 2, 1, 4, *MISS * 9)  # the third backfires
    after_keys(rig, "f", *["enter"] * 10)
    assert (rig.met["ann"].rolls, rig.officer.suspicion) == (3, 1)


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
    rig = Rig()
    rig.game = DeskGame.new(edition, 3)
    assert "fewer than 2 links loses 4 points" in after_keys(rig)


def test_a_run_of_repeats_stops_for_a_deal_and_a_hurried_enter_answers_nothing():
    rig = Rig(ann={"deal": stock_deal(after=2)})
    rig.load(*MISS * 5)
    after_keys(rig, "f", "g", "enter")
    assert (rig.met["ann"].rolls, rig.met["ann"].question) == (2, "deal")


def test_one_key_presses_again_once_agreed_but_no_key_starts_a_run_of_it():
    rig = Rig()
    rig.load(*MISS * 5)
    assert "There have been 3 attempts" in after_keys(rig, "c", "y", ".", ".", "g", "g")
    assert rig.met["ann"].pressure == 3


def test_a_key_to_roll_that_a_deal_swallowed_is_accounted_for():
    assert "That stopped the dice" in after_keys(Rig(ann={"deal": stock_deal()}), "f", "g", "1")


def test_staking_is_one_key_and_a_result_card_two():
    rig = Rig()
    rig.hold("fresh-sheet")
    rig.load(1, 1, 4, 4)
    after_keys(rig, "l", "k", "enter", "1")
    assert (rig.met["ann"].links, rig.officer.reputation) == (["bob"], 1)


def test_the_rules_can_be_read_before_answering_a_deal():
    rig = Rig(ann={"deal": stock_deal()})
    assert "HOW TO PLAY" in after_keys(rig, "f", "question_mark")
    assert "OFFERS A DEAL" in after_keys(rig, "question_mark", "escape")


def test_the_requisition_opens_on_buying_nothing():
    rig = Rig()
    wanted = rig.game.view.requisition[0].id
    rig.officer.reputation = 9
    after_keys(rig, "b", "enter")
    assert rig.officer.reputation == 9
    after_keys(rig, "b", "right", "enter")
    assert [card.id for card in rig.game.view.boosts + rig.game.view.result_cards] == [wanted]


def test_any_key_skips_the_tumble_and_does_nothing_else(monkeypatch):
    monkeypatch.setattr("minterm.ui.shared.desk.roller.FRAME_SECONDS", 60)
    monkeypatch.setattr("minterm.ui.shared.desk.roller.LINGER_SECONDS", 60)
    rig = Rig()
    rig.load(1, 3)

    async def script(player):
        await player.press("f", "enter")
        assert (rig.table.attempt.dice, "FOUND" in player.text) == ((1, 3), False)
        await player.press("r")
        assert "FOUND" in player.text
        assert isinstance(player.app.screen, DeskScreen)

    play(rig.game, script, animate=True)


def test_left_alone_the_dice_land_and_leave_and_then_nothing_is_sent(monkeypatch):
    monkeypatch.setattr("minterm.ui.shared.desk.roller.LINGER_SECONDS", 0.05)
    rig = Rig()
    rig.load(1, 3)

    async def script(player):
        await player.press("f", "enter")
        async with asyncio.timeout(20):
            while "2 ann find" not in player.text:
                await asyncio.sleep(0.05)
        await player.wait()
        assert "alibi 1  fear 0  resistance 0" in player.text  # the dossier is wide again
        sent = len(player.display.sent)
        await asyncio.sleep(0.3)
        assert len(player.display.sent) == sent

    play(rig.game, script, animate=True)


def test_with_animation_off_the_dice_land_at_once(monkeypatch):
    monkeypatch.setattr("minterm.ui.shared.desk.roller.FRAME_SECONDS", 60)
    rig = Rig()
    rig.load(1, 3)
    taught(rig.game.edition).profile.change_settings({"animation": False})

    async def script(player):
        await player.press("f", "enter")
        assert (rig.table.attempt, rig.met["ann"].searched) == (None, True)

    play(rig.game, script, animate=True)


def test_the_dice_are_in_the_centre_at_every_size():
    async def script(player):
        await player.press("f")
        for width, height in SIZES:
            await player.resize((width, height))
            x, y = player.app.screen.query_one("Dice").region.center
            assert abs(x / width - 0.5) < 0.1
            assert abs(y / height - 0.5) < 0.1
            assert "Ann Test, 40" in player.text

    play(Rig().game, script)


def test_the_notebook_opens_from_the_table():
    rig = Rig(bob={"surname": "Brook"})
    rig.act("link", 1, 4)
    assert "BOB BROOK" in after_keys(rig, "n", "down", "2")
    assert rig.met["bob"].guess == "thief"


def test_markup_and_control_characters_in_a_name_stay_text():
    screen = after_keys(Rig(ann={"given": "[/]", "surname": "[b]\x1b[2J"}), "r")
    assert "Release [/] [b]" in screen
    assert "[2J" in screen


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=str)
def test_cards_can_be_clicked_and_dragged(size):
    rig = Rig()

    async def script(player):
        await click(player, MARKET[5])
        assert rig.table.slots[1].free
        await click(player, MARKET[5])
        lit = await drag(player, EVERY_SLOT[1], EVERY_SLOT[0])
        assert lit == {EVERY_SLOT[0], Spot(Zone.ACTION, 4), Spot(Zone.DISCARD)}
        await player.click("(false")
        assert len(rig.table.slots[0].file) == 1
        await player.click("protest")  # the news, which may lie over the action cards
        assert await drag(player, Spot(Zone.ACTION, 0), EVERY_SLOT[0]) == {EVERY_SLOT[0]}
        assert rig.table.attempt.action == "stitch"
        await player.click("ENTER TO ROLL")
        assert rig.met["ann"].rolls == 1

    play(rig.game, script, size)


def test_a_card_from_the_market_goes_to_the_slot_that_it_is_dropped_on():
    rig = Rig()
    wanted = rig.game.view.citizens[1].id

    async def script(player):
        await drag(player, MARKET[1], EVERY_SLOT[0])
        assert "That slot is not free" in player.text
        assert await drag(player, MARKET[1], EVERY_SLOT[6]) == set(EVERY_SLOT[1:])
        await drag(player, MARKET[-1], EVERY_SLOT[3])

    play(rig.game, script)
    assert [n for n, slot in enumerate(rig.table.slots) if not slot.free] == [0, 3, 6]
    assert rig.table.slots[6].citizen == wanted


def test_a_failed_write_is_shown_until_one_succeeds():
    async def script(player):
        for failure in ("the disk is full", None):
            player.app.post_message(player.app.Written(failure))
            await player.wait()
            assert ("NOT SAVED. the disk is full" in player.text) == bool(failure)

    play(Rig().game, script)


def test_the_next_game_is_loaded_into_the_same_table(edition):
    store = taught(edition)

    async def script(player):
        await player.press("escape", "t", "1")
        table, first = player.app.screen, player.app.session.game
        await player.press("m")
        await player.resize(LARGE)
        await player.click("Sit down at the Desk")
        assert "MAJOR STROYEV" in player.text
        await player.press("escape", "t", "2")
        second = player.app.session.game
        assert (player.app.screen, first.commands, second.commands) == (table, 1, 1)
        assert second.view.slots[0].citizen.name in player.text
        assert "FORCE A CONFESSION" in player.text

    visit(store, Start(store.start(seed=1)), script)


def test_the_menu_names_a_damaged_save_and_still_starts_a_game(edition, tmp_path):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves/old.toml").write_text("format = 1")

    async def script(player):
        assert "[end]" in player.text
        await player.press("enter")
        assert "MAJOR STROYEV" in player.text

    visit(SaveFolder(edition, tmp_path, background=False), Start(), script)
    assert (tmp_path / "saves/old.toml").read_text() == "format = 1"


def test_words_that_go_with_the_news_are_quoted():
    rig = Rig()
    rig.load(4, 4)
    assert "Ann Test: “ann on bob”" in after_keys(rig, "l", "k", "enter")


def test_no_advice_shows_under_a_question():
    async def script(player):
        advice = player.text.splitlines()[-2].strip()
        await player.press("e")
        return advice, player.text

    advice, asked = play(Rig().game, script)
    assert (bool(advice), "SUBMIT THE REPORT?" in asked, advice in asked) == (True, True, False)
