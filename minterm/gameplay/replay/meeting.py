"""MinCity a phase at a time: what the player's seat heard, and what was going on."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from minterm.gameplay.document import Paragraph, Step
from minterm.gameplay.mincity.names import Names
from minterm.gameplay.mincity.reveal import RevealWriter
from minterm.gameplay.mincity.views import Told
from minterm.gameplay.mincity.your_words import effects
from minterm.gameplay.words import Words
from minterm.rules.history import Event
from minterm.rules.mincity import events
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.settlement import Phase


def meeting_steps(
    meeting: Meeting, told: Sequence[Told], words: Words, names: Names
) -> tuple[Step, ...]:
    revealer = RevealWriter(meeting, words, names)
    happened, yours = _by_phase(meeting.events), list(effects(meeting, names))
    steps = []
    for (round, phase), heard in groupby(told, key=lambda each: (each.round, each.phase)):
        some = happened.get((round, phase), [])
        truth = [*_truth(revealer, some, words)] or [words("replay.nothing_hidden")]
        did = (each.text for each in yours if (each.round, each.phase) == (round, phase))
        swayed = [Paragraph(text, names.say("words_did.lead")) for text in did]
        steps.append(
            Step(
                words("replay.step.phase", round=round, phase=names.say(f"phase.{phase}")),
                tuple(Paragraph(each.news.text) for each in heard),
                (*swayed, *map(Paragraph, truth)),
                is_grave=any(isinstance(event, events.Exiled) for event in some),
            )
        )
    return tuple(steps)


def _by_phase(history: list[Event]) -> dict[tuple[int, str], list[Event]]:
    phases: dict[tuple[int, str], list[Event]] = {}
    round, phase = 0, Phase.NIGHT
    for event in history:
        match event:
            case events.NightFell():
                round, phase = event.round, Phase.NIGHT
            case events.Dawned():
                phase = Phase.MORNING
            case events.Voted():
                phase = event.kind
        phases.setdefault((round, phase), []).append(event)
        phase = Phase.EXILE if isinstance(event, events.Indicted) else phase
    return phases


def _truth(revealer: RevealWriter, happened: list[Event], words: Words) -> Iterator[str]:
    for event in happened:
        yield from revealer.deed(event, happened)
        yield from revealer.lie(event)
        match event:
            case events.Defended(seat) if seat == event.target:
                yield words("replay.answered", name=revealer.who(seat))
            case events.Accused() | events.Defended() | events.Voted() if event.target is not None:
                who, target = revealer.who(event.seat), revealer.who(event.target)
                yield words(f"replay.{event.type}", name=who, target=target)
            case events.Gestured(seat, nth) if person := revealer.names.people[seat]:
                key = "replay.gestured.lie" if event.lie else "replay.gestured.truth"
                yield words(key, name=person.name, does=person.gestures[nth])
