"""The audit's page on the mine. It tells only what the officer saw there, and so needs no seal."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from minterm.gameplay.document import Entry, Page, Paragraph
from minterm.gameplay.edition import Edition
from minterm.rules.commands import Play
from minterm.rules.history import Event
from minterm.rules.mincity import events
from minterm.rules.mincity.roles import GANG, GANG_ACTS, Finding
from minterm.rules.mincity.settlement import PLAYER, Settlement
from minterm.rules.quarter.events import ActBegan, GangMet


@dataclass
class Visit:
    """One act's game. `people` is empty if an older save did not keep who sat there."""

    act: int
    gang: str
    happened: list[Event] = field(default_factory=list)
    people: tuple[str | None, ...] = ()
    closed_by: GangMet | None = None


def visits(play: Play) -> list[Visit]:
    campaign, activity = play.state.campaign, play.state.activity
    assert campaign is not None
    found: dict[int, Visit] = {}
    act = 1
    for event in play.state.history:
        if isinstance(event, ActBegan):
            act = min(event.act, campaign.acts)
        elif isinstance(event, GangMet) or type(event).__module__ == events.__name__:
            visit = found.setdefault(act, Visit(act, campaign.gangs[act - 1]))
            visit.happened.append(event)
            if isinstance(event, GangMet):
                visit.closed_by, visit.people = event, (None, *event.people) if event.people else ()
    if isinstance(activity, Settlement) and act in found:
        found[act].people = tuple(seat.person for seat in activity.seats)
    return list(found.values())


def mine_pages(play: Play, edition: Edition) -> tuple[Page, ...]:
    """One page, or none for an officer who never got as far as the mine."""
    entries = tuple(MineWriter(edition, visit).entry() for visit in visits(play))
    return (Page("mine", edition.words("quarter.audit.mine.title"), entries),) if entries else ()


def mine_lines(play: Play, edition: Edition, closed_by: GangMet) -> Iterator[Paragraph]:
    """The same account of one game, for the replay."""
    for visit in visits(play):
        if visit.closed_by is closed_by:
            yield from MineWriter(edition, visit).paragraphs()


class MineWriter:
    def __init__(self, edition: Edition, visit: Visit) -> None:
        self._edition = edition
        self._words = edition.words
        self._visit = visit

    def entry(self) -> Entry:
        visit = self._visit
        gang = self._edition.scenario.mincity().gangs[visit.gang].title
        outcome = ("won" if met.won else "lost") if (met := visit.closed_by) else "unreported"
        blocks = (Paragraph(self._say(outcome)), *self.paragraphs())
        return Entry(self._say("act", act=visit.act, gang=gang), blocks)

    def paragraphs(self) -> Iterator[Paragraph]:
        exiles = list(self._exiles())
        parts = {
            "dead": self._dead(),
            "yours": (self._exile(exile, part) for exile, part in exiles if part),
            "theirs": (self._exile(exile, "alone") for exile, part in exiles if not part),
            "jailed": self._jailed(),
            "free": self._at_large(),
            "remembered": self._remembered(),
            "used": self._used(),
        }
        for key, sentences in parts.items():
            if text := " ".join(sentences):
                yield Paragraph(text, self._say(f"lead.{key}"))
        if not self._visit.people:
            yield Paragraph(self._say("no_names"), tone="aside")

    def _say(self, key: str, **fields: object) -> str:
        return self._words(f"quarter.audit.mine.{key}", **fields)

    def _name(self, seat: int | None) -> str:
        if seat == PLAYER:
            return self._words("mincity.player")
        person = dict(enumerate(self._visit.people)).get(-1 if seat is None else seat)
        if person is None:
            return self._say("somebody")
        return self._edition.scenario.mincity().people[person].full_name

    def _who(self, gone: events.Killed | events.Exiled) -> str:
        role = self._words(f"mincity.role.{gone.role}.the")
        if gone.seat != PLAYER and not self._visit.people:
            return role
        return self._say("who", name=self._name(gone.seat), role=role)

    def _dead(self) -> Iterator[str]:
        night = 0
        for event in self._visit.happened:
            if isinstance(event, events.NightFell):
                night = event.round
            elif isinstance(event, events.Killed):
                key = "killed_you" if event.seat == PLAYER else "killed"
                yield self._say(key, night=night, who=self._who(event))

    def _unmasked_at_the_end(self) -> dict[int, str]:
        """Those of the gang who were neither killed nor exiled. The history does not keep the
        deal, so a role is named only where no other is left over."""
        happened = self._visit.happened
        if not any(isinstance(event, events.CaseClosed) for event in happened):
            return {}
        gone = {e.seat: e.role for e in happened if isinstance(e, events.Killed | events.Exiled)}
        dealt = self._edition.scenario.mincity().gangs[self._visit.gang].roles
        left = [role for role in Counter(dealt) - Counter(gone.values()) if role in GANG]
        role = self._say("of_the_gang")
        if len(left) == 1:
            role = self._words(f"mincity.role.{left[0]}.the")
        gang = (e.seat for e in happened if isinstance(e, events.Acted) and e.act in GANG_ACTS)
        return {
            seat: self._say("who", name=self._name(seat), role=role)
            for seat in gang
            if seat not in gone
        }

    def _jailed(self) -> Iterator[str]:
        night, gang = 0, self._unmasked_at_the_end()
        for event in self._visit.happened:
            if isinstance(event, events.NightFell):
                night = event.round
            elif isinstance(event, events.Jailed):
                who = gang.get(event.seat, self._name(event.seat))
                yield self._say("jailed", night=night, who=who)

    def _at_large(self) -> Iterator[str]:
        jailed = [e.seat for e in self._visit.happened if isinstance(e, events.Jailed)]
        if free := [who for seat, who in self._unmasked_at_the_end().items() if seat not in jailed]:
            yield self._say("free", who=self._words.series(free))

    def _exiles(self) -> Iterator[tuple[events.Exiled, str]]:
        """Each with the officer's part in it that day: `word`, `vote`, `both` or none."""
        named, voted = set[int](), set[int | None]()
        for event in self._visit.happened:
            match event:
                case events.NightFell():
                    named, voted = set(), set()
                case events.Accused(seat, target) | events.Rallied(seat, target) if seat == PLAYER:
                    named.add(target)
                case events.Reported(seat, target, Finding.CRIMINAL | Finding.OUT) if (
                    seat == PLAYER
                ):
                    named.add(target)
                case events.Voted() if event.seat == PLAYER:
                    voted.add(event.target)
                case events.Exiled(seat) if seat in named:
                    yield event, "both" if seat in voted else "word"
                case events.Exiled(seat):
                    yield event, "vote" if seat in voted else ""

    def _exile(self, exile: events.Exiled, part: str) -> str:
        if exile.seat == PLAYER:
            return self._say("exiled.you")
        guilt = self._say("guilty" if exile.role in GANG else "innocent")
        return self._say(f"exiled.{part}", who=self._who(exile), guilt=guilt)

    def _remembered(self) -> Iterator[str]:
        for event in self._visit.happened:
            if isinstance(event, events.Recognised):
                name, citizen = self._name(event.seat), self._edition.name(event.citizen)
                yield self._say(f"regard.{event.regard}", name=name, citizen=citizen)

    def _used(self) -> Iterator[str]:
        happened = self._visit.happened
        if tips := sum(isinstance(event, events.Vouched) for event in happened):
            yield self._say("tips", count=tips)
        for event in happened:
            if isinstance(event, events.FavourUsed):
                giver = self._edition.scenario.quarter().giver(event.favour).name
                yield self._say(f"gift.{event.gift}", giver=giver, name=self._name(event.target))
