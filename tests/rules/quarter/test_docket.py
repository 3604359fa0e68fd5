"""A docket is drawn round versions that its statements make, and can be closed honestly."""

from dataclasses import replace

import pytest

from minterm.rules.mystery.written import concerned_by
from minterm.rules.officer_and_city import Person, Whereabouts
from minterm.rules.quarter.docket import draw_docket
from minterm.rules.quarter.play import Journey
from tests.case_rig import CaseRig
from tests.route import Route


def have_met(state, people):
    state.city.met |= {id: Person(0, 0, Whereabouts.RELEASED) for id in people}


def closable(scenario, docket, mysteries):
    """Those whose own find and versions in the docket meet their alibi."""
    suspects = [concerned_by(each.version) for each in mysteries]
    return [id for id in docket if 1 + suspects.count(id) >= scenario.cast[id].alibi]


@pytest.mark.parametrize("kind", ["case", "elite"])
@pytest.mark.parametrize("district", ["quay", "pits", "hill"])
def test_reading_the_docket_gives_versions_that_meet_the_quota(kind, district):
    route = Route(len(district + kind))
    route.enter(kind, district=district)
    table, mysteries = route.state.activity, route.campaign.summons.mysteries
    docket = table.citizens.open + table.citizens.deck
    while table.citizens.open:
        route.do("take_citizen", index=0)
    assert route.view.case.terms.versions_left == len(mysteries) > 0
    for each in mysteries:
        route.do("pin", detail=each.details[0]), route.do("pin", detail=each.details[1])
    assert route.view.case.terms.versions_left == 0
    assert len(closable(route.edition.scenario, docket, mysteries)) >= table.quota


@pytest.mark.parametrize(("quota", "size"), [(1, 5), (2, 5), (2, 3)])
def test_every_docket_of_a_long_campaign_is_of_its_size_and_can_be_closed(edition, quota, size):
    route, scenario = Route(quota + size), edition.scenario
    journey, districts = Journey(route.state, scenario), [*scenario.quarter().conditions.districts]
    for district in (districts * 4)[:20]:
        docket, mysteries = draw_docket(journey, district, quota, size)
        assert len(set(docket) - route.state.city.met.keys()) == len(docket) == size
        assert len(closable(scenario, docket, mysteries)) >= quota
        have_met(route.state, docket)


def drawn(rig, quota=1, size=5):
    docket, mysteries = draw_docket(rig.journey, "hill", quota, size)
    return docket, [(each.version, each.details) for each in mysteries]


def test_a_witness_is_borrowed_and_the_rest_are_neighbours():
    away = {id: {"district": "quay"} for id in ("bob", *(f"x{n}" for n in range(12)))}
    docket, mysteries = drawn(CaseRig(**away))
    assert mysteries == [("ann.out", ("ann.bed", "bob.lane"))]
    assert ([id for id in docket if id in away], len(docket)) == (["bob"], 5)


def test_a_suspect_is_borrowed_if_the_district_has_none():
    assert drawn(CaseRig(ann={"district": "quay"}))[0][:2] == ["ann", "bob"]


@pytest.mark.parametrize("spoilt", ["witness met", "alibi too strong", "not in a statement"])
def test_with_no_whole_version_there_are_still_enough_to_hand_over_on_their_finds(spoilt):
    cast = CaseRig().journey.scenario.cast
    changes = {id: {"alibi": 2} for id in cast} | {"ann": {"alibi": 3 if "alibi" in spoilt else 2}}
    changes |= {"x0": {"district": "quay"}, "x1": {"district": "quay"}}
    if "statement" in spoilt:
        said, silent = cast["bob"].lines.statement, cast["cat"].lines
        changes["bob"] |= {"lines": replace(silent, search=said)}
    rig = CaseRig(**changes)
    have_met(rig.state, ["bob"] if "met" in spoilt else [])
    docket, mysteries = drawn(rig, quota=2)
    assert (mysteries, len(docket), set(docket) > {"x0", "x1"}) == ([], 5, True)


def test_somebody_who_was_only_heard_is_not_counted_as_let_off():
    rig = CaseRig().enter()
    rig.do("release", slot=rig.take("ann"))
    rig.search("bob"), rig.do("release", slot=rig.slot_of("bob"))
    assert rig.officer.releases == 1
