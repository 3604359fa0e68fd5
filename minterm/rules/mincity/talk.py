"""Who speaks when: in the morning, in answer to the player, and before an exile."""

from collections.abc import Iterable

from minterm.rules.mincity.events import (
    Accused,
    Asked,
    Called,
    Claimed,
    Defended,
    Denied,
    Ground,
    Rallied,
    Reacted,
    Statement,
    Unanswered,
)
from minterm.rules.mincity.leanings import leanings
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
    for said in list(meeting.ledger.today):
        if said.bluff:  # there has been time to look it up
            _check(meeting, said, _in_turn(meeting))
    for seat in meeting.settlement.accused:
        if seat in meeting.minds:
            _say(meeting, words := meeting.minds[seat].last_word())
            for word in words:
                if isinstance(word, Accused) and word.ground is Ground.BETRAYED:
                    _answer_confession(meeting, word)
    _hear_answers(meeting, meeting.free_minds)


def _answer_confession(meeting: Meeting, confession: Accused) -> None:
    room = meeting.numbers.talk.bystanders
    for mind in _in_turn(meeting):
        is_bystander = mind.me not in (confession.seat, confession.target)
        if room and is_bystander and (answer := mind.answer_confession(confession)):
            room -= _say(meeting, [answer])


def player_says(meeting: Meeting, *statements: Statement) -> None:
    """Whoever is concerned answers, and a few others take sides."""
    meeting.settlement.words_left -= 1
    said = statements[-1]
    if isinstance(said, Asked):
        _say(meeting, statements)
        _say(meeting, filter(None, [meeting.minds[said.target].remark(asked=True)]))
        return
    subject = PLAYER if isinstance(said, Claimed | Denied) else said.target
    minds, limits = _in_turn(meeting), meeting.numbers.talk
    listeners = [mind for mind in minds if mind.me != subject]
    if isinstance(said, Accused | Defended):
        answered = _plead(meeting, said, minds)
    else:
        _say(meeting, statements)
        answered = []
    room = min(limits.bystanders, limits.answers - len(answered) - _hear_answers(meeting, minds))
    for mind in listeners:
        if room > 0 and mind.me not in answered and (opinion := mind.opinion(subject)):
            room -= _say(meeting, [opinion])


def _plead(meeting: Meeting, said: Accused | Defended, minds: list[Mind]) -> list[int]:
    """The player's word for or against somebody. Returns who answered it."""
    listeners = [mind for mind in minds if mind.me != said.target]
    leads = [mind.lead_of(said.target) for mind in listeners]
    _say(meeting, [said])
    if said.bluff and (checker := _check(meeting, said, minds)):
        return [checker.me]
    # The table hears the retort first, since it may undo what the player's word has done.
    retort = meeting.minds[said.target].retort(said) if isinstance(said, Accused) else ()
    _say(meeting, retort)
    reactions = [
        r for m, lead in zip(listeners, leads, strict=True) if (r := m.reaction(said, lead))
    ]
    stale = _said_already(meeting, reactions)
    # Whoever has been moved is the first to say so.
    reactions.sort(key=lambda reaction: (not reaction.moved, reaction in stale))
    reactions = reactions[: meeting.numbers.talk.bystanders]
    for reaction in reactions:
        if reaction not in stale:
            meeting.add_event(reaction)
    return [answer.seat for answer in (*retort, *reactions)]


def _said_already(meeting: Meeting, reactions: list[Reacted]) -> list[Reacted]:
    """Nobody comes round to what the table has already heard from them."""
    moved = [reaction for reaction in reactions if reaction.moved]
    leans = leanings(meeting) if moved else {}

    def is_known(reaction: Reacted) -> bool:
        if leans.get(reaction.seat) == reaction.target:
            return reaction.against
        defended = meeting.ledger.said_today(Defended, reaction.seat)
        return not reaction.against and reaction.target in defended

    return list(filter(is_known, moved))


def _check(meeting: Meeting, bluff: Accused | Defended, minds: list[Mind]) -> Mind | None:
    """Whoever looks a bluff up, if anybody does, tells the table."""
    if bluff.seat in meeting.ledger.bluffers or meeting.outlooks[bluff.seat].is_covered:
        return None
    checker = next((mind for mind in minds if mind.checks(bluff)), None)
    if checker:
        _say(meeting, [Accused(checker.me, bluff.seat, Ground.BLUFFED, bluff.target)])
    return checker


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
    if not sum(_say(meeting, mind.answer_call(seat, role)) for mind in minds):
        meeting.add_event(Unanswered(role))
    _hear_answers(meeting, minds)


def demand_role(meeting: Meeting, seat: int) -> None:
    """Somebody who has claimed no role has to, and others may dispute it."""
    _say(meeting, meeting.minds[seat].own_up())
    _hear_answers(meeting, _in_turn(meeting))


def _in_turn(meeting: Meeting) -> list[Mind]:
    return meeting.chance.shuffled("talk", meeting.free_minds)


def _hear_answers(meeting: Meeting, minds: list[Mind]) -> int:
    """One answer may call for another. They run out within a few turns of the table."""
    total = 0
    for _ in range(MOST_TURNS_OF_ANSWERS):
        if not (answers := sum(_say(meeting, mind.pressing()) for mind in minds)):
            break
        total += answers
    return total


def _say(meeting: Meeting, statements: Iterable[Statement]) -> int:
    said = list(statements)
    for statement in said:
        gesture(meeting, statement, meeting.add_event(statement))
    return len(said)
