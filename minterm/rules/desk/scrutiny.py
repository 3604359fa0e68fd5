"""How closely the officer is watched. It follows from suspicion alone, and falls with it."""

from minterm.rules.commands import Play
from minterm.rules.history import ScrutinyAhead, ScrutinyChanged, ScrutinyStep

STEPS: tuple[ScrutinyStep, ...] = ("searched", "inspected", "avoided")


def begins_at(play: Play, step: ScrutinyStep) -> int:
    return int(getattr(play.tuning.scrutiny, step))


def has_reached(play: Play, step: ScrutinyStep) -> bool:
    return play.officer.suspicion >= begins_at(play, step)


def steps_reached(play: Play) -> tuple[ScrutinyStep, ...]:
    return tuple([step for step in STEPS if has_reached(play, step)])


def next_step(play: Play) -> ScrutinyStep | None:
    return next((step for step in STEPS if not has_reached(play, step)), None)


def review_threshold(play: Play) -> int:
    """The total at which the reviewer notices a falsified piece."""
    sharper = play.tuning.scrutiny.review if has_reached(play, "inspected") else 0
    return play.tuning.rolls.review - sharper


def burning_threshold(play: Play) -> int:
    """The total at which a burnt page is missed."""
    counted = play.tuning.scrutiny.pages if has_reached(play, "inspected") else 0
    return play.terms.mystery.burning_noticed - counted


def markup(play: Play) -> int:
    """What is added to the price of anything that the officer buys."""
    return play.tuning.scrutiny.markup if has_reached(play, "avoided") else 0


def note_scrutiny(play: Play, before: int, cause: int) -> None:
    """Records each step that suspicion has passed since it stood at `before`, up or down, and
    announces the next when it is a new one."""
    now = play.officer.suspicion
    low, high = sorted((before, now))
    passed = [step for step in STEPS if low < begins_at(play, step) <= high]
    for step in passed if now > before else reversed(passed):
        play.add_event(ScrutinyChanged(step, now > before, cause=cause))
    if now > before and (passed or not before) and (ahead := next_step(play)):
        play.add_event(ScrutinyAhead(ahead, begins_at(play, ahead), cause=cause))
