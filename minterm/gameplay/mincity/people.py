"""Pages about the people at the table: their ties, and what their gestures have gone with."""

from collections.abc import Iterable, Mapping

from minterm.gameplay.document import Block, Entry, Figures, Page, Paragraph
from minterm.gameplay.mincity.bearing import gestures_seen
from minterm.gameplay.mincity.names import Names
from minterm.gameplay.player.record import Gestures, Record, gestures_in
from minterm.rules.mincity.play import Meeting


def people_page(meeting: Meeting, names: Names, past: Iterable[Record]) -> Page:
    """This game's gestures are only counted, since which were lies is still a secret. A
    campaign's earlier games at the mine are over, though they have no record yet."""
    earlier = [gestures_in(meeting.state.history[: meeting.opened])]
    earlier += (record.gestures for record in past if record.gestures)
    say, seen, entries = names.say, gestures_seen(meeting), []
    head = tuple(say(f"people.{column}") for column in ("gesture", "now", "lies", "truths"))
    for seat, (held, person) in enumerate(zip(meeting.seats, names.people, strict=True)):
        if not (person and held.person):
            continue
        known = _summed(earlier, held.person)
        rows = tuple(
            (does, *map(str, (seen[seat, nth], known.lies[nth], known.truths[nth])))
            for nth, does in enumerate(person.gestures)
        )
        blocks: list[Block] = [
            Paragraph(person.tie, say(f"people.{kind}", other=meeting.script.people[other].name))
            for kind, other in (("bond", person.bond), ("feud", person.feud))
            if other is not None
        ]
        blocks += Figures(head, rows), Paragraph(say("people.key"), tone="aside")
        subtitle = say("reveal.person", job=person.job, age=person.age)
        entries.append(Entry(person.name, (*blocks,), subtitle, citizen=f"mincity/{held.person}"))
    return Page("people", say("people.title"), tuple(entries))


def gestures_page(meeting: Meeting, names: Names) -> Page | None:
    """A finished game's own counts, if anybody made a gesture."""
    say, counted = names.say, gestures_in(meeting.events)
    rows = tuple(
        (say("events.gestured", name=person.name, does=does), str(lies), str(truths))
        for seat, person in zip(meeting.seats, names.people, strict=True)
        if person and (made := counted.get(seat.person or ""))
        for does, lies, truths in zip(person.gestures, made.lies, made.truths, strict=True)
        if lies or truths
    )
    head = tuple(say(f"people.{column}") for column in ("gesture", "lies", "truths"))
    blocks = Figures(head, rows), Paragraph(say("people.kept"), tone="aside")
    title = say("people.gestures")
    return Page("gestures", title, (Entry(title, blocks),)) if rows else None


def _summed(games: Iterable[Mapping[str, Gestures]], person: str) -> Gestures:
    return sum((game[person] for game in games if person in game), Gestures())
