"""What a person is seen to do while speaking. Of two gestures, one comes mostly with a lie."""

from minterm.rules.mincity.events import Gestured, Statement
from minterm.rules.mincity.play import Meeting


def gesture(meeting: Meeting, said: Statement, cause: int) -> None:
    """It rests on the speaker's own secret alone. No opponent reads it."""
    person = meeting.seats[said.seat].person
    if person is None or not meeting.is_watched:
        return
    numbers, tell = meeting.numbers.tells, meeting.script.people[person].tell
    lie = meeting.minds[said.seat].is_lying(said)
    percent = numbers.lying if lie else numbers.truthful
    # The habit takes the top of the range, so that a lie makes it no more or less likely.
    lot = meeting.chance.below(f"tells-{said.seat}", 100)
    if lot < percent:
        meeting.add_event(Gestured(said.seat, tell, person, lie, cause=cause))
    elif lot >= 100 - numbers.habit:
        meeting.add_event(Gestured(said.seat, 1 - tell, person, lie, cause=cause))
