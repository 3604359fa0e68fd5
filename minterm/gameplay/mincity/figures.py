"""MinCity's numbers by name, for help to quote."""

from dataclasses import asdict

from minterm.rules.scenario import Scenario


def mincity_figures(scenario: Scenario) -> dict[str, int]:
    numbers = scenario.mincity().numbers
    return asdict(numbers.endings) | asdict(numbers.talk) | asdict(numbers.hunts)
