"""Puts the events that the player sees into words: Agata's, or the speaker's own."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import get_args

from minterm.gameplay.mincity.from_town import narrate
from minterm.gameplay.mincity.names import Names
from minterm.gameplay.mincity.news import MinCityNews
from minterm.gameplay.mincity.sway import Result, Sway, cost_of, sway_of
from minterm.gameplay.mincity.views import Told
from minterm.gameplay.mincity.voices import Voices
from minterm.gameplay.news import Publisher
from minterm.gameplay.words import Words
from minterm.rules.history import Event
from minterm.rules.mincity import events
from minterm.rules.mincity.hindsight import Argument
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import FACTION, GANG, Finding, Role
from minterm.rules.mincity.settlement import PLAYER, Phase

# From so many mornings away, Agata counts down to the troops.
TROOPS_IN_SIGHT = 6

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
        self._votes: list[events.Voted] = []
        self._argument = Argument()
        self._marked: int | None = None
        self._is_boss_hidden = bool(meeting.ledger.at_most[Role.BOSS])
        self._parts: dict[Role, int] = {}
        self._spoilt: list[str] = []
        self._voices = Voices(meeting.chance, words, names)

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
        self._argument.take(event)
        if isinstance(event, events.Killed | events.Exiled) and event.role is Role.BOSS:
            self._is_boss_hidden = False
        self._follow_plan(event)
        match event:
            case events.NightFell(round):
                self._argument = Argument()
                self._round, self._phase = round, Phase.NIGHT
                yield self._narrated(event, say(key, round=round), self._dusk())
            case events.Acted(_, act):
                yield self._spoken(event, say(f"{key}.{act}", name=name, target=target))
            case events.Struck(_, victim, pierced):
                self._marked = victim
                key += ".pierced" if pierced else ".plain"
                yield self._narrated(event, say(key, name=name, target=target))
            case events.Learned(_, seat, finding):
                if finding is Finding.NATIVE and self._is_boss_hidden:
                    key = "narration.seemed"
                yield self._narrated(event, say(key, finding=names.finding(seat, finding)))
            case events.Killed(seat) | events.Jailed(seat):
                self._marked = None if seat == self._marked else self._marked
                self._phase = Phase.MORNING
                headline = say(key, name=name, role=names.role(getattr(event, "role", None)))
                yield self._narrated(event, headline, self._notice(seat, event.type))
            case events.Exiled(_, role):
                headline = say(key, name=name, role=names.role(role))
                yield self._result(event, headline, self._farewell(event))
            case events.Dawned(deaths):
                self._phase = Phase.MORNING
                self._quiet_nights = 0 if deaths else self._quiet_nights + 1
                yield self._dawn(event)
            case events.Voted():
                self._phase = event.kind
                self._votes.append(event)
                key += ".abstains" if event.target is None else ".against"
                yield self._spoken(event, say(key, name=name, target=target))
            case events.Indicted(seats):
                headline = say(key, count=len(seats), names=names.series(seats))
                yield self._result(event, headline, self._indictment(seats))
                self._phase = Phase.EXILE
            case events.Spared():
                yield self._result(event, say(key), self._agata("spared"))
            case events.HuntEnded() | events.CaseClosed() | events.Vouched():
                yield self._narrated(event, say(key, name=name))
            case events.Recognised(seat):
                headline, line = narrate(self._meeting, names, event)
                text = say("spoken", headline=headline, line=line)
                yield self._told_as(event, text, headline, line, seat)
            case _ if isinstance(event, events.FromTown):
                yield self._narrated(event, *narrate(self._meeting, names, event))
            case events.Unanswered(role):
                yield self._narrated(event, say(key, role=names.role(role)))
            case events.Gestured(seat, nth):
                person = names.people[seat]
                assert person is not None
                yield self._narrated(event, say(key, name=name, does=person.gestures[nth]))
            case _:
                yield self._spoken(event, self._headline(event, key, name, target))

    def _follow_plan(self, event: Event) -> None:
        """The night may kill the true holder of a role that a partner was to claim."""
        match event:
            case events.NightFell():
                self._parts, self._spoilt = {}, []
            case events.Cast(_, partner, role):
                self._parts[role] = partner
            case events.Killed(_, role) if role in self._parts:
                name, part = self._names(self._parts[role]), self._names.role(role)
                self._spoilt.append(self._names.say("plan.spoilt", name=name, role=part))

    def _headline(self, said: Event, key: str, name: str, target: str) -> str:
        names, finding = self._names, ""
        match said:
            case events.Reported():
                finding = names.finding(said.target, said.finding)
            case events.Defended():
                key += ".oneself" if said.seat == said.target else ".somebody"
            case events.Reacted(moved=True) if said.target == PLAYER:
                key += ".believed"
            case events.Reacted(against=against, moved=moved):
                key += (".convinced" if against else ".relieved") if moved else ".unmoved"
        role = names.role(getattr(said, "role", None))
        return names.say(key, name=name, target=target, role=role, finding=finding)

    def _spoken(self, said: Event, headline: str) -> Told:
        """A vote is cast in silence, with its reason beside it."""
        say, seat = self._names.say, vars(said)["seat"]
        line = self._voices.speak(said, seat)
        reason = self._reason(said) if isinstance(said, events.Voted) else ""
        plain = say("events.because", headline=headline, reason=reason) if reason else headline
        text = say("spoken", headline=headline, line=line) if line else self._words.sentence(plain)
        aside = self._pledges_ended_by(said)
        told = self._told_as(said, f"{text} {aside}".rstrip(), headline, line, seat)
        return told._replace(reason=reason, aside=aside)

    def _pledges_ended_by(self, said: Event) -> str:
        names, ledger = self._names, self._meeting.ledger
        for vote, target in ledger.reneged:
            if vote is said:
                return names.say("narration.reneged", name=names(vote.seat), target=names(target))
        freed = next((seats for news, seats in ledger.lapses if news is said), ())
        return names.say("narration.lapsed", names=names.series(freed)) if freed else ""

    def _reason(self, vote: events.Voted) -> str:
        names, claim = self._names, self._voices.claim_of(vote.target)
        if not vote.ground:
            return ""
        if vote.ground is events.Ground.PERSUADED and not self._argument.opposes(vote.target):
            key = "talked_out.you" if vote.other == PLAYER else "talked_out.them"
            return names.say(key, other=names(vote.other))
        is_cast = vote.target is not None
        return names.reason(vote.ground, vote.seat, vote.target, vote.other, claim, is_cast)

    def _result(self, event: Result, headline: str, line: str) -> Told:
        """If the player's words turned the vote, Agata says that first."""
        sway, cost = sway_of(self._votes, event), cost_of(self._votes, event)
        self._votes = []
        if PLAYER in cost.condemned:
            line = f"{self._turned(event, cost)} {line}"
        elif sway.turned:
            line = f"{self._turned(event, sway)} {line}"
        text = self._names.say("narrated", headline=headline, line=line)
        return self._told_as(event, text, headline, line, None, turned=sway.turned)

    def _turned(self, event: Result, sway: Sway) -> str:
        names, kind = self._names, "votum" if isinstance(event, events.Indicted) else "exile"
        if not sway.outright.turned or PLAYER in set(sway.by_lot) & {*sway.condemned}:
            return names.say("narration.turned.by_lot")
        sway = sway.outright
        saved = names.series(sway.saved)
        if PLAYER in sway.condemned:
            key = "against_yourself"
        elif PLAYER in sway.saved:
            key = "yourself"
        else:
            key = f"{kind}.{'instead' if saved else 'condemned'}" if sway.condemned else "saved"
        return names.say(f"narration.turned.{key}", names=names.series(sway.condemned), saved=saved)

    def _narrated(self, event: Event, headline: str, line: str = "") -> Told:
        text = self._names.say("narrated", headline=headline, line=line).rstrip()
        return self._told_as(event, text, headline, line, None)

    def _told_as(
        self, event: Event, text: str, headline: str, line: str, speaker: int | None, **more: bool
    ) -> Told:
        fields = vars(event) | more
        if isinstance(event, events.Killed | events.Exiled):
            fields["faction"] = FACTION[event.role]
        news = _publish(event.type, text, fields)
        return Told(news, self._round, self._phase, headline, line, speaker)

    def _agata(self, occasion: str) -> str:
        lines = self._words.entry(f"mincity.narration.{occasion}")
        return self._voices.next_of(lines, None, occasion)

    def _notice(self, seat: int, what: str) -> str:
        person = self._names.people[seat]
        if not person:
            return self._names.say(f"narration.player.{what}")
        notices: str | tuple[str, ...] = getattr(person.agata, what)
        return notices if isinstance(notices, str) else self._voices.next_of(notices, seat, what)

    def _farewell(self, exiled: events.Exiled) -> str:
        """It goes by the role announced, so the Madman leaves as any Resident would."""
        say, notice = self._names.say, self._notice(exiled.seat, "exiled")
        if exiled.role is Role.MANIAC:
            return say("narration.maniac", notice=notice)
        words = self._voices.line(
            exiled.seat, "parting_guilty" if exiled.role in GANG else "parting"
        )
        return say("narration.parting", notice=notice, words=words)

    def _indictment(self, seats: tuple[int, ...]) -> str:
        if not seats:
            return self._names.say("narration.unaccused")
        tally = Counter(vote.target for vote in self._votes if vote.target is not None)
        if tally[seats[-1]] in [votes for seat, votes in tally.items() if seat not in seats]:
            return self._names.say("narration.by_lot")
        return self._agata("indicted")

    def _dusk(self) -> str:
        mornings = self._meeting.numbers.endings.last_round - self._round + 1
        troops = self._names.say("narration.troops", count=mornings)
        line = self._agata("night_fell")
        return f"{line} {troops}" if mornings <= TROOPS_IN_SIGHT else line

    def _is_followed_by_play(self, event: Event) -> bool:
        later = takewhile(lambda each: each is not event, reversed(self._meeting.events))
        return any(not isinstance(each, events.CaseClosed) for each in later)

    def _dawn(self, event: events.Dawned) -> Told:
        say = self._names.say
        marked, self._marked = self._marked, None
        lines = [] if marked is None else [say("narration.foiled", target=self._names(marked))]
        lines += self._spoilt
        if event.deaths:
            return self._narrated(event, say("events.dawned"), " ".join(lines))
        lines.append(self._agata("quiet"))
        is_the_end = self._meeting.settlement.verdict and not self._is_followed_by_play(event)
        is_stalling = self._quiet_nights + 1 == self._meeting.numbers.endings.quiet_nights
        if is_stalling and not is_the_end:
            lines.append(say("narration.stalling"))
        return self._narrated(event, say("events.quiet"), " ".join(lines))
