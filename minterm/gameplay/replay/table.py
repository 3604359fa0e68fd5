"""The replay of the officer's decisions, at the Desk or on the route. It reads no tuning."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from minterm.gameplay.audit.writer import AuditWriter
from minterm.gameplay.desk.lines import line_of
from minterm.gameplay.desk.teller import news_of
from minterm.gameplay.document import Block, Paragraph, Step
from minterm.gameplay.edition import Edition
from minterm.gameplay.naming import named
from minterm.gameplay.news import News
from minterm.rules import history as h
from minterm.rules.cards import Action
from minterm.rules.commands import Play
from minterm.rules.desk.attach import provenance as provenance_of
from minterm.rules.people import Category
from minterm.rules.quarter import events as route

LINES_RECALLED = 2
# A whole campaign has about a thousand, but nothing stops a player from rolling for ever.
MOST_EVENTS = 20_000

_OPENERS = (h.TookCitizen, h.Attached, h.Prepared, h.DealAccepted, h.Submitted)
_OPENERS_ON_THE_ROUTE = (route.Entered, route.QuotaMet, route.WalkedAway, route.ActClosed)
# The small change of the table, which would bury what mattered.
_UNTOLD = (
    *(h.TookMaterial, h.Shelved, h.Prepared, h.SteppedBack, h.Rolled, h.PlayedCard, h.Resolved),
    *(h.Pressed, h.Hardened, h.WentOn, h.Assigned, h.AssignmentMet, h.Succumbed, h.TookCitizen),
    *(h.Attached, h.Submitted, route.Hinted, route.Entered, route.ActBegan),
    route.ActClosed,
)

Teller = Callable[[list[h.Event]], tuple[News, ...]]


def table_steps(play: Play, edition: Edition, tell: Teller | None = None) -> tuple[Step, ...]:
    """`tell` puts the events of the route into words."""
    replayer = _Replayer(
        play, edition, tell or (lambda some: tuple(map(partial(news_of, edition), some)))
    )
    history = play.state.history
    steps = [replayer.step(events) for events in _decisions(history[:MOST_EVENTS])]
    if len(history) > MOST_EVENTS:
        note = Paragraph(edition.words("replay.too_long", most=MOST_EVENTS))
        steps.append(Step(edition.words("replay.step.left_out"), (note,), (note,)))
    return *steps, replayer.last_step()


def _decisions(history: list[h.Event]) -> Iterator[list[h.Event]]:
    """The history in runs, each from a decision to its last consequence."""
    runs: list[list[h.Event]] = []
    for event in history:
        if type(event).__module__ not in (h.__name__, route.__name__):
            continue
        is_choice = isinstance(event, h.HandedOver | h.Released) and event.cause is None
        # Rolling again is the same decision, unless it is to press somebody again.
        is_repeat = bool(runs) and event == runs[-1][0] and not _is_pressing(event)
        if is_choice or (isinstance(event, (*_OPENERS, *_OPENERS_ON_THE_ROUTE)) and not is_repeat):
            runs.append([event])
        elif runs:
            runs[-1].append(event)
    for run in runs:
        came_to_nothing = not any(isinstance(e, h.Rolled | h.Appealed | h.DealOffered) for e in run)
        is_bare = all(isinstance(event, _UNTOLD) for event in run)
        if not isinstance(run[0], h.Submitted) and not (
            (isinstance(run[0], h.Prepared) and came_to_nothing)
            or (isinstance(run[0], route.Entered) and is_bare)
        ):
            yield run


def _is_pressing(event: h.Event) -> bool:
    return isinstance(event, h.Prepared) and event.action is Action.CONFESS


class _Replayer:
    def __init__(self, play: Play, edition: Edition, tell: Teller) -> None:
        self._chronicler = AuditWriter(play, edition)
        self._play = play
        self._edition = edition
        self._cast = play.scenario.cast
        self._tell = tell
        self._file = cache(lambda citizen: tuple(self._read_file(citizen)))
        # For each act of pressure: its number for that person, and whether one so far had killed.
        self._tolls: dict[int, tuple[int, bool]] = {}
        for about in self._chronicler.events_about.values():
            is_dead = False
            acts = (e for place, e in about if place < MOST_EVENTS and isinstance(e, h.Pressed))
            for count, act in enumerate(acts, 1):
                is_dead = is_dead or self._killed(act)
                self._tolls[id(act)] = count, is_dead

    def step(self, events: list[h.Event]) -> Step:
        first = events[0]
        citizen, kind = getattr(first, "citizen", None), getattr(first, "action", first.type)
        fields = named(self._edition, vars(first))
        if isinstance(first, route.Entered):
            fields["kind"] = self._edition.words(f"quarter.kind.{first.surprise or first.kind}")
        truth = [block for event in events for block in self._truth(event)]
        truth = truth or [self._who(citizen) if citizen else self._line("nothing_hidden")]
        return Step(
            self._edition.words(f"replay.step.{kind}", **fields),
            tuple(self._known(events)),
            tuple(dict.fromkeys(truth)),
            citizen,
            any(isinstance(event, h.HandedOver) or self._killed(event) for event in events),
        )

    def last_step(self) -> Step:
        jailed = [case.citizen for case in self._play.officer.cases]
        members = sum(self._cast[id].category is Category.UNDERGROUND for id in jailed)
        truth = [self._line("members", count=members)] if jailed else [self._line("none_taken")]
        truth += map(self._who, jailed)
        known = self._line("report", count=len(jailed), kpi=self._play.officer.kpi)
        return Step(self._edition.words("replay.step.last"), (known,), tuple(truth))

    def _line(self, key: str, **fields: object) -> Paragraph:
        return Paragraph(self._edition.words(f"replay.{key}", **fields))

    def _who(self, citizen: str) -> Paragraph:
        truth, name = self._chronicler.truth(citizen), self._edition.name(citizen)
        return Paragraph(truth, self._edition.words("replay.lead.who", citizen=name))

    def _killed(self, event: h.Event) -> bool:
        fatal = self._chronicler.aftermath.killed.values()
        return any(self._play.state.history[place] is event for place in fatal)

    def _known(self, events: list[h.Event]) -> Iterator[Block]:
        recalled = [event for event in events if isinstance(event, h.Said)][-LINES_RECALLED:]
        if rolls := [event for event in events if isinstance(event, h.Resolved)]:
            yield self._line("rolls", count=len(rolls), last=self._tell([rolls[-1]])[0].text)
        if isinstance(first := events[0], h.HandedOver | h.Released | h.DealAccepted):
            yield from self._file(first.citizen)
        for event in events:
            if isinstance(event, h.Said):
                if any(event is line for line in recalled):
                    yield Paragraph(line_of(self._edition, event), tone="quote")
            elif not isinstance(event, _UNTOLD):
                yield Paragraph(self._tell([event])[0].text, tone="aside")
            if isinstance(event, h.TookCitizen):
                yield self._line("card", caption=self._edition.caption(event.citizen))
                yield Paragraph(self._cast[event.citizen].detained)
            elif isinstance(event, route.ActClosed):
                yield self._line("act", kpi=event.kpi)
            elif isinstance(event, h.Found | h.Attached):
                yield Paragraph(self._play.scenario.material(event.material).text)

    def _read_file(self, citizen: str) -> Iterator[Block]:
        """All that there was against somebody when their fate was decided."""
        words, about = self._edition.words, self._chronicler.events_about[citizen]
        yield Paragraph(self._cast[citizen].detained, words("reader.notebook.detained"))
        papers = [
            words(
                "replay.paper",
                material=self._play.scenario.material(event.material).name,
                provenance=words(f"terms.provenance.{event.provenance}"),
            )
            for _, event in about
            if isinstance(event, h.Attached)
        ]
        if papers:
            yield Paragraph(words.series(papers), words("replay.lead.file"))

    def _toll(self, citizen: str, act: h.Pressed) -> Iterator[Block]:
        count, is_too_late = self._tolls[id(act)]
        if count == 1:
            health = self._cast[citizen].health
            yield self._line(f"health.{health}", citizen=self._edition.name(citizen))
        if self._killed(act):
            yield self._line("fatal")
        elif count > 1:
            yield self._line("too_late" if is_too_late else "borne", count=count)

    def _truth(self, event: h.Event) -> Iterator[Block]:
        match event:
            case h.TookCitizen(citizen):
                yield from (self._who(citizen), Paragraph(self._cast[citizen].story))
            case h.Found(_, material):
                yield Paragraph(self._play.scenario.material(material).truth)
            case h.Attached(_, material, provenance):
                yield self._line(f"provenance.{provenance}")
                yield Paragraph(self._play.scenario.material(material).truth)
            case h.Secured(citizen, material):
                name = self._play.scenario.material(material).name
                yield self._line(f"sewn_in.{provenance_of(material, citizen)}", material=name)
                yield self._who(citizen)
            case h.Linked(citizen, other):
                if contact := self._cast[citizen].contact(other):
                    yield Paragraph(contact.tie)
                yield self._who(other)
            case h.Appealed(citizen) if appeal := self._cast[citizen].appeal:
                yield Paragraph(appeal.truth)
            case h.DealOffered(citizen) if deal := self._cast[citizen].deal:
                yield Paragraph(deal.truth)
            case h.Pressed(citizen):
                yield from self._toll(citizen, event)
            case h.HandedOver(citizen) | h.Released(citizen) | h.DealAccepted(citizen):
                yield from (self._who(citizen), self._chronicler.fate(citizen))
