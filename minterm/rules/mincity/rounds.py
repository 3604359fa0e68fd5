"""Going from one phase to the next, with the endings checked after each, and the payout."""

from typing import assert_never

from minterm.rules.mincity import endings, events, night, talk, votes
from minterm.rules.mincity.minds.mind import Deed
from minterm.rules.mincity.phases import phase_after
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import CITY, GANG
from minterm.rules.mincity.settlement import Phase, Seat, Side, Verdict


def end_phase(meeting: Meeting, deed: Deed | None = None, vote: int | None = None) -> None:
    """`deed` and `vote` are the player's."""
    settlement = meeting.settlement
    settlement.words_left = 0
    exiled = _close(meeting, deed, vote)
    following = phase_after(settlement.phase, bool(settlement.accused))
    if following is Phase.NIGHT:
        _end_round(meeting, exiled)
    if not _ends(meeting):
        _open(meeting, following)


def _close(meeting: Meeting, deed: Deed | None, vote: int | None) -> bool:
    """Settles the phase in hand, and returns whether somebody was exiled."""
    match meeting.settlement.phase:
        case Phase.NIGHT:
            night.harvest(meeting, deed)
        case Phase.VOTUM:
            votes.votum(meeting, vote)
        case Phase.EXILE:
            return votes.exile(meeting, vote)
    return False


def _open(meeting: Meeting, phase: Phase) -> None:
    match phase:
        case Phase.NIGHT:
            meeting.settlement.round += 1
            night.fall(meeting)
        case Phase.MORNING:
            talk.open_morning(meeting)
        case Phase.VOTUM:
            meeting.settlement.phase = phase
        case Phase.EXILE:
            talk.hear_the_accused(meeting)
        case _:
            assert_never(phase)


def _end_round(meeting: Meeting, exiled: bool) -> None:
    settlement = meeting.settlement
    is_quiet = settlement.quiet_nights and not exiled
    settlement.quiet_rounds = settlement.quiet_rounds + 1 if is_quiet else 0
    settlement.accused = []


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
        meeting.add_event(events.CaseClosed())
        meeting.finish()
    return settlement.verdict is not None


def winners(seats: list[Seat], verdict: Verdict) -> list[int]:
    """The interceptor alone, or else the whole winning side, living or not."""
    if verdict.interceptor:
        return [n for n, seat in enumerate(seats) if seat.role is verdict.interceptor]
    side = {Side.CITY: CITY, Side.CRIMINALS: GANG, None: frozenset()}[verdict.winner]
    return [n for n, seat in enumerate(seats) if seat.role in side]
