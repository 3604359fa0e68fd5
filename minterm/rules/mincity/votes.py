"""The votum and the exile. A vote costs a coin and earns points, which are separate accounts."""

from collections import Counter

from minterm.rules.mincity import events
from minterm.rules.mincity.events import Ground, Voted
from minterm.rules.mincity.grounds import Reason
from minterm.rules.mincity.hindsight import Hindsight
from minterm.rules.mincity.hunts import end_hunt
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import FACTION, Role, announced_on_exile
from minterm.rules.mincity.settlement import Lot

ACCUSED = 2


def candidates(meeting: Meeting, voter: int) -> list[int]:
    return [seat for seat in meeting.settlement.accused or meeting.ledger.free if seat != voter]


def votum(meeting: Meeting, players_target: int | None) -> None:
    """The two with the most votes stand accused, with ties by lot."""
    tally = Counter(vote.target for vote in _poll(meeting, players_target))
    by_lot = meeting.chance.shuffled("lots", [seat for seat in tally if seat is not None])
    meeting.settlement.accused = sorted(by_lot, key=lambda seat: -tally[seat])[:ACCUSED]
    meeting.add_event(events.Indicted(tuple(meeting.settlement.accused)))


def exile(meeting: Meeting, players_target: int | None) -> bool:
    """Holds the exile vote, and returns whether anybody went. A tie exiles nobody."""
    votes = _poll(meeting, players_target)
    tally = Counter(vote.target for vote in votes)
    most = max(tally[seat] for seat in meeting.settlement.accused)
    leaders = [seat for seat in meeting.settlement.accused if tally[seat] == most]
    if not most or len(leaders) > 1:
        meeting.add_event(events.Spared())
        return False
    outcast = meeting.seats[leaders[0]]
    outcast.state = Lot.EXILED
    meeting.add_event(events.Exiled(leaders[0], announced_on_exile(outcast.role)))
    for vote in votes:
        is_hunter = meeting.seats[vote.seat].role is Role.ONEIL and vote.target == leaders[0]
        if is_hunter and outcast.role is Role.BOSS:
            end_hunt(meeting, vote.seat)
    return True


def _poll(meeting: Meeting, players_target: int | None) -> list[Voted]:
    """Collects the votes. Everybody decides before any vote is shown."""
    hindsight = Hindsight(meeting)
    votes = [_ballot(meeting, voter, players_target, hindsight) for voter in meeting.ledger.free]
    for vote in votes:
        if vote.target is not None:
            meeting.seats[vote.seat].coins -= 1
            meeting.seats[vote.seat].vote_points += vote.points
            meeting.settlement.fund += 1
        meeting.add_event(vote)
    return votes


def _ballot(
    meeting: Meeting, voter: int, players_target: int | None, hindsight: Hindsight
) -> Voted:
    seats, phase, among = meeting.seats, meeting.settlement.phase, candidates(meeting, voter)
    target, reason = players_target, None
    is_chosen = False
    if not seats[voter].coins:
        target, reason = None, Reason(Ground.PENNILESS)
    elif not among:
        target, reason = None, Reason(Ground.DOUBT)
    elif voter in meeting.minds:
        target, reason = meeting.minds[voter].vote(among)
        is_chosen = True
    row = meeting.numbers.points[FACTION[seats[voter].role]]
    points = 0 if target is None else row[FACTION[seats[target].role]]
    ground, other = reason or (None, None)
    vote = Voted(voter, phase, points, target, ground, other)
    return hindsight.explain(vote, among) if is_chosen else vote
