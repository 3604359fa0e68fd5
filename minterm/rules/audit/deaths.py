"""Who did not survive the officer's pressure. Nothing shows until the case is closed."""

from minterm.rules.commands import Play
from minterm.rules.history import Pressed


def fatal_acts(play: Play, since: int = 0) -> dict[str, int]:
    """Each citizen who died of it, with the place in the history of the act that killed them."""
    limits = play.tuning.citizens.fatal_pressure
    pressure: dict[str, int] = {}
    fatal = {}
    for place, event in enumerate(play.state.history[since:], since):
        if isinstance(event, Pressed):
            pressure[event.citizen] = pressure.get(event.citizen, 0) + 1
            if pressure[event.citizen] == limits[play.scenario.cast[event.citizen].health]:
                fatal[event.citizen] = place
    return fatal
