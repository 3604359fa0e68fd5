"""MinCity's numbers by name, for help to quote."""

from dataclasses import asdict

from minterm.rules.scenario import Scenario


def mincity_figures(scenario: Scenario) -> dict[str, int]:
    numbers = scenario.mincity().numbers
    points = {
        f"{voter}_{target}": earned
        for voter, row in numbers.points.items()
        for target, earned in row.items()
    }
    return asdict(numbers.endings) | asdict(numbers.talk) | asdict(numbers.hunts) | points
