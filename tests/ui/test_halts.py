"""The halts of the Quarter and its duty roster, by keyboard and mouse."""

import shutil

import pytest

from minterm.gameplay.modes import open_game
from minterm.rules.chance import Chance
from minterm.rules.mystery.notebook import Formed
from minterm.rules.officer_and_city import HeldBoost, Person, Whereabouts
from minterm.rules.quarter.campaign import Place
from minterm.rules.quarter.duty import draw_up
from minterm.rules.quarter.stories import EFFECTS
from minterm.storage.content import load_edition, shipped_folder
from minterm.storage.overlay import Overlay
from minterm.ui.tui.quarter.halts.offers import OfferCard
from tests.route import Route, after_a_death
from tests.ui.player import LARGE, SIZES, SMALL, play
from tests.ui.proofreading import cut_text

WARES = ["post-room", "stove-door", "card-index", "night-typist", "razor-blade", "no-sleep"]


def at_the(kind, reputation=12, **fields):
    route = Route()
    route.officer.reputation = reputation
    route.enter(kind, **fields)
    route.state.activity.passage = None
    return route


def in_the_shop(reputation=12):
    route = at_the("shop", reputation)
    route.state.activity.cards = list(WARES)
    return route


def fill_the_hand(route):
    scenario = route.edition.scenario
    route.officer.boosts = [HeldBoost(card) for card in list(scenario.boosts)[:6]]
    route.officer.result_cards = list(scenario.result_cards)[-4:]


def with_a_roster(level=1):
    route = Route()
    route.state.activity = draw_up(Chance(0, {}), level, route.edition.scenario.quarter().roster)
    return route, route.state.activity


def run(route, script, size=SMALL, edition=None):
    play(open_game(edition or route.edition, route.state), script, size)


def held(route):
    return [each.card for each in route.officer.boosts] + route.officer.result_cards


def test_a_digit_the_arrows_and_a_click_each_buy_and_the_other_cards_stay_put():
    route = in_the_shop()

    async def script(player):
        place = player.find("5 Razor")
        await player.press("1", "y", "1")
        assert "That card is in your hand now." in player.words
        await player.press("right", "enter", "y")
        assert player.find("5 Razor") == place
        await player.click("5 Razor")
        await player.press("up", "enter")
        assert "You have 2 reputation to spend." in player.text
        assert "Stove door" in player.text.partition("IN HAND")[2]

    run(route, script)
    assert route.state.activity.cards == ["card-index", "night-typist", "no-sleep"]


def test_the_turn_of_an_act_is_read_before_the_camp_and_can_be_turned_back_to():
    route = Route()
    route.enter("camp")
    passage = " ".join(route.view.halt.text.split())

    async def script(player):
        assert passage in player.words
        await player.press("2", "enter")
        assert "Upgrade a boost" in player.text
        assert passage not in player.words
        await player.press("backspace")
        assert passage in player.words

    run(route, script)
    assert route.view.halt.actions == 8


@pytest.mark.parametrize("kind", ["shop", "chest", "camp"])
def test_a_repeated_enter_spends_nothing(kind):
    route = at_the(kind, chest="property" if kind == "chest" else None)
    before = route.state.commands

    async def script(player):
        await player.press(*["enter"] * 4)
        assert "Nothing is chosen yet" in player.text
        assert route.state.commands == before
        await player.press("right", *["enter"] * 2)

    run(route, script)
    # From an emptied chest the second Enter goes on, and in a shop it answers "Not now".
    assert route.state.commands == before + {"shop": 0, "chest": 2, "camp": 1}[kind]


def test_a_double_click_at_the_camp_only_opens_the_list():
    route = at_the("camp")

    async def script(player):
        await player.pilot.click(offset=player.find("2 Copy"), times=2)
        await player.wait()
        assert "COPY A BOOST" in player.text
        await player.press("escape")
        assert "COPY A BOOST" not in player.text

    run(route, script)
    assert route.state.activity.actions == 8


def test_a_card_beyond_the_purse_is_marked_and_says_why():
    route = in_the_shop(reputation=3)

    async def script(player):
        assert "✗ costs 4" in player.text
        assert "✗ costs 3" not in player.text
        await player.press("2")
        assert route.game.why_not("buy", index=1).message in player.words

    run(route, script)
    assert route.officer.reputation == 3


def test_a_spend_that_cannot_be_paid_still_answers():
    route = at_the("camp")
    route.state.activity.actions = 0

    async def script(player):
        await player.press("1")
        assert "That takes 2 actions, and you have 0 left." in player.words

    run(route, script)


def test_with_a_full_hand_a_card_is_bought_in_exchange_for_one_of_its_sort():
    route = in_the_shop()
    fill_the_hand(route)
    last = held(route)[-1]

    async def script(player):
        assert "✗" not in player.text
        await player.press("5", "4", "enter")
        assert last in held(route)
        await player.press("4", "y")

    run(route, script)
    assert last not in held(route)
    assert held(route)[-1] == "razor-blade"


def test_prices_follow_a_warning_given_from_the_notebook_and_no_card_is_given_up_in_vain():
    route = in_the_shop(reputation=3)
    fill_the_hand(route)
    scenario, hand = route.edition.scenario, held(route)
    citizen = next(id for id in scenario.cast if len(scenario.versions_of(id)) > 1)
    route.state.city.met[citizen] = Person(0, 0, Whereabouts.RELEASED)
    versions = scenario.versions_of(citizen).items()
    route.state.notebook.versions = [Formed(id, each.pairs[0], True) for id, each in versions]
    route.officer.suspicion = scenario.tuning.scrutiny.avoided - 1

    async def script(player):
        assert route.view.halt.cards[0].price == 3
        await player.press("1", "n", "u", "y", "escape")
        assert route.view.halt.cards[0].price == 4
        assert "✗ costs 4" in player.text
        await player.press("1", "y")

    run(route, script)
    assert held(route) == hand


def test_a_full_hand_gives_up_any_card_at_the_camp_after_asking():
    route = at_the("camp")
    fill_the_hand(route)
    last = held(route)[-1]

    async def script(player):
        await player.press("5")
        for size in SIZES:
            await player.resize(size)
            assert not [*cut_text(player.app.screen, may_shorten=size < LARGE)], player.text
        await player.press("down", *["right"] * 4, "enter", "enter")
        assert last in held(route)
        await player.press("enter", "y")

    run(route, script)
    assert last not in held(route)


@pytest.mark.parametrize("first", ["1", "0"])
def test_taking_a_card_and_going_without_end_on_the_same_page(first):
    route = at_the("chest", chest="property")
    route.state.activity.picks = 1

    async def script(player):
        await player.press(first)
        assert "0 Go on" in player.text
        await player.press("enter")

    run(route, script)
    assert (route.view.scene, len(route.campaign.path)) == ("map", 2)


def test_bad_news_is_told_whole_and_in_order_before_the_cards():
    route = after_a_death()
    fill_the_hand(route)

    async def script(player):
        told = ("in files worth", "do not fit the indictment", "died in the cells", "suspicion +")
        places = [player.words.index(words) for words in told]
        assert places == sorted(places)
        assert not player.app.screen.report.has_more
        await player.press("enter")
        assert "You may take one." in player.text

    run(route, script)


def test_an_upgrade_that_finds_no_boost_says_why_a_card_is_offered():
    route = Route()
    route.officer.boosts = []
    route.game._play.open_activity()
    route.game._play.stop_at(Place.OUTCOME)
    EFFECTS["upgrade"](route.game._play, 1)
    assert "so a new one is offered" in route.view.halt.news[-1]
    assert len(route.view.halt.cards) == 1


@pytest.mark.parametrize("size", SIZES[2:])
def test_no_card_of_the_game_is_cut_in_a_large_window(size):
    route = in_the_shop()
    scenario = route.edition.scenario
    cards = [*scenario.boosts, *scenario.result_cards]
    # Each row is as full as a shop, and then the longest are laid out as a reward is.
    rows = [cards[start : start + 6] for start in (*range(0, len(cards) - 6, 6), len(cards) - 6)]
    longest = ["second-visit", "no-sleep", "paste-brush", "blank-form"]
    keepsakes = scenario.quarter().keepsakes
    wordy = sorted(keepsakes, key=lambda id: -len(keepsakes[id].rule + keepsakes[id].text))
    lengthy = sorted(keepsakes, key=lambda id: -len(keepsakes[id].rule))
    rows += [longest, longest[:3], wordy[:3], longest[:3] + lengthy[:1], longest + lengthy[:2]]

    async def script(player):
        screen = player.app.screen
        for row in rows:
            route.state.activity.cards = row
            screen.game = screen.model.game = open_game(route.edition, route.state)
            screen.show_halt()
            await player.wait()
            assert len(screen.query(OfferCard)) == len(row)
            assert not [*cut_text(screen, may_shorten=False)], player.text

    run(route, script, size)


def test_a_rule_that_a_small_card_cuts_is_given_whole_under_the_row():
    async def script(player):
        await player.press("left", "left")
        assert "…" in player.text
        assert "keep the better. It is pressure, and frightens them." in player.words

    run(in_the_shop(), script)


def test_a_patron_is_called_on_toasted_and_asked_for_a_favour():
    route = at_the("camp")
    name = route.view.halt.patrons[0].name
    route.state.chance.queued = [6, 6, 1, 1]

    async def script(player):
        await player.press("4", "1", "y")
        assert f"DINNER WITH {name.upper()}" in player.text
        await player.press("enter", "2")
        assert "Glasses drunk: 12" in player.text
        assert route.campaign.patronage.favour == "plain"
        await player.press("1", "enter")
        assert "Glasses drunk: 12" in player.text, "a toast that could be one too many asks"
        await player.press("1", "y", "2")
        assert "6 actions left" in player.text

    run(route, script)
    assert route.campaign.patronage.favour != "plain"


def test_a_glass_too_many_is_told_with_all_that_came_of_it():
    route = at_the("camp")
    route.officer.suspicion = route.edition.scenario.tuning.scrutiny.searched - 1
    route.do("take_patron", index=0)
    route.state.activity.glasses = route.game.figures()["halts_too_many_glasses"] - 1
    news = route.do("toast")

    async def script(player):
        assert news[0].text in player.words
        first = player.words
        await player.press("end")
        assert [each.text for each in news if each.text not in first + player.words] == []

    run(route, script)


def test_an_edition_whose_patrons_have_no_portraits_still_dines(tmp_path):
    file = shutil.copytree(shipped_folder(), tmp_path / "content") / "quarter" / "patrons.toml"
    lines = file.read_text(encoding="utf-8").splitlines()
    kept = (line for line in lines if not line.startswith(("age", "portrait")))
    file.write_text("\n".join(kept), encoding="utf-8")
    route = at_the("camp")
    route.state.activity.patrons = ["lyadov"]

    async def script(player):
        await player.press("4", "1", "y")
        assert "DINNER WITH PROCURATOR LYADOV" in player.text

    run(route, script, edition=load_edition(Overlay(tmp_path / "content")))


def test_much_news_is_read_on_with_the_latest_first():
    route = at_the("camp")
    route.state.activity.actions = 40
    route.officer.suspicion = 9
    for _ in range(9):
        route.do("lift")
    route.do("copy", index=0)

    async def script(player):
        assert "Steady hand is yours." in player.words
        assert "read on" in player.text
        ending = route.view.halt.text.split()[-1]
        assert ending not in player.words
        await player.press("end")
        assert ending in player.words
        await player.press("home", "space", "backspace")
        assert ending not in player.words
        await player.click("Suspicion −1")
        assert ending in player.words

    run(route, script)


def test_a_roster_is_marked_hinted_and_handed_in():
    route, roster = with_a_roster()

    async def script(player):
        await player.press("space", "right", "enter", "enter")
        assert (roster.crosses, roster.ticks) == ([(0, 3)], [])
        await player.press("e")
        assert "HAND IT IN UNFINISHED?" in player.text
        await player.press("e", "enter")
        while not roster.is_filled_in:
            await player.press("h")
        await player.press("e", "y")
        assert "THE ROSTER IS IN ORDER" in player.text

    run(route, script)


def test_clicks_go_round_cross_tick_and_blank():
    route, roster = with_a_roster()

    async def script(player):
        await player.press("tab", "down")
        place, seen = player.find("[·]"), []
        await player.press("up")
        for _ in range(3):
            await player.pilot.click(offset=place)
            await player.wait()
            seen.append((list(roster.crosses), list(roster.ticks)))
        assert seen == [([(1, 6)], []), ([], [(1, 6)]), ([], [])]

    run(route, script)


def test_the_arrows_and_enter_reach_a_hint_and_a_click_hands_in():
    route, roster = with_a_roster()

    async def script(player):
        await player.press("up", "enter")
        assert roster.hints == 1
        await player.click("e hand in")
        assert "HAND IT IN UNFINISHED?" in player.text

    run(route, script)


def test_enter_on_the_hint_button_asks_again_and_does_not_undo_the_last_hint():
    route, roster = with_a_roster()

    async def script(player):
        await player.press("up", "enter", "enter")

    run(route, script)
    assert (roster.hints, len(roster.ticks + roster.crosses)) == (2, 2)


def test_the_hardest_roster_shows_every_statement_in_the_smallest_window():
    route, _ = with_a_roster(level=5)

    async def script(player):
        for clue in route.view.roster.clues:
            assert clue.text in player.words

    run(route, script)
