from dataclasses import replace

import pytest

from minterm.bots.play import play_out
from minterm.gameplay.modes import KitChoice, new_state, open_game
from minterm.storage.content import shipped_edition
from tests.rig import Rig


def with_kit(edition, kit, seed=3):
    return open_game(edition, new_state(edition, seed, KitChoice(kit)))


@pytest.mark.parametrize("kit", shipped_edition().scenario.kits())
def test_every_kit_changes_the_rules_and_the_hand_and_can_be_won(edition, kit):
    game, usual = with_kit(edition, kit), open_game(edition, new_state(edition, 3))
    assert game.figures() != usual.figures()
    assert game.view.boosts != usual.view.boosts
    assert game.view.kit.id == kit
    assert play_out(game, "forger").view.kpi >= game.view.quota


def test_the_kits_say_their_true_numbers(edition):
    assert with_kit(edition, "passes").view.quota == 3
    assert with_kit(edition, "carbons").view.quota == 9
    assert len(with_kit(edition, "index").view.slots) == 6
    index, cellar = (edition.scenario.tuning_for(kit) for kit in ("index", "cellar"))
    assert (index.career.links_wanted, index.career.few_links) == (8, 12)
    assert (len(cellar.rolls.confess), cellar.career.confession) == (6, 4)
    assert edition.scenario.tuning_for("gendarme").officer.double_case == 2


@pytest.mark.parametrize(
    ("searched", "forged", "gain"), [(True, False, 1), (False, False, 0), (True, True, 0)]
)
def test_passes_pay_only_for_somebody_searched_and_unharmed(edition, searched, forged, gain):
    rig = Rig()
    rig.game._play.tuning = edition.scenario.tuning_for("passes")
    if searched:
        rig.act("search", 1, 3)
    if forged:
        rig.forge(secure=False)
    assert rig.refusal("confess", slot=0) == "no_confessions"
    before = rig.officer.reputation
    rig.do("release", slot=0)
    assert rig.officer.reputation == before + gain


def test_later_tuning_neither_raises_the_dead_nor_adds_to_them(edition):
    state = new_state(edition, 1)
    deaths = play_out(open_game(edition, state), "brute").summary().deaths
    assert deaths
    tuning = edition.scenario.tuning
    for limit in (1, 99):
        limits = dict.fromkeys(tuning.citizens.fatal_pressure, limit)
        retuned = replace(tuning, citizens=replace(tuning.citizens, fatal_pressure=limits))
        later = replace(edition, scenario=replace(edition.scenario, tuning=retuned))
        assert open_game(later, state).summary().deaths == deaths
