"""What is settled for good as a game ends: the deaths, April's arrests and the verdict."""

from pkgutil import resolve_name

from minterm.rules.audit.april import settle_april
from minterm.rules.audit.deaths import settle_deaths
from minterm.rules.commands import Play
from minterm.rules.modes import MODES
from minterm.rules.state import GameState


def close_game(play: Play) -> None:
    settle_deaths(play)
    settle_april(play)
    if verdict := MODES[play.state.mode].verdict:
        play.state.verdict = resolve_name(verdict)(play)


def is_sealed(state: GameState) -> bool:
    """Only a game with a verdict has a whole file, and so anything to keep sealed."""
    return state.verdict is not None and not state.opened


def open_whole_file(state: GameState) -> None:
    """The one change that a finished game allows."""
    state.opened = state.over


def owes_a_verdict(state: GameState) -> bool:
    return state.over and MODES[state.mode].verdict is not None
