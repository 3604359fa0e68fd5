"""Who speaks when: in the morning, in answer to the player, and before an exile."""

from collections.abc import Iterable
from itertools import islice

from minterm.rules.mincity.events import (
    Accused,
    Asked,
    Called,
    Claimed,
    Defended,
    Denied,
    Ground,
    Rallied,
    Statement,
    Unanswered,
)
from minterm.rules.mincity.minds.mind import Mind
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import Role
from minterm.rules.mincity.settlement import PLAYER, Phase
from minterm.rules.mincity.tells import gesture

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
            _say(meeting, [remark])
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
    minds = _in_turn(meeting)
    if isinstance(said, Accused | Defended) and said.bluff:
        checker = next((mind for mind in minds if mind.checks(said)), None)
        if checker:
            _say(meeting, [Accused(checker.me, said.seat, Ground.BLUFFED, said.target)])
    if isinstance(said, Accused):
        _say(meeting, meeting.minds[subject].retort(said))
    if isinstance(said, Accused | Defended):
        reactions = (mind.reaction(said) for mind in minds if mind.me != subject)
        for reaction in islice(filter(None, reactions), meeting.numbers.talk.bystanders):
            meeting.add_event(reaction)
    _hear_answers(meeting, minds)
    voices = 0
    for mind in minds:
        is_wanted = mind.me != subject and voices < meeting.numbers.talk.bystanders
        if is_wanted and (opinion := mind.opinion(subject)):
            _say(meeting, [opinion])
            voices += 1


def rally(meeting: Meeting, seat: int, target: int) -> None:
    """Everybody decides before anybody answers."""
    meeting.settlement.words_left -= 1
    meeting.add_event(Rallied(seat, target))
    answers = [mind.answer_rally(seat, target) for mind in meeting.free_minds if mind.me != seat]
    for answer in answers:
        meeting.add_event(answer)


def call_claims(meeting: Meeting, seat: int, role: Role) -> None:
    meeting.settlement.words_left -= 1
    meeting.add_event(Called(seat, role))
    minds = [mind for mind in _in_turn(meeting) if mind.me != seat]
    if not sum(_say(meeting, mind.answer_call(role)) for mind in minds):
        meeting.add_event(Unanswered(role))
    _hear_answers(meeting, minds)


def _in_turn(meeting: Meeting) -> list[Mind]:
    return meeting.chance.shuffled("talk", meeting.free_minds)


def _hear_answers(meeting: Meeting, minds: list[Mind]) -> None:
    """One answer may call for another. They run out within a few turns of the table."""
    for _ in range(MOST_TURNS_OF_ANSWERS):
        if not sum(_say(meeting, mind.pressing()) for mind in minds):
            return


def _say(meeting: Meeting, statements: Iterable[Statement]) -> int:
    said = list(statements)
    for statement in said:
        gesture(meeting, statement, meeting.add_event(statement))
    return len(said)
