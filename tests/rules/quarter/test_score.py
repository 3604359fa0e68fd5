"""The running score, which must foretell the audit without giving a death away."""

from minterm.rules.quarter.acts import standing_now
from minterm.rules.quarter.career import campaign_verdict
from tests.route import Route, after_a_death


def points(route):
    return {term.name: term.points for term in route.view.score.terms}


def test_an_act_begins_without_its_links_and_owes_no_kpi_yet():
    route = Route()
    score, rates = route.view.score, route.edition.scenario.tuning.career
    assert (score.links, score.links_wanted) == (0, rates.links_wanted)
    assert score.career == route.officer.reputation - rates.few_links


def test_a_death_counts_only_once_it_has_come_out():
    route = after_a_death(closed=False)
    rates = route.edition.scenario.tuning.career
    assert "death_in_custody" not in points(route)
    route.close()
    assert points(route)["death_in_custody"] == -rates.public_failure
    assert points(route)["unproved"] == -rates.unproved


def test_once_the_act_is_closed_the_score_is_the_audits():
    route = after_a_death()
    route.campaign.closed.append(standing_now(route.state))
    assert points(route)["kpi_short"] < 0
    assert route.view.score.career == campaign_verdict(route.game._play).score
