"""The Quarter's numbers by name, for help to quote."""

from dataclasses import asdict

from minterm.rules.scenario import Scenario


def quarter_figures(scenario: Scenario) -> dict[str, int]:
    sections = asdict(scenario.quarter().numbers).items()
    figures = {f"{section}_{name}": n for section, some in sections for name, n in some.items()}
    things = figures["halts_camp_actions"] // max(1, figures["halts_camp_spend"])
    return figures | {"halts_camp_things": things}
