"""What the player's words did, for the last screen and the replay, when the roles are known."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from minterm.gameplay.document import Entry, Page, Paragraph
from minterm.gameplay.mincity.names import Names
from minterm.gameplay.mincity.stakes import Outcome, outcome_of
from minterm.gameplay.mincity.sway import Result, Sway, chosen_by, cost_of, placed, sway_of
from minterm.rules.history import Event
from minterm.rules.mincity import events
from minterm.rules.mincity.events import Ground
from minterm.rules.mincity.hindsight import unargued_target
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import CITY, GANG, Role
from minterm.rules.mincity.settlement import PLAYER, Phase
from minterm.rules.mincity.votes import ACCUSED

_NO_SWAY = Sway((), (), ())
# What the player has said, when a vote against them gives each of these grounds.
_HELD_AGAINST: dict[Ground | None, str] = {
    **dict.fromkeys((Ground.CAUGHT_ROLE, Ground.IMPOSTOR, Ground.RIVAL), "claim"),
    **dict.fromkeys((Ground.CAUGHT_REPORT, Ground.SLANDER), "report"),
    Ground.MUDDLED: "story",
    Ground.BLUFFED: "bluff",
}


class Effect(NamedTuple):
    """A bluff, or votes that were moved. If a votum or an exile would have gone otherwise, the
    `outcome` is what that was worth to the player."""

    round: int
    phase: Phase
    text: str
    outcome: Outcome | None = None


def effects(meeting: Meeting, names: Names) -> Iterator[Effect]:
    history, round, talk = meeting.events, 0, Phase.MORNING
    caught = _catch(history)
    votes: list[events.Voted] = []
    put_up = _NO_SWAY
    pledges: dict[int, int] = {}
    claim: Role | None = None
    for place, event in enumerate(history):
        if isinstance(event, events.NightFell):
            round, talk, pledges = event.round, Phase.MORNING, {}
        elif isinstance(event, events.Pledged):
            pledges[event.seat] = event.target
        elif isinstance(event, events.Claimed) and event.seat == PLAYER:
            claim = event.role
        elif isinstance(event, events.Accused | events.Defended) and event.bluff:
            yield Effect(round, talk, _bluff(names, event, caught.get(place)))
        elif isinstance(event, events.Voted):
            votes.append(event)
        elif isinstance(event, Result):
            sway, is_votum = sway_of(votes, event), isinstance(event, events.Indicted)
            kind = Phase.VOTUM if is_votum else Phase.EXILE
            said = [*_vote(meeting, names, kind, sway, "moved")] or [*_cited(names, votes)]
            cost = cost_of(votes, event)
            condemned, saved = {*sway.condemned, *cost.condemned}, {*sway.saved, *cost.saved}
            outcome = outcome_of(meeting, condemned, saved)
            if blame := [*_blamed(meeting, names, votes, event, pledges)]:
                said += blame
                condemned.add(PLAYER)
            else:
                said += _vote(meeting, names, kind, cost, "backfired")
                held = [*_held_against(names, votes, claim)]
                said += held
                if held and PLAYER in chosen_by(event) and PLAYER not in condemned:
                    said.append(names.say(f"words_did.held.{'accused' if is_votum else 'exiled'}"))
                    condemned.add(PLAYER)
                elif (sway.voters or cost.voters) and not outcome:
                    said.append(_otherwise(names, votes, event))
            is_followed = isinstance(event, events.Exiled) and not sway.condemned
            if is_followed and (seat := vars(event)["seat"]) in put_up.condemned:
                key = "words_did.followed" + ("_by_lot" if seat in put_up.by_lot else "")
                said.append(names.say(key, who=_who(meeting, names, seat)))
                condemned.add(seat)
            if worth := outcome_of(meeting, condemned, saved):
                whose = "side" if meeting.seats[PLAYER].role in CITY | GANG else "alone"
                said.append(names.say(f"words_did.{whose}.{worth}"))
            if said:
                yield Effect(round, kind, " ".join(said), outcome)
            votes, talk, put_up = [], Phase.EXILE, sway if is_votum else _NO_SWAY


def in_brief(meeting: Meeting, names: Names) -> str:
    """Nothing, unless a vote was turned."""
    outcomes = Counter(effect.outcome for effect in effects(meeting, names) if effect.outcome)
    if not outcomes:
        return ""
    key = "mixed" if len(outcomes) > 1 else next(iter(outcomes))
    helped, hurt = outcomes[Outcome.HELPED], outcomes[Outcome.HURT]
    return names.say(f"words_did.in_brief.{key}", count=outcomes.total(), helped=helped, hurt=hurt)


def words_page(meeting: Meeting, names: Names) -> Page:
    say, blocks = names.say, []
    for (round, phase), some in groupby(effects(meeting, names), key=lambda effect: effect[:2]):
        lead = say("words_did.when", round=round, phase=say(f"phase.{phase}"))
        blocks.append(Paragraph(" ".join(effect.text for effect in some), lead))
    title = say("words_did.title")
    paragraphs = (*blocks,) or (Paragraph(say(f"words_did.none.{_left_undone(meeting)}")),)
    return Page("words", title, (Entry(title, paragraphs),))


def _left_undone(meeting: Meeting) -> str:
    """Which of a case and a rally the player never tried, so as not to advise what was done."""
    own = [event for event in meeting.events if getattr(event, "seat", None) == PLAYER]
    has_case = any(
        isinstance(event, events.Reported)
        or (isinstance(event, events.Accused) and event.ground is not Ground.HUNCH)
        for event in own
    )
    if any(isinstance(event, events.Rallied) for event in own):
        return "nothing" if has_case else "case"
    return "rally" if has_case else "both"


def _blamed(
    meeting: Meeting,
    names: Names,
    votes: list[events.Voted],
    result: Result,
    pledges: dict[int, int],
) -> Iterator[str]:
    """An exile of the player for a caught bluff, if the pledges that it broke would have saved
    them. Silence might not have, so this is not found by holding the day again."""
    if not isinstance(result, events.Exiled) or result.seat != PLAYER:
        return
    citing = [v.seat for v in votes if (v.target, v.ground) == (PLAYER, Ground.BLUFFED)]
    accused = {vote.target for vote in votes}
    freed = [
        seat
        for news, seats in meeting.ledger.lapses
        if getattr(news, "ground", None) is Ground.BLUFFED
        for seat in seats
        if seat in citing and seat in pledges and pledges[seat] in accused
    ]
    kept = (pledges[vote.seat] if vote.seat in freed else vote.target for vote in votes)
    if PLAYER not in placed(Counter(target for target in kept if target is not None), 1)[0]:
        yield names.say("words_did.blamed", count=len(freed), names=names.series(freed))


def _otherwise(names: Names, votes: list[events.Voted], result: Result) -> str:
    """How the poll would have gone if the player had only voted."""
    tally = Counter(seat for seat in map(unargued_target, votes) if seat is not None)
    if isinstance(result, events.Indicted):
        sure, possible = placed(tally, ACCUSED)
        if level := [seat for seat in possible if seat not in sure]:
            key = "words_did.otherwise." + ("second_lot" if sure else "lot")
            return names.say(key, names=names.series(level), name=names.series(sure))
        key = "accused" if sure else "unaccused"
        return names.say(f"words_did.otherwise.{key}", names=names.series(sure))
    if not (sure := placed(tally, 1)[0]):
        return names.say("words_did.otherwise.spared")
    most, key = tally[sure[0]], "still" if vars(result).get("seat") in sure else "exiled"
    return names.say(
        f"words_did.otherwise.{key}", name=names(sure[0]), most=most, rest=tally.total() - most
    )


def _cited(names: Names, votes: list[events.Voted]) -> Iterator[str]:
    """Those whose reason was a report or a claim of the player's, which may be from another day."""
    reported = (Ground.NAMED, Ground.WENT_OUT)
    if voters := [v.seat for v in votes if v.ground in reported and v.other == PLAYER]:
        yield names.say("words_did.cited", names=names.series(voters))
    if voters := [v.seat for v in votes if (v.ground, v.other) == (Ground.RIVAL, PLAYER)]:
        yield names.say("words_did.claim_believed", names=names.series(voters))


def _held_against(names: Names, votes: list[events.Voted], claim: Role | None) -> Iterator[str]:
    """Holding the day again cannot find these, since a lie may be caught days after it is told."""
    voters: dict[str, list[int]] = {}
    for vote in votes:
        if vote.target == PLAYER and vote.ground in _HELD_AGAINST:
            voters.setdefault(_HELD_AGAINST[vote.ground], []).append(vote.seat)
    for what, seats in voters.items():
        yield names.say(f"words_did.held.{what}", names=names.series(seats), role=names.role(claim))


def _vote(meeting: Meeting, names: Names, kind: Phase, sway: Sway, how: str) -> Iterator[str]:
    if not sway.voters:
        return
    yield names.say(f"words_did.{how}", count=len(sway.voters), names=names.series(sway.voters))
    for lot, seats in (("condemned", sway.condemned), ("saved", sway.saved)):
        for seat in seats:
            key = "yourself" if seat == PLAYER else "other"
            poll = "by_lot" if seat in sway.by_lot else kind
            yield names.say(f"words_did.{poll}.{lot}_{key}", who=_who(meeting, names, seat))


def _who(meeting: Meeting, names: Names, seat: int) -> str:
    role = meeting.seats[seat].role
    sort = "criminal" if role in GANG else "innocent" if role in CITY else "renegade"
    return names.say(f"words_did.who.{role if role is Role.MADMAN else sort}", name=names(seat))


def _catch(history: list[Event]) -> dict[int, int]:
    """The place of the bluff that was caught, and who caught it. It may be at once or before the
    exile, and only once: after that the table only repeats the charge."""
    latest: dict[int | None, int] = {}
    for place, event in enumerate(history):
        match event:
            case events.Accused(bluff=True) | events.Defended(bluff=True):
                latest[event.target] = place
            case events.Accused(catcher, _, Ground.BLUFFED, about) if about in latest:
                return {latest[about]: catcher}
    return {}


def _bluff(names: Names, bluff: events.Accused | events.Defended, catcher: int | None) -> str:
    reason = names.reason(bluff.ground, bluff.seat, bluff.target, bluff.other, None)
    kind = "answered" if bluff.target == bluff.seat else bluff.type
    told = names.say(f"words_did.bluff.{kind}", target=names(bluff.target), reason=reason)
    key = "words_did.bluff.passed" if catcher is None else "words_did.bluff.caught"
    return names.say(key, bluff=told, name=names(catcher))
