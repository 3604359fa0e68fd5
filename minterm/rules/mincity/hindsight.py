"""Which votes the player's words have changed, found by holding the day again without them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from types import UnionType

from minterm.rules.chance import Chance
from minterm.rules.history import Event
from minterm.rules.mincity import events
from minterm.rules.mincity.events import Ground, Voted
from minterm.rules.mincity.grounds import DAMNING
from minterm.rules.mincity.minds.listener import WITHOUT_FACTS
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.settlement import PLAYER

SWAYED = (Ground.PLEDGED, Ground.PERSUADED)
_NO_BETTER_REASON = (*WITHOUT_FACTS, Ground.LEFT_OVER, Ground.LESSER_RISK)
_SPOKEN = events.Statement | events.Rallied | events.Called
_TESTIMONY = events.Claimed | events.Reported
_OPINION = events.Accused | events.Defended | events.Aside


class Argument:
    """Whom the player has spoken against today, and for. The latest word about each stands."""

    def __init__(self) -> None:
        self._against: dict[int | None, bool] = {}
        self.has_spoken = False

    def take(self, event: Event) -> None:
        if not isinstance(event, _SPOKEN) or event.seat != PLAYER:
            return
        self.has_spoken = True
        match event:
            case events.Accused(target=target) | events.Rallied(target=target):
                self._against[target] = True
            case events.Defended(target=target):
                self._against[target] = False
            case events.Reported(target=target, finding=finding):
                self._against[target] = finding in DAMNING
            case events.Claimed(other=int(rival)):
                self._against |= {PLAYER: False, rival: True}
            case events.Claimed() | events.Denied():
                self._against[PLAYER] = False

    def opposes(self, seat: int | None) -> bool:
        return self._against.get(seat) is True

    def backs(self, seat: int | None) -> bool:
        return self._against.get(seat) is False


class Hindsight:
    """Made before a poll. It has its own copy of the chance, so the game's is not spent."""

    def __init__(self, meeting: Meeting) -> None:
        history = meeting.state.history
        dawn = next(n for n in reversed(range(len(history))) if type(history[n]) is events.Dawned)
        self._ledger, self._argument = meeting.ledger, Argument()
        for event in history[dawn:] if meeting.is_watched and meeting.player_is_in else ():
            self._argument.take(event)
        if self._argument.has_spoken:
            chance = Chance(meeting.chance.seed, dict(meeting.chance.draws))
            unargued = [*history[:dawn], *_without_the_player(history[dawn:])]
            state = replace(meeting.state, chance=chance, history=unargued)
            self._minds = Meeting(state, meeting.scenario).minds

    def explain(self, vote: Voted, among: Sequence[int]) -> Voted:
        """The same vote, marked with what the player's words did to it."""
        argument, target = self._argument, vote.target
        if not argument.has_spoken:
            return vote
        otherwise, _ = self._minds[vote.seat].vote(among)
        is_promised = target is not None and self._ledger.promised.get(vote.seat) == target
        if otherwise == target:
            is_bare = is_promised and vote.ground in _NO_BETTER_REASON
            return replace(vote, ground=Ground.LIKE_MINDED, other=None) if is_bare else vote
        if self._is_won(vote, otherwise, among):
            ground = Ground.PLEDGED if is_promised else Ground.PERSUADED
            return replace(vote, ground=ground, other=otherwise)
        is_lost = argument.opposes(otherwise) and not argument.opposes(target)
        if target == PLAYER or argument.backs(target) or is_lost:
            return replace(vote, backfired=True, otherwise=otherwise)
        return vote

    def _is_won(self, vote: Voted, otherwise: int | None, among: Sequence[int]) -> bool:
        """Whether a changed vote went the way that the player argued."""
        ledger, argument, voter, target = self._ledger, self._argument, vote.seat, vote.target
        promised = ledger.promised.get(voter)
        if promised in among:
            return target == promised
        if target is not None and argument.opposes(target):
            return not ledger.is_unmoved(voter, target)
        if otherwise is None or target == PLAYER or argument.backs(target):
            return False
        is_heeded = PLAYER not in ledger.bluffers and not ledger.is_unmoved(voter, otherwise)
        return argument.backs(otherwise) and is_heeded


def unargued_target(vote: Voted) -> int | None:
    """Whom a vote would have been against if the player had said nothing."""
    if vote.backfired:
        return vote.otherwise
    return vote.other if vote.ground in SWAYED else vote.target


def _without_the_player(day: Sequence[Event]) -> Iterator[Event]:
    """The opinions and pledges that their words drew go too. Others' claims and reports stay,
    unless they were made in answer to the player's own."""
    drawn: UnionType | None = None
    has_bluffed = False
    for event in day:
        is_check = isinstance(event, events.Accused) and event.ground is Ground.BLUFFED
        if isinstance(event, Voted):
            drawn = None
            yield replace(event, target=unargued_target(event))
        elif isinstance(event, _SPOKEN) and event.seat == PLAYER:
            drawn = _OPINION | _TESTIMONY if isinstance(event, _TESTIMONY) else _OPINION
            has_bluffed |= bool(vars(event).get("bluff"))
        elif not (drawn and isinstance(event, drawn)) and not (has_bluffed and is_check):
            yield event
