"""Puts the events that the player sees into words: Agata's, or the speaker's own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from minterm.gameplay.mincity.from_town import narrate
from minterm.gameplay.mincity.names import Names
from minterm.gameplay.mincity.news import MinCityNews
from minterm.gameplay.mincity.views import Told
from minterm.gameplay.news import Publisher
from minterm.gameplay.words import Words
from minterm.rules.history import Event
from minterm.rules.mincity import events
from minterm.rules.mincity.events import Ground
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import FACTION, GANG, Finding, Role
from minterm.rules.mincity.settlement import PLAYER, Phase

# From so many mornings away, Agata counts down to the troops.
TROOPS_IN_SIGHT = 6
FACTIONS = (Finding.NATIVE, Finding.LEGEND, Finding.RENEGADE)
# The occasion for somebody's answer to each kind of accusation.
_EXPLAINED: dict[Ground | None, str] = {
    **dict.fromkeys((Ground.SIDED, Ground.HOUNDED, Ground.SILENCED), "explain_conduct"),
    **dict.fromkeys((Ground.CAUGHT_ROLE, Ground.MUDDLED, Ground.RIVAL), "explain_claim"),
    **dict.fromkeys((Ground.CAUGHT_REPORT, Ground.IMPOSTOR, Ground.SLANDER), "explain_claim"),
    **dict.fromkeys((Ground.NAMED, Ground.WENT_OUT, Ground.FOLLOWS), "explain_report"),
}

_publish: Publisher[MinCityNews] = Publisher(get_args(MinCityNews))


class Teller:
    """Goes through a game's events once, in order, so a resumed game is told in the same words."""

    def __init__(self, meeting: Meeting, words: Words, names: Names) -> None:
        self._meeting = meeting
        self._words = words
        self._names = names
        self._told: list[Told] = []
        self._events_told = 0
        self._round, self._phase = meeting.settlement.round, Phase.NIGHT
        self._quiet_nights = 0
        self._tally: Counter[int | None] = Counter()
        self._marked: int | None = None
        self._claims: dict[int, Role] = {}
        self._uses: Counter[tuple[int | None, str]] = Counter()

    def so_far(self) -> list[Told]:
        fresh = self._meeting.events[self._events_told :]
        self._events_told += len(fresh)
        for event in filter(self._meeting.outlooks[PLAYER].sees, fresh):
            self._told += self._tell(event)
        return self._told

    def _tell(self, event: Event) -> Iterator[Told]:
        names, say = self._names, self._names.say
        name, target = names(getattr(event, "seat", None)), names(getattr(event, "target", None))
        key = f"events.{event.type}"
        match event:
            case events.NightFell(round):
                self._round, self._phase, self._tally = round, Phase.NIGHT, Counter()
                yield self._narrated(event, say(key, round=round), self._dusk())
            case events.Acted(seat, act):
                headline = say(f"{key}.{act}", name=name, target=target)
                yield self._spoken(event, seat, headline, "propose", name=target)
            case events.Struck(_, victim, pierced):
                self._marked = victim
                key += ".pierced" if pierced else ".plain"
                yield self._narrated(event, say(key, name=name, target=target))
            case events.Learned(_, seat, finding):
                yield self._narrated(event, say(key, finding=names.finding(seat, finding)))
            case events.Killed(seat) | events.Jailed(seat) | events.Exiled(seat):
                self._marked = None if seat == self._marked else self._marked
                self._phase = self._phase if isinstance(event, events.Exiled) else Phase.MORNING
                headline = say(key, name=name, role=names.role(getattr(event, "role", None)))
                yield self._narrated(event, headline, self._notice(seat, event.type))
            case events.Dawned(deaths):
                self._phase = Phase.MORNING
                self._quiet_nights = 0 if deaths else self._quiet_nights + 1
                yield self._dawn(event)
            case events.Voted():
                self._phase = event.kind
                if event.target is not None:
                    self._tally[event.target] += 1
                key += ".abstains" if event.target is None else ".against"
                yield self._reasoned(event, say(key, name=name, target=target))
            case events.Indicted(seats):
                headline = say(key, count=len(seats), names=names.series(seats))
                yield self._narrated(event, headline, self._indictment(seats))
                self._phase = Phase.EXILE
            case events.Spared():
                yield self._narrated(event, say(key), self._next(None, "spared"))
            case events.HuntEnded() | events.CaseClosed() | events.Vouched():
                yield self._narrated(event, say(key, name=name))
            case events.Recognised(seat):
                headline, line = narrate(self._meeting, names, event)
                text = say("spoken", headline=headline, line=line)
                yield self._told_as(event, text, headline, line, seat)
            case _ if isinstance(event, events.FromTown):
                yield self._narrated(event, *narrate(self._meeting, names, event))
            case _ if isinstance(event, events.Aside | events.Plan):
                yield self._aside(event, key, name, target)
            case _:
                assert isinstance(event, events.Statement)
                yield self._statement(event, key, name, target)

    def _aside(self, said: events.Aside | events.Plan, key: str, name: str, target: str) -> Told:
        names, occasion = self._names, said.type
        role, other = names.role(getattr(said, "role", None)), names(getattr(said, "other", None))
        match said:
            case events.Unanswered():
                return self._narrated(said, names.say(key, role=role))
            case events.Gestured(seat, nth):
                person = names.people[seat]
                assert person is not None
                return self._narrated(said, names.say(key, name=name, does=person.gestures[nth]))
            case events.Reacted(against=against, moved=moved):
                occasion = ("convinced" if against else "relieved") if moved else "unmoved"
                key += f".{occasion}"
            case events.Declined(why=why):
                occasion = why
            case events.Pledged():
                occasion = "pledge"
        headline = names.say(key, name=name, target=target, role=role)
        return self._spoken(
            said, said.seat, headline, occasion, name=target, role=role, other=other
        )

    def _statement(self, said: events.Statement, key: str, name: str, target: str) -> Told:
        names, say = self._names, self._names.say
        match said:
            case events.Claimed(seat, role, other):
                self._claims[seat] = role
                occasion = "claim" if other is None else "counterclaim"
                occasion = "resident" if role is Role.RESIDENT else occasion
                fields = {"role": names.role(role), "other": names(other)}
                return self._spoken(said, seat, say(key, name=name, **fields), occasion, **fields)
            case events.Reported(seat, subject, finding):
                headline = say(key, name=name, finding=names.finding(subject, finding))
                if finding in FACTIONS:
                    faction = say(f"found.{finding}")
                    return self._spoken(said, seat, headline, "clean", name=target, faction=faction)
                return self._spoken(said, seat, headline, finding, name=target)
            case events.Accused(ground=Ground.BITTER):
                return self._reasoned(said, say(key, name=name, target=target))
            case events.Accused(seat) | events.Defended(seat) if seat != PLAYER:
                fields = self._about(said) | {"name": target}
                headline = say(key, name=name, target=target)
                return self._spoken(said, seat, headline, said.ground, **fields)
            case events.Accused() | events.Defended():
                return self._reasoned(said, say(key, name=name, target=target))
            case events.Denied(seat, ground, other) if seat != PLAYER and ground in _EXPLAINED:
                headline = say(key, name=name)
                return self._spoken(said, seat, headline, _EXPLAINED[ground], other=names(other))
        return self._spoken(said, said.seat, say(key, name=name, target=target), "deny")

    def _about(self, said: events.Accused | events.Defended | events.Voted) -> dict[str, str]:
        claim = None if said.target is None else self._claims.get(said.target)
        return {"other": self._names(said.other), "role": self._names.role(claim)}

    def _reasoned(
        self, said: events.Accused | events.Defended | events.Voted, headline: str
    ) -> Told:
        is_players_guess = said.seat == PLAYER and said.ground in (Ground.HUNCH, Ground.FAITH)
        ground = None if is_players_guess else said.ground
        say = self._names.say
        reason = say(f"reason.{ground}", **self._about(said)) if ground else ""
        text = say("events.because", headline=headline, reason=reason) if reason else headline
        told = self._told_as(said, self._words.sentence(text), headline, "", said.seat)
        return told._replace(reason=reason)

    def _spoken(self, event: Event, seat: int, headline: str, occasion: str, **about: str) -> Told:
        line = self._next(seat, occasion).format_map(about) if self._names.people[seat] else ""
        spoken = self._names.say("spoken", headline=headline, line=line)
        text = spoken if line else self._words.sentence(headline)
        return self._told_as(event, text, headline, line, seat)

    def _narrated(self, event: Event, headline: str, line: str = "") -> Told:
        text = self._names.say("narrated", headline=headline, line=line).rstrip()
        return self._told_as(event, text, headline, line, None)

    def _told_as(
        self, event: Event, text: str, headline: str, line: str, speaker: int | None
    ) -> Told:
        fields = dict(vars(event))
        if isinstance(event, events.Killed | events.Exiled):
            fields["faction"] = FACTION[event.role]
        news = _publish(event.type, text, fields)
        return Told(news, self._round, self._phase, headline, line, speaker)

    def _next(self, seat: int | None, occasion: str) -> str:
        """The next of a person's lines for an occasion, or of Agata's."""
        person = None if seat is None else self._names.people[seat]
        lines: Sequence[str] = (
            person.lines[occasion] if person else self._words.entry(f"mincity.narration.{occasion}")
        )
        self._uses[seat, occasion] += 1
        start = self._meeting.chance.fixed(f"lines/{seat}/{occasion}", len(lines))
        return lines[(start + self._uses[seat, occasion]) % len(lines)]

    def _notice(self, seat: int, what: str) -> str:
        person = self._names.people[seat]
        if person is None:
            return self._names.say(f"narration.player.{what}")
        notice: str = getattr(person.agata, what)
        if what != "exiled":
            return notice
        is_guilty = self._meeting.ledger.shown[seat] in GANG
        words = self._next(seat, "parting_guilty" if is_guilty else "parting")
        return self._names.say("narration.parting", notice=notice, words=words)

    def _indictment(self, seats: tuple[int, ...]) -> str:
        if not seats:
            return self._names.say("narration.unaccused")
        passed_over = [votes for seat, votes in self._tally.items() if seat not in seats]
        if self._tally[seats[-1]] in passed_over:
            return self._names.say("narration.by_lot")
        return self._next(None, "indicted")

    def _dusk(self) -> str:
        mornings = self._meeting.numbers.endings.last_round - self._round + 1
        troops = self._names.say("narration.troops", count=mornings)
        line = self._next(None, "night_fell")
        return f"{line} {troops}" if mornings <= TROOPS_IN_SIGHT else line

    def _dawn(self, event: events.Dawned) -> Told:
        say = self._names.say
        marked, self._marked = self._marked, None
        lines = [] if marked is None else [say("narration.foiled", target=self._names(marked))]
        if event.deaths:
            return self._narrated(event, say("events.dawned"), " ".join(lines))
        lines.append(self._next(None, "quiet"))
        if self._quiet_nights + 1 == self._meeting.numbers.endings.quiet_nights:
            lines.append(say("narration.stalling"))
        return self._narrated(event, say("events.quiet"), " ".join(lines))
