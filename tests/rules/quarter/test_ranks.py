"""The ten ranks: what they change, what opens them, and how they are kept."""

from dataclasses import replace
from itertools import pairwise

import pytest

from minterm.gameplay.modes import Posting, new_state
from minterm.gameplay.quarter.ranks import highest_open
from minterm.rules.audit.closing import close_game
from minterm.rules.audit.verdict import Fate
from minterm.rules.quarter.conditions import tuning_in
from minterm.storage.faults import FileError
from minterm.storage.player.records import read_record
from minterm.storage.saves.snapshot import Snapshots, load_state, to_toml
from minterm.ui.export.sharing import audit_as
from tests.ranks import campaign_record, finish_at
from tests.rig import MISS
from tests.route import Route


def test_the_first_rank_bends_nothing_and_each_other_adds_to_those_below(edition):
    script, usual = edition.scenario.quarter(), edition.scenario.tuning
    campaign = Route().campaign
    tunings = [tuning_in(usual, script, replace(campaign, rank=n)) for n in range(1, 11)]
    assert tunings[0] == usual
    assert all(below != above for below, above in pairwise(tunings))
    view = Route(rank=4).view
    ranks = [each.id for each in view.conditions if each.source == "rank"]
    assert (view.rank, ranks) == (4, ["1", "2", "3", "4"])
    assert Route(rank=4).game.progress() == "rank 4, " + Route().game.progress()


def test_the_last_rank_charges_nothing_for_rolls():
    route = Route(rank=10)
    citizen = route.case()
    before = route.view.suspicion, route.view.reputation
    for _ in range(30):
        route.state.city.met[citizen].resistance = 0
        route.roll("search", MISS)
    assert (route.view.suspicion, route.view.reputation) == before


@pytest.mark.parametrize(
    ("past", "highest"),
    [
        ([], 1),
        ([(None, 3, "retained")], 2),
        ([(1, 2, "promoted")], 1),
        ([(4, 3, "dismissed"), (5, 3, "detained"), (1, 3, "trusted")], 5),
        ([(10, 3, "retained")], 10),
    ],
)
def test_three_acts_without_arrest_open_the_next_rank(edition, past, highest):
    assert highest_open(edition, [campaign_record(*each) for each in past]) == highest


@pytest.mark.parametrize(
    ("rank", "acts", "fate", "told"),
    [
        (2, 3, Fate.RETAINED, ["Rank 3 is open"]),
        (2, 1, Fate.RETAINED, ["all three acts"]),
        (10, 3, Fate.RETAINED, ["the last rank"]),
        (2, 3, Fate.DETAINED, []),
    ],
)
def test_the_ending_names_the_rank_and_what_it_has_opened(rank, acts, fate, told):
    route = Route(acts=acts, rank=rank)
    close_game(route.game._play)
    route.state.verdict = replace(route.state.verdict, fate=fate)
    ending = audit_as("md", route.game, sealed=True)
    assert [t for t in ("Rank 3 is open", "all three acts", "the last rank") if t in ending] == told
    assert f"Rank {rank}: " in ending
    assert f"Seed 0, rank {rank}." in ending
    assert route.game.summary().rank == route.game.to_record("").rank == rank


def test_a_save_keeps_its_rank_and_one_out_of_range_is_named(edition, tmp_path):
    file, state = tmp_path / "game.toml", new_state(edition, 1, Posting(rank=7))
    file.write_text(text := to_toml(Snapshots().take(state)), encoding="utf-8")
    assert load_state(file, edition.scenario).campaign.rank == 7
    for rank in (0, 11):
        file.write_text(text.replace("rank = 7", f"rank = {rank}"), encoding="utf-8")
        with pytest.raises(FileError, match=r"campaign\.rank: should be from 1 to 10"):
            load_state(file, edition.scenario)
        with pytest.raises(FileError, match="rank: should be from 1 to 10"):
            read_record(finish_at(tmp_path, rank))
