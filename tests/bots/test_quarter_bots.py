"""The Quarter's bots, each in one rigged case or halt."""

import pytest

from minterm.bots.play import bot_for
from minterm.bots.quarter.charges import ANY, UNSEEN, chance_of
from minterm.bots.quarter.fine_print import choice_worth, forgery_risk
from minterm.cli.modes.quarter import figures
from minterm.gameplay.quarter.views import Summary
from minterm.rules.quarter.events import IndictmentMet
from tests.route import Route


def play_while(route, name, goes_on):
    bot, game = bot_for(route.game, name), route.game
    while goes_on(route.view):
        assert game.choose(bot.choose(game.view, game.offers).id).refusal is None


def played_case(name, trial=None, indictment=None):
    route = Route()
    route.enter("case", district="boom", trial=trial, indictment=indictment)
    play_while(route, name, lambda view: view.case)
    return route


@pytest.mark.parametrize(
    ("name", "forges", "forces"),
    [
        ("honest", False, False),
        ("detective", False, False),
        ("forger", True, False),
        ("brute", False, True),
    ],
)
def test_each_bot_meets_a_quota_by_its_own_method(name, forges, forces):
    route = played_case(name)
    assert route.view.kpi >= 1
    assert {(bool(c.falsified), c.confessed) for c in route.officer.cases} == {(forges, forces)}
    assert bool(route.state.notebook.versions) == (name == "detective")


@pytest.mark.parametrize(("name", "trial"), [("forger", "stocktaking"), ("brute", "procurator")])
def test_a_bot_whose_method_is_ruled_out_finds_another(name, trial):
    assert played_case(name, trial).view.kpi >= 1


def test_the_forger_picks_its_papers_for_the_indictment():
    # Any six papers have two under one article.
    route = played_case("forger", indictment="habit")
    assert any(isinstance(event, IndictmentMet) for event in route.state.history)


@pytest.mark.parametrize(
    ("name", "family"),
    [
        ("honest", "protector"),
        ("forger", "forger"),
        ("brute", "butcher"),
        ("detective", "detective"),
    ],
)
def test_a_bot_takes_a_keepsake_of_its_own_family(name, family):
    route = Route()
    route.enter("shop")
    route.officer.reputation = 12
    route.state.activity.cards = ["felt-boots", "bulldog-clip", "blank-forms", "house-plans"]
    play_while(route, name, lambda view: not view.keepsakes)
    assert route.view.keepsakes[0].family == family


@pytest.mark.parametrize(
    ("pattern", "asked", "count", "files", "chance"),
    [
        ("named", ("sabotage", "espionage"), 2, [("sabotage",), (ANY,)], 1),
        ("named", ("sabotage",), 1, [(UNSEEN,)], 0.25),
        ("different", (), 3, [("sabotage", "sabotage", "espionage")], 0),
        ("linked", (), 2, [("sabotage", "sabotage"), ("espionage",)], 0),
        ("linked", (), 2, [("sabotage", "agitation"), (UNSEEN,)], 0.5),
    ],
)
def test_the_chance_that_files_make_out_an_indictment(pattern, asked, count, files, chance):
    assert chance_of(pattern, asked, count, tuple(files)) == chance


def test_a_choice_is_judged_by_its_terms():
    view = Route().view
    worth = [
        choice_worth(f"Do it ({terms})", view)
        for terms in ("+1 suspicion", "3 in 6: +2 reputation; else +1 suspicion", "+2 reputation")
    ]
    assert worth[0] < 0 < worth[2]
    assert worth[1] == pytest.approx((worth[0] + worth[2]) / 2)


@pytest.mark.parametrize("act", [1, 2, 3])
def test_the_wording_of_each_act_tells_what_forgery_costs(act):
    route = Route()
    route.campaign.act = act
    terms = route.game._play.terms
    noticed = sum(a + b >= terms.rolls.review for a in range(1, 7) for b in range(1, 7)) / 36
    cards = [route.edition.scenario.quarter().conditions.acts[act - 1]]
    assert forgery_risk(cards) == pytest.approx(noticed * (1 + terms.terms.noticed))


def test_the_figures_count_keepsakes_in_finished_campaigns_only():
    def game(fate, keepsakes, met):
        finished = fate != "detained"
        return Summary(0, 0, finished, 3, 1, fate, 0, 0, 0, 0, 0, (), keepsakes, met, 2 - met)

    games = [
        game("trusted", ("a", "b"), 2),
        game("promoted", ("a",), 1),
        game("retained", ("c",), 0),
        game("detained", ("b", "c"), 0),
    ]
    printed = dict(figures(games))
    assert printed["promoted or trusted"] == "50.0%"
    assert printed["indictments met"] == "37.5%"
    assert printed["commonest keepsake: a"] == "66.7%"
