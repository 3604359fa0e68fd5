"""Who did not survive the officer's pressure. Nothing shows until the case is closed."""

from minterm.rules.commands import Play
from minterm.rules.history import Pressed, Succumbed


def fatal_acts(play: Play, since: int = 0) -> dict[str, int]:
    """Each citizen who died of it, with the place in the history of the act that killed them."""
    if not play.state.over:
        return _reckon(play, since)
    deaths = (event for event in play.state.history if isinstance(event, Succumbed))
    return {death.citizen: death.cause for death in deaths if death.cause is not None}


def settle_deaths(play: Play) -> None:
    """Writes the deaths into the history as a game ends, so no later tuning changes them."""
    for citizen, place in _reckon(play, 0).items():
        play.add_event(Succumbed(citizen, cause=place))


def _reckon(play: Play, since: int) -> dict[str, int]:
    limits = play.tuning.citizens.fatal_pressure
    pressure: dict[str, int] = {}
    fatal = {}
    for place, event in enumerate(play.state.history[since:], since):
        if isinstance(event, Pressed):
            pressure[event.citizen] = pressure.get(event.citizen, 0) + 1
            if pressure[event.citizen] == limits[play.scenario.cast[event.citizen].health]:
                fatal[event.citizen] = place
    return fatal
