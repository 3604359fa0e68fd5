"""The Quarter's map, by keys and the mouse, and the way from it to a stop and back."""

import pytest

from minterm.bots.play import bot_for
from minterm.gameplay.modes import open_game
from minterm.rules.quarter.campaign import Kind
from minterm.ui.shared.quarter.indictment_words import stakes
from minterm.ui.tui.audit.ending import EndingScreen
from minterm.ui.tui.desk.screen import DeskScreen
from minterm.ui.tui.mincity.screen import MinCityScreen
from minterm.ui.tui.quarter.halts.screen import HaltScreen
from minterm.ui.tui.quarter.map.screen import MapScreen
from tests.route import Route
from tests.ui.player import LARGE, play
from tests.ui.proofreading import cut_text


def with_next(route, kind, district=None):
    """The game, with every turning made a stop of this kind."""
    for node in route.campaign.floors[len(route.campaign.path)]:
        node.kind, node.district, node.trial = Kind(kind), district, None
    return open_game(route.edition, route.state)


def drawn(player, spot):
    box = player.app.screen.map.nodes[spot].region
    return player.text.splitlines()[box.y][box.x : box.right]


async def click_on(player, spot):
    await player.pilot.click(offset=player.app.screen.map.nodes[spot].region.offset)
    await player.wait()


async def leave_the_halts(player):
    while isinstance(player.app.screen, HaltScreen):
        await player.press("up", "enter")


def test_a_case_is_entered_and_the_same_map_comes_back_one_stop_on():
    game = with_next(Route(3), "case", district="station")
    bot = bot_for(game, "careerist")

    async def script(player):
        first = player.app.screen
        await player.press("enter", "escape")
        assert isinstance(player.app.screen, DeskScreen)
        await player.press("m")
        while (offer := bot.choose(game.view, game.offers)).verb != "submit":
            game.choose(offer.id)
        await player.press("escape", "e", "y")
        await leave_the_halts(player)
        assert player.app.screen is first
        assert f"KPI {game.view.kpi}/6" in player.text
        assert game.view.kpi
        assert "@" in drawn(player, (1, game.view.path[1]))
        assert "●" in drawn(player, (0, 0))
        assert "═" in player.text
        assert first.cursor[0] == 2

    play(game, script)


@pytest.mark.parametrize("acts", [1, 2])
def test_the_mine_leads_to_the_next_map_or_to_the_audit(acts):
    route = Route(3, acts)
    while len(route.campaign.path) < len(route.campaign.floors) - 1:
        route.campaign.path.append(route.campaign.node.next[0])
    game = open_game(route.edition, route.state)
    bot = bot_for(game, "careerist")

    async def script(player):
        await player.press("enter")
        assert isinstance(player.app.screen, MinCityScreen)
        await player.press("m")
        while game.view.scene != "review":
            game.choose(bot.choose(game.view, game.offers).id)
        await player.press("escape")
        await leave_the_halts(player)
        if acts == 1:
            assert isinstance(player.app.screen, EndingScreen)
        else:
            assert "Act 2 of 2" in player.text
            assert "@" in drawn(player, (0, 0))
            assert len(player.app.screen.map.nodes) == sum(map(len, game.view.floors))

    play(game, script)


def test_a_map_that_is_brought_up_to_date_looks_as_a_new_one_does():
    game = with_next(Route(3), "shop")

    async def look(player):
        return player.display.snapshot(LARGE)

    async def script(player):
        await player.press("up", "enter")
        await leave_the_halts(player)
        return await look(player)

    assert play(game, script, LARGE) == play(game, look, LARGE)


def test_the_map_fills_a_window_that_was_resized_at_a_stop():
    async def script(player):
        await player.press("enter")
        await player.resize(LARGE)
        await leave_the_halts(player)
        assert player.app.screen.map.size.width == LARGE[0]
        assert "o Your file" in player.text

    play(with_next(Route(3), "shop"), script)


def test_looking_ahead_tells_a_nodes_terms_and_goes_nowhere():
    route = Route(3)

    async def script(player):
        await player.press(*["right"] * 5)
        node = player.app.screen.node
        for words in (node.trial.name, route.view.districts[node.district].name.upper(), "2 KPI"):
            assert words in player.text
        await player.press("enter")
        assert isinstance(player.app.screen, MapScreen)
        assert "further on" in player.text
        await player.press("escape")
        assert "further on" not in player.text
        await player.press("enter")
        assert len(route.view.path) == 2

    play(route.game, script)


def test_the_arrows_go_round_the_turnings_and_the_heavy_streets_follow():
    async def script(player):
        seen = []
        for key in ("down", "tab", "down", "up"):
            await player.press(key)
            seen.append((player.app.screen.cursor, player.text))
        assert [cursor for cursor, _ in seen] == [(1, 2), (1, 0), (1, 1), (1, 0)]
        heavy = [[at for at, char in enumerate(text) if char == "━"] for _, text in seen]
        assert heavy[0] != heavy[1] == heavy[3]
        await player.press("left", "ctrl+l")
        assert player.text == seen[-1][1]

    play(Route(3).game, script, theme="none")


def test_in_ascii_a_street_that_climbs_differs_from_one_that_falls():
    async def script(player):
        return player.text

    text = play(Route(3).game, script, theme="none", ascii_only=True)
    assert "/--/" in text
    assert "\\--\\" in text
    assert "+--+" not in "".join(text.splitlines()[2:15])


def test_a_click_looks_and_a_second_goes_but_never_back():
    route = Route(3)

    async def script(player):
        for _ in range(2):
            await click_on(player, (0, 0))
        assert "Where the act began." in player.text
        assert route.edition.words("refusals.no_way") in player.text
        await click_on(player, (1, 0))
        assert route.view.path == (0,)
        await click_on(player, (1, 0))
        assert route.view.path == (0, 0)

    play(route.game, script)


def test_the_file_the_notebook_and_help_open_and_close():
    async def script(player):
        for key, words in (("o", "In force"), ("n", "NOTEBOOK"), ("?", "Streets run from left")):
            await player.press(key)
            assert words in player.words
            await player.press("escape")
        await player.click("o Your file")
        assert "In force" in player.text

    play(Route(3).game, script, LARGE)


def test_every_nodes_terms_can_be_read_whole_in_the_smallest_window():
    route = Route(3)
    route.campaign.memory = dict.fromkeys(route.view.districts, 3)
    route.campaign.reprimands, route.officer.reputation = ["paper"], 12
    game = open_game(route.edition, route.state)

    async def script(player):
        assert "Reprimands 1" in player.text
        assert "■³" in player.text
        screen = player.app.screen
        terms = {
            (node.kind, node.district, node.trial, node.about, node.opponent): (floor, place)
            for floor, nodes in enumerate(game.view.floors)
            for place, node in enumerate(nodes)
        }
        for (_, district, trial, _, opponent), spot in terms.items():
            screen.point_at(spot)
            await player.wait()
            read = player.words
            if "more" in str(screen.terms.border_subtitle):
                await player.press("end")
                read += player.words
            if district:
                assert game.view.districts[district].habit.rule in read
                assert "Resistance +3" in read
                assert screen.node.indictment.rule in read
                assert not opponent or opponent.rule in read
                assert not trial or trial.rule in read

    play(game, script)


def test_a_large_map_marks_each_indictment_and_shows_the_opponents_card():
    route = Route(3)
    script = route.edition.scenario.quarter()
    ahead = [node for floor in route.campaign.floors[1:] for node in floor]
    for node, opponent in zip(ahead, script.opponents, strict=False):
        node.kind, node.district, node.opponent = Kind.ELITE, "hill", opponent
        node.indictment = "centre"
    game = open_game(route.edition, route.state)

    async def look(player):
        screen, indictment = player.app.screen, player.app.screen.node.indictment
        assert "S+S+O" in player.text
        assert "Papers wanted: sabotage ×2 and organisation." in player.words
        assert f"Met: +{indictment.pay} reputation" in player.words
        assert "suspicion" not in stakes(screen.say, indictment._replace(suspicion=0))[1]
        assert "+2 suspicion" in stakes(screen.say, indictment._replace(suspicion=2))[1]
        assert screen.node.opponent.name in player.text
        assert "o Your file" not in player.text
        # The longest rule has room beside the portrait.
        nodes = {spot: game.view.floors[spot[0]][spot[1]] for spot in screen.map.nodes}
        majors = [spot for spot, node in nodes.items() if node.opponent]
        screen.point_at(max(majors, key=lambda spot: len(nodes[spot].opponent.rule)))
        await player.wait()
        assert not [*cut_text(screen, may_shorten=False)]
        await click_on(player, (0, 0))
        assert "o Your file" in player.text

    play(game, look, LARGE)


def test_a_case_shows_the_two_months_and_its_district():
    route = Route(3)
    route.case("quay")

    async def script(player):
        assert "2 months to the end of the quarter" in player.text
        assert route.view.districts["quay"].name in player.text

    play(route.game, script)
