"""What the player's words did, for the last screen and the replay, when the roles are known."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from minterm.gameplay.document import Entry, Page, Paragraph
from minterm.gameplay.mincity.names import Names
from minterm.gameplay.mincity.sway import Result, Sway, cost_of, sway_of
from minterm.rules.history import Event
from minterm.rules.mincity import events
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import CITY, GANG, Role
from minterm.rules.mincity.settlement import PLAYER, Phase


class Effect(NamedTuple):
    """A bluff, or votes that were moved. It `turned` a votum or an exile if that would have gone
    otherwise."""

    round: int
    phase: Phase
    text: str
    turned: bool = False


def effects(meeting: Meeting, names: Names) -> Iterator[Effect]:
    history, round, talk = meeting.events, 0, Phase.MORNING
    caught = _catch(history)
    votes: list[events.Voted] = []
    put_up: tuple[int, ...] = ()
    for place, event in enumerate(history):
        if isinstance(event, events.NightFell):
            round, talk = event.round, Phase.MORNING
        elif isinstance(event, events.Accused | events.Defended) and event.bluff:
            yield Effect(round, talk, _bluff(names, event, caught.get(place)))
        elif isinstance(event, events.Voted):
            votes.append(event)
        elif isinstance(event, Result):
            sway, is_votum = sway_of(votes, event), isinstance(event, events.Indicted)
            kind = Phase.VOTUM if is_votum else Phase.EXILE
            said = [*_vote(meeting, names, kind, sway, "moved")] or [*_cited(names, votes)]
            said += _vote(meeting, names, kind, cost_of(votes, event), "backfired")
            if isinstance(event, events.Exiled) and event.seat in put_up and not sway.condemned:
                said.append(names.say("words_did.followed", who=_who(meeting, names, event.seat)))
            if said:
                yield Effect(round, kind, " ".join(said), sway.turned)
            votes, talk, put_up = [], Phase.EXILE, sway.condemned if is_votum else ()


def in_brief(meeting: Meeting, names: Names) -> str:
    """Nothing, unless a vote was turned."""
    turned = sum(effect.turned for effect in effects(meeting, names))
    return names.say("words_did.in_brief", count=turned) if turned else ""


def words_page(meeting: Meeting, names: Names) -> Page:
    say, blocks = names.say, []
    for (round, phase), some in groupby(effects(meeting, names), key=lambda effect: effect[:2]):
        lead = say("words_did.when", round=round, phase=say(f"phase.{phase}"))
        blocks.append(Paragraph(" ".join(effect.text for effect in some), lead))
    title = say("words_did.title")
    return Page("words", title, (Entry(title, (*blocks,) or (Paragraph(say("words_did.none")),)),))


def _cited(names: Names, votes: list[events.Voted]) -> Iterator[str]:
    """Those who gave a report of the player's as their reason, which may be from another day."""
    reported = (events.Ground.NAMED, events.Ground.WENT_OUT)
    if voters := [v.seat for v in votes if v.ground in reported and v.other == PLAYER]:
        yield names.say("words_did.cited", names=names.series(voters))


def _vote(meeting: Meeting, names: Names, kind: Phase, sway: Sway, how: str) -> Iterator[str]:
    if not sway.voters:
        return
    yield names.say(f"words_did.{how}", count=len(sway.voters), names=names.series(sway.voters))
    for lot, seats in (("condemned", sway.condemned), ("saved", sway.saved)):
        for seat in seats:
            key = "yourself" if seat == PLAYER else "other"
            yield names.say(f"words_did.{kind}.{lot}_{key}", who=_who(meeting, names, seat))
    if not sway.turned:
        yield names.say("words_did.same")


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
            case events.Accused(catcher, _, events.Ground.BLUFFED, about) if about in latest:
                return {latest[about]: catcher}
    return {}


def _bluff(names: Names, bluff: events.Accused | events.Defended, catcher: int | None) -> str:
    reason = names.reason(bluff.ground, bluff.seat, bluff.target, bluff.other, None)
    kind = "answered" if bluff.target == bluff.seat else bluff.type
    told = names.say(f"words_did.bluff.{kind}", target=names(bluff.target), reason=reason)
    key = "words_did.bluff.passed" if catcher is None else "words_did.bluff.caught"
    return names.say(key, bluff=told, name=names(catcher))
