"""Which votes the player's words have changed, found by holding the day again without them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from minterm.rules.chance import Chance
from minterm.rules.history import Event
from minterm.rules.mincity import events
from minterm.rules.mincity.events import Ground
from minterm.rules.mincity.grounds import DAMNING, Reason
from minterm.rules.mincity.minds.mind import Ballot
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.settlement import PLAYER

SWAYED = (Ground.PLEDGED, Ground.PERSUADED)
_SPOKEN = events.Statement | events.Rallied | events.Called
_OPINION = events.Accused | events.Defended | events.Aside


class Hindsight:
    """Made before a poll. It has its own copy of the chance, so the game's is not spent."""

    def __init__(self, meeting: Meeting) -> None:
        history = meeting.state.history
        dawn = next(n for n in reversed(range(len(history))) if type(history[n]) is events.Dawned)
        self._ledger = meeting.ledger
        # Whom the player has spoken against today, and for.
        self._opposed: set[int] = set()
        self._backed: set[int] = set()
        for event in history[dawn:] if meeting.player_is_in else ():
            if isinstance(event, _SPOKEN) and event.seat == PLAYER:
                self._note(event)
        if self._opposed or self._backed:
            chance = Chance(meeting.chance.seed, dict(meeting.chance.draws))
            unargued = [*history[:dawn], *_without_the_player(history[dawn:])]
            state = replace(meeting.state, chance=chance, history=unargued)
            self._minds = Meeting(state, meeting.scenario).minds

    def explain(self, voter: int, among: Sequence[int], ballot: Ballot) -> Ballot:
        """The same vote, with the player as its ground if it went the way that they argued and
        would not have otherwise."""
        target, _ = ballot
        if target not in self._opposed and not self._backed:
            return ballot
        otherwise, _ = self._minds[voter].vote(among)
        if otherwise == target or not (target in self._opposed or otherwise in self._backed):
            return ballot
        is_pledged = target is not None and self._ledger.pledges.get(voter) == target
        return target, Reason(Ground.PLEDGED if is_pledged else Ground.PERSUADED, otherwise)

    def _note(self, said: Event) -> None:
        match said:
            case events.Accused(target=target) | events.Rallied(target=target):
                self._opposed.add(target)
            case events.Defended(target=target):
                self._backed.add(target)
            case events.Reported(target=target, finding=finding):
                (self._opposed if finding in DAMNING else self._backed).add(target)
            case events.Claimed() | events.Denied():
                self._backed.add(PLAYER)


def _without_the_player(day: Sequence[Event]) -> Iterator[Event]:
    """The opinions and pledges that their words drew go too. Others' claims and reports stay."""
    is_drawn = False
    for event in day:
        if isinstance(event, events.Voted):
            is_drawn = False
            yield replace(event, target=event.other) if event.ground in SWAYED else event
        elif isinstance(event, _SPOKEN) and event.seat == PLAYER:
            is_drawn = True
        elif not (is_drawn and isinstance(event, _OPINION)):
            yield event
