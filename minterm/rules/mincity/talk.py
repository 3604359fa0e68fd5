"""Who speaks when: in the morning, in answer to the player, and before an exile."""

from collections.abc import Iterable

from minterm.rules.mincity.events import Accused, Asked, Claimed, Denied, Statement
from minterm.rules.mincity.minds.mind import Mind
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.settlement import PLAYER, Phase

# A mind that repeats itself must not hang the game.
MOST_TURNS_OF_ANSWERS = 24


def open_morning(meeting: Meeting) -> None:
    """Findings come first, then the answers to them, and then opinions."""
    meeting.settlement.phase = Phase.MORNING
    meeting.settlement.words_left = meeting.numbers.talk.morning_words
    minds = _in_turn(meeting)
    for mind in minds:
        _say(meeting, mind.opening() or mind.pressing())
    _hear_answers(meeting, minds)
    # With no coin at the table there will be no vote, and nobody troubles to argue.
    if not any(meeting.ledger.coins[seat] for seat in meeting.ledger.free):
        return
    remarks = 0
    for mind in minds:
        if remarks < meeting.numbers.talk.openers and (remark := mind.remark()):
            meeting.add_event(remark)
            remarks += 1


def hear_the_accused(meeting: Meeting) -> None:
    meeting.settlement.phase = Phase.EXILE
    meeting.settlement.words_left = meeting.numbers.talk.exile_words
    for seat in meeting.settlement.accused:
        if seat in meeting.minds:
            _say(meeting, meeting.minds[seat].last_word())
    _hear_answers(meeting, meeting.free_minds)


def player_says(meeting: Meeting, *statements: Statement) -> None:
    """Whoever is concerned answers, and a few others take sides."""
    meeting.settlement.words_left -= 1
    _say(meeting, statements)
    said = statements[-1]
    subject = PLAYER if isinstance(said, Claimed | Denied) else said.target
    if isinstance(said, Asked):
        _say(meeting, filter(None, [meeting.minds[subject].remark(asked=True)]))
        return
    if isinstance(said, Accused):
        _say(meeting, meeting.minds[subject].retort(PLAYER))
    minds = _in_turn(meeting)
    _hear_answers(meeting, minds)
    voices = 0
    for mind in minds:
        is_wanted = mind.me != subject and voices < meeting.numbers.talk.bystanders
        if is_wanted and (opinion := mind.opinion(subject)):
            meeting.add_event(opinion)
            voices += 1


def _in_turn(meeting: Meeting) -> list[Mind]:
    return meeting.chance.shuffled("talk", meeting.free_minds)


def _hear_answers(meeting: Meeting, minds: list[Mind]) -> None:
    """One answer may call for another. They run out within a few turns of the table."""
    for _ in range(MOST_TURNS_OF_ANSWERS):
        if not sum(_say(meeting, mind.pressing()) for mind in minds):
            return


def _say(meeting: Meeting, statements: Iterable[Statement]) -> int:
    return len([meeting.add_event(statement) for statement in statements])
