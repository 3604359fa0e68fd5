"""Which event or passage is told next, and whom it is about."""

from collections.abc import Iterable

from minterm.rules.inquiry.story import Story
from minterm.rules.quarter.campaign import Kind, Telling
from minterm.rules.quarter.events import StoryClosed
from minterm.rules.quarter.facts import holds, subjects
from minterm.rules.quarter.passages import Part
from minterm.rules.quarter.play import Journey

_STREAM = "plot"


def sequels_due(journey: Journey) -> list[str]:
    """The untold events that follow one from an earlier act."""
    earlier = {e.story for e in journey.events_of(StoryClosed) if e.act < journey.campaign.act}
    possible = _possible(journey) if earlier else {}
    return [id for id, story in possible.items() if story.after and story.after.name in earlier]


def fresh_events(journey: Journey) -> list[str]:
    """Those to pick from when no sequel is due: mostly the ones that know the campaign."""
    fresh = {id: story for id, story in _possible(journey).items() if not story.after}
    wanted = journey.chance.below(_STREAM, 100) < journey.numbers.stories.knowing_percent
    return [id for id, story in fresh.items() if _knows(story) == wanted] or list(fresh)


def cast_event(journey: Journey, id: str) -> Telling:
    """A sequel is about the same person as the event that it follows."""
    story = journey.script.events[id]
    if story.after is None:
        return _telling(journey, id, _choose_subject(journey, _role(story)))
    before = (e.subject for e in journey.events_of(StoryClosed) if e.story == story.after.name)
    return _telling(journey, id, next(before, None))


def cast_passage(journey: Journey, part: Part) -> Telling:
    """The first of the act's passages that holds, or else its last."""
    written = journey.script.acts[journey.campaign.act - 1].passages(part)
    fitting = (each for each in written if _fits(journey, each.about, each.wanted))
    passage = next(fitting, written[-1])
    return _telling(journey, passage.id, _choose_subject(journey, passage.about))


def is_first_camp(journey: Journey) -> bool:
    """Whether the officer has passed no camp in this act before the node where they stand."""
    behind = zip(journey.campaign.floors, journey.campaign.path[:-1], strict=False)
    return all(floor[place].kind is not Kind.CAMP for floor, place in behind)


def _possible(journey: Journey) -> dict[str, Story]:
    events = journey.script.events
    untold = {id: events[id] for id in sorted(events.keys() - set(journey.campaign.stories_told))}
    return {id: each for id, each in untold.items() if _fits(journey, _role(each), _needs(each))}


def _role(story: Story) -> str | None:
    return story.about.name if story.about else None


def _needs(story: Story) -> list[tuple[str, bool]]:
    return [(need.name, need.wanted) for need in story.needs]


def _knows(story: Story) -> bool:
    return bool(story.about or story.needs or story.given)


def _fits(journey: Journey, role: str | None, needs: Iterable[tuple[str, bool]]) -> bool:
    is_cast = role is None or bool(subjects(journey, role))
    return is_cast and all(holds(journey, fact) == wanted for fact, wanted in needs)


def _choose_subject(journey: Journey, role: str | None) -> str | None:
    """Somebody whom no event has been about yet, if there is one."""
    if not (people := subjects(journey, role) if role else []):
        return None
    spoken_of = {event.subject for event in journey.events_of(StoryClosed)}
    return journey.chance.pick(_STREAM, [id for id in people if id not in spoken_of] or people)


def _telling(journey: Journey, id: str, subject: str | None) -> Telling:
    own = journey.campaign.patronage
    return Telling(id, subject, own.patron if own else None)
