"""Which line a citizen says. Their own come first; shared ones fill the tail of repeats."""

from enum import StrEnum

from minterm.rules.commands import Play
from minterm.rules.history import Said


class Own(StrEnum):
    """Occasions with a line in the citizen's own file."""

    PREPARE = "prepare"
    SEARCH = "search"
    ATTACH_OWN = "attach_own"
    ATTACH_FALSE = "attach_false"
    SUCCESS = "success"
    FAILURE = "failure"
    HARDENED = "hardened"
    AFRAID = "afraid"
    PRESSURE = "pressure"
    CONFESSION = "confession"
    RELEASE = "release"
    HAND_OVER = "hand_over"
    CONTACT = "contact"
    APPEAL = "appeal"
    OFFER = "offer"
    ACCEPTED = "accepted"
    REFUSED = "refused"
    PROTESTED = "protested"
    NAMED = "named"
    CONTACT_JAILED = "contact_jailed"
    CONTACT_RELEASED = "contact_released"
    CONTACT_WARNED = "contact_warned"


class Shared(StrEnum):
    """Occasions served by the voice of the citizen's temperament."""

    CALM = "shared.calm"
    AFRAID = "shared.afraid"
    HARDENED = "shared.hardened"
    PRESSED = "shared.pressed"
    FAILING = "shared.failing"
    ATTACHED = "shared.attached"
    STITCHED = "shared.stitched"
    ALONE = "shared.alone"
    PROTESTED = "shared.protested"
    REFUSED = "shared.refused"
    NAMED = "shared.named"
    JAILED = "shared.jailed"
    RELEASED = "shared.released"
    WARNED = "shared.warned"


# Each is said once by a person, so it is counted for them as well as for the city.
_ONCE = (Shared.PROTESTED, Shared.REFUSED)


def times_heard(play: Play, citizen: str, occasion: Own | Shared) -> int:
    return play.city.met[citizen].heard.get(occasion, 0)


def say(
    play: Play, citizen: str, occasion: Own | Shared, cause: int, about: str | None = None
) -> None:
    # A body fails in order, so those lines are counted for the person, like their own.
    if isinstance(occasion, Own) or occasion is Shared.FAILING:
        heard, key = play.city.met[citizen].heard, occasion.value
    else:
        heard = play.city.shared_lines_heard
        key = f"{play.scenario.cast[citizen].temperament}.{occasion.name.lower()}"
    if occasion in _ONCE:
        play.city.met[citizen].heard[occasion.value] = 1
    nth = heard.get(key, 0)
    heard[key] = nth + 1
    play.add_event(Said(citizen, occasion.value, nth, about, cause=cause))


def say_first(play: Play, citizen: str, own: Own, then: Shared | None, cause: int) -> None:
    if not times_heard(play, citizen, own):
        say(play, citizen, own, cause)
    elif then:
        say(play, citizen, then, cause)


def react_to_setback(play: Play, citizen: str, cause: int) -> None:
    written, person = play.scenario.cast[citizen], play.city.met[citizen]
    limits = play.tuning.citizens
    occasion: Own | Shared
    if times_heard(play, citizen, Own.FAILURE) < len(written.lines.failure):
        occasion = Own.FAILURE
    elif person.resistance > written.resistance and not times_heard(play, citizen, Own.HARDENED):
        occasion = Own.HARDENED
    elif person.fear >= limits.afraid_from and not times_heard(play, citizen, Own.AFRAID):
        occasion = Own.AFRAID
    elif person.resistance >= limits.hardened_from:
        occasion = Shared.HARDENED
    elif person.fear >= limits.max_fear:
        occasion = Shared.AFRAID
    else:
        occasion = Shared.CALM
    say(play, citizen, occasion, cause)


def react_to_pressure(play: Play, citizen: str, cause: int) -> None:
    written, limits = play.scenario.cast[citizen], play.tuning.citizens
    strength_left = limits.fatal_pressure[written.health] - play.city.met[citizen].pressure
    occasion: Own | Shared
    if times_heard(play, citizen, Own.PRESSURE) < len(written.lines.pressure):
        occasion = Own.PRESSURE
    elif strength_left <= limits.failing_within:
        occasion = Shared.FAILING
    else:
        occasion = Shared.PRESSED
    say(play, citizen, occasion, cause)
