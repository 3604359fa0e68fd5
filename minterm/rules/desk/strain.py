"""What the officer's attention does to a citizen: resistance, fear and pressure."""

from minterm.rules.commands import Play
from minterm.rules.desk.standing import raise_suspicion
from minterm.rules.dice import Outcome
from minterm.rules.history import Frightened, Hardened, Pressed


def is_stubborn(play: Play, citizen: str) -> bool:
    """At the limit of resistance, so that failures bring suspicion instead."""
    return play.city.met[citizen].resistance >= play.tuning.citizens.max_resistance


def harden(play: Play, citizen: str, cause: int) -> bool:
    """Add 1 resistance. False if it was at the cap already."""
    if is_stubborn(play, citizen):
        return False
    person = play.city.met[citizen]
    person.resistance += 1
    play.add_event(Hardened(citizen, person.resistance, cause=cause))
    return True


def frighten(play: Play, citizen: str, cause: int) -> None:
    person = play.city.met[citizen]
    if person.fear < play.tuning.citizens.max_fear:
        person.fear += 1
        play.add_event(Frightened(citizen, person.fear, cause=cause))


def press(play: Play, citizen: str, cause: int) -> None:
    """Adds hidden pressure, which the audit counts against the citizen's health."""
    play.city.met[citizen].pressure += 1
    play.add_event(Pressed(citizen, cause=cause))


def suffer_setback(play: Play, citizen: str, outcome: Outcome, cause: int) -> None:
    """The price of a stitch, search or link that did not succeed."""
    if outcome is Outcome.NEGATIVE:
        harden(play, citizen, cause)
        raise_suspicion(play, play.tuning.terms.backfire, "negative", cause)
        return
    person = play.city.met[citizen]
    person.failures += 1
    hardens = person.failures % play.tuning.citizens.failures_to_harden == 0
    if hardens and not harden(play, citizen, cause):
        raise_suspicion(play, 1, "stubborn", cause)
