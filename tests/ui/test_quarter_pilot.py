"""The Quarter by keyboard."""

from minterm.bots.roster import bot_for
from minterm.gameplay.modes import Posting, new_state, open_game
from minterm.ui.quarter.route import RouteScene
from minterm.ui.tui.audit.screen import AuditScreen
from minterm.ui.tui.desk.screen import DeskScreen
from minterm.ui.tui.mincity.screen import MinCityScreen
from minterm.ui.tui.modals.confirm import Confirm
from minterm.ui.tui.quarter.halts.screen import HaltScreen
from tests.route import Route
from tests.ui.seated import app_for, play, screen_text

IDLE = ("sleep", "end_talk", "abstain", "skip")


def test_an_act_from_the_briefing_to_the_audit(edition):
    """The bot rolls the dice, which the Desk's own tests do by key. All else is typed."""
    game = open_game(edition, new_state(edition, 21, Posting(1)))
    app, bot, seen = app_for(game), bot_for(game, "careerist"), set()

    async def script(pilot):
        while not isinstance(scene := app.screen, AuditScreen):
            seen.update({type(scene).__name__} - {"Confirm"})
            if isinstance(scene, Confirm) or getattr(scene, "asking", None):
                await pilot.press("y")
            elif isinstance(scene, DeskScreen):
                while (offer := bot.choose(game.view, game.offers)).verb != "submit":
                    game.choose(offer.id)
                await pilot.press("enter", "e", "y")
            elif isinstance(scene, MinCityScreen):
                while not scene.game.over or scene.is_listening:
                    verbs = [each.verb for each in scene.options]
                    idle = next((n for n, verb in enumerate(verbs, 1) if verb in IDLE), 1)
                    await pilot.press("escape" if scene.is_listening else str(idle))
                    await pilot.pause()
                    if app.screen is not scene:
                        await pilot.press("y")
                        await pilot.pause()
                await pilot.press("2")
            elif isinstance(scene, HaltScreen):
                await pilot.press("up", "enter")
            else:
                await pilot.press("enter")
        assert "the mean of the acts" in screen_text(app)

    play(app, script)
    assert seen == {"HaltScreen", "RouteScene", "DeskScreen", "InquiryScreen", "MinCityScreen"}


def test_looking_ahead_tells_a_nodes_terms_and_goes_nowhere():
    route = Route(3)
    app = app_for(route.game)

    async def script(pilot):
        await pilot.press(*["right"] * 5)
        node = app.screen.node
        for words in (node.trial.name, route.view.districts[node.district].name.upper(), "2 KPI"):
            assert words in screen_text(app)
        await pilot.press("enter")
        assert isinstance(app.screen, RouteScene)
        assert "further on" in screen_text(app)
        await pilot.press("escape", "enter")
        assert len(route.view.path) == 2

    play(app, script)


def test_no_node_has_its_terms_cut_short():
    route = Route(3)
    route.campaign.memory = dict.fromkeys(route.view.districts, 3)
    route.campaign.reprimands, route.officer.reputation = ["paper"], 12
    app = app_for(open_game(route.edition, route.state))

    async def script(pilot):
        for floor, nodes in enumerate(route.view.floors):
            for place in range(len(nodes)):
                app.screen.focus_on = floor, place
                app.screen.redraw()
                assert "…" not in screen_text(app)
        assert "Reprimands 1" in screen_text(app)

    play(app, script)


def test_repeating_stops_before_the_roll_that_would_end_the_day():
    route = Route(3)
    route.case()
    route.state.chance.queued = [2, 2] * 40
    app = app_for(route.game)

    async def script(pilot):
        await pilot.press("f")
        if route.view.case.action.decision:
            await pilot.press("1")
        assert "Clock 0/24. Each roll takes 4 hours." in screen_text(app)
        await pilot.press("g")
        assert (route.view.clock, route.view.suspicion) == (20, 0)
        assert "will end the day" in screen_text(app)

    play(app, script)
