"""The folder that a game of the Desk opens with."""

from minterm.rules.chance import Chance
from minterm.rules.mystery.written import ExhibitKind
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState


def deal_folder(scenario: Scenario, seed: int) -> list[str]:
    """One exhibit of each kind, by the seed alone."""
    chance, exhibits = Chance(seed, {}), scenario.exhibits
    piles = {kind: [id for id in exhibits if exhibits[id].kind is kind] for kind in ExhibitKind}
    return [chance.pick(f"folder.{kind}", sorted(pile)) for kind, pile in piles.items() if pile]


def issue_folder(state: GameState, scenario: Scenario) -> None:
    state.notebook.folder = deal_folder(scenario, state.chance.seed)
    state.notebook.warrants = scenario.tuning_for(state.kit).mystery.warrants
