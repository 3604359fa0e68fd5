"""What is settled for good as a game ends: who died of pressure, and the ministry's verdict."""

from pkgutil import resolve_name

from minterm.rules.audit.deaths import record_deaths
from minterm.rules.commands import Play
from minterm.rules.modes import MODES
from minterm.rules.state import GameState


def close_game(play: Play) -> None:
    record_deaths(play)
    if verdict := MODES[play.state.mode].verdict:
        play.state.verdict = resolve_name(verdict)(play)


def owes_a_verdict(state: GameState) -> bool:
    return state.over and MODES[state.mode].verdict is not None
