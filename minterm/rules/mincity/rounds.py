"""A round's four phases in order, with the endings checked after each, and the payout."""

from minterm.rules.mincity import endings, events, night, talk, votes
from minterm.rules.mincity.minds.mind import Deed
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import CITY, GANG
from minterm.rules.mincity.settlement import Phase, Seat, Side, Verdict


def end_phase(meeting: Meeting, deed: Deed | None = None, vote: int | None = None) -> None:
    """`deed` and `vote` are the player's."""
    settlement = meeting.settlement
    settlement.words_left = 0
    if settlement.phase is Phase.NIGHT:
        night.harvest(meeting, deed)
        if not _ends(meeting):
            talk.open_morning(meeting)
    elif settlement.phase is Phase.MORNING:
        if not _ends(meeting):
            settlement.phase = Phase.VOTUM
    elif settlement.phase is Phase.VOTUM:
        votes.votum(meeting, vote)
        if not settlement.accused:
            _end_round(meeting, exiled=False)
        elif not _ends(meeting):
            talk.hear_the_accused(meeting)
    else:
        _end_round(meeting, votes.exile(meeting, vote))


def _end_round(meeting: Meeting, exiled: bool) -> None:
    settlement = meeting.settlement
    is_quiet = settlement.quiet_nights and not exiled
    settlement.quiet_rounds = settlement.quiet_rounds + 1 if is_quiet else 0
    settlement.accused = []
    if not _ends(meeting):
        settlement.round += 1
        night.fall(meeting)


def _ends(meeting: Meeting) -> bool:
    settlement = meeting.settlement
    settlement.verdict = endings.verdict(
        [(seat.role, seat.state) for seat in meeting.seats],
        settlement.round,
        settlement.quiet_nights,
        settlement.quiet_rounds,
        meeting.numbers.endings,
    )
    if settlement.verdict:
        paid = winners(meeting.seats, settlement.verdict)
        for seat in paid:
            meeting.seats[seat].paid = settlement.fund // len(paid)
        meeting.record(events.CaseClosed())
        meeting.finish()
    return settlement.verdict is not None


def winners(seats: list[Seat], verdict: Verdict) -> list[int]:
    """The interceptor alone, or else the whole winning side, living or not."""
    if verdict.interceptor:
        return [n for n, seat in enumerate(seats) if seat.role is verdict.interceptor]
    side = {Side.CITY: CITY, Side.CRIMINALS: GANG, None: frozenset()}[verdict.winner]
    return [n for n, seat in enumerate(seats) if seat.role in side]
