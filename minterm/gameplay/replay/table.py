"""The replay of the officer's decisions, at the Desk or on the route. It reads no tuning."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from minterm.gameplay.audit.treatment import papers_filed
from minterm.gameplay.audit.writer import AuditWriter, Firing
from minterm.gameplay.desk.lines import is_reaction, line_of
from minterm.gameplay.desk.teller import news_of, testimony_after
from minterm.gameplay.desk.town import naming
from minterm.gameplay.document import Block, Paragraph, Step
from minterm.gameplay.edition import Edition
from minterm.gameplay.naming import named
from minterm.gameplay.news import News
from minterm.gameplay.quarter.mine_audit import mine_lines
from minterm.gameplay.quarter.plot_audit import story_line
from minterm.gameplay.quarter.teller import firing_words
from minterm.gameplay.replay.truth import Truth
from minterm.rules import history as h
from minterm.rules.cards import Action
from minterm.rules.commands import Play
from minterm.rules.mystery.details import all_heard
from minterm.rules.mystery.written import concerned_by, split_id
from minterm.rules.people import Category
from minterm.rules.quarter import events as route

LINES_RECALLED = 2
# A whole campaign has about a thousand, but nothing stops a player from rolling for ever.
MOST_EVENTS = 20_000

_OPENERS = (
    *(h.TookCitizen, h.SentFor, h.Matched, h.Confronted, h.Warned, h.Burned),
    *(h.Attached, h.Prepared, h.DealAccepted, h.Received, h.Submitted),
)
_OPENERS_ON_THE_ROUTE = (route.Entered, route.QuotaMet, route.WalkedAway, route.ActClosed)
# The small change of the table, which would bury what mattered.
_UNTOLD = (
    *(h.TookMaterial, h.Shelved, h.Prepared, h.SteppedBack, h.Rolled, h.PlayedCard, h.Resolved),
    *(h.Pressed, h.Hardened, h.WentOn, h.Assigned, h.AssignmentMet, h.Succumbed, h.TookCitizen),
    *(h.SentFor, h.Matched, h.Attached, h.Submitted, route.Hinted, route.Entered, route.ActBegan),
    *(route.ActClosed, h.TakenLater, h.Escaped, h.ScrutinyAhead, route.OpponentMet, route.Tallied),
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
        is_opener = isinstance(event, (*_OPENERS, *_OPENERS_ON_THE_ROUTE)) and not is_repeat
        if is_choice or (is_opener and not h.firing_behind(history, event)):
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
        self._truth = Truth(self._chronicler, MOST_EVENTS)
        self._play = play
        self._edition = edition
        self._cast = play.scenario.cast
        self._tell = tell
        self._quotes = {id: quote for line in all_heard(play) for id, quote in line.quotes.items()}
        self._file = cache(lambda citizen: tuple(self._read_file(citizen)))

    def step(self, events: list[h.Event]) -> Step:
        first = events[0]
        citizen, kind = getattr(first, "citizen", None), getattr(first, "action", first.type)
        if isinstance(first, h.Matched | h.Burned):
            citizen = concerned_by(first.version)
            # Somebody who was never met has a name in the register, and no photograph.
            citizen = citizen if citizen in self._play.city.met else None
        fields = named(self._edition, vars(first))
        if isinstance(first, h.Received):
            fields["visitor"] = self._play.scenario.visitors()[first.visitor].name
        if isinstance(first, route.Entered):
            fields["kind"] = self._edition.words(f"quarter.kind.{first.surprise or first.kind}")
        truth = [block for event in events for block in self._truth.behind(event)]
        truth = truth or [self._truth.who(citizen) if citizen else self._line("nothing_hidden")]
        return Step(
            self._edition.words(f"replay.step.{kind}", **fields),
            tuple(self._known(events)),
            tuple(dict.fromkeys(truth)),
            citizen,
            any(isinstance(event, h.HandedOver) or self._truth.killed(event) for event in events),
        )

    def last_step(self) -> Step:
        jailed = [case.citizen for case in self._play.officer.cases]
        members = sum(self._cast[id].category is Category.UNDERGROUND for id in jailed)
        truth = [self._line("members", count=members)] if jailed else [self._line("none_taken")]
        truth += map(self._truth.who, jailed)
        if later := self._chronicler.aftermath.taken_later:
            truth.append(self._line("april", names=self._chronicler.names(later)))
        known = self._line("report", count=len(jailed), kpi=self._play.officer.kpi)
        return Step(self._edition.words("replay.step.last"), (known,), tuple(truth))

    def _line(self, key: str, **fields: object) -> Paragraph:
        return Paragraph(self._edition.words(f"replay.{key}", **fields))

    def _known(self, events: list[h.Event]) -> Iterator[Block]:
        said = [event for event in events if isinstance(event, h.Said)]
        recalled = [line for line in said if not is_reaction(line)][-LINES_RECALLED:]
        if rolls := [event for event in events if isinstance(event, h.Resolved)]:
            yield self._line("rolls", count=len(rolls), last=self._tell([rolls[-1]])[0].text)
        if isinstance(first := events[0], h.HandedOver | h.Released | h.DealAccepted):
            yield from self._file(first.citizen)
        for event in events:
            if isinstance(event, h.Said):
                if is_reaction(event):
                    words, name = self._edition.words, self._edition.name(event.citizen)
                    line = words("terms.quoted", text=line_of(self._edition, event))
                    yield Paragraph(line, words("replay.lead.who", citizen=name))
                elif any(event is line for line in recalled):
                    yield Paragraph(line_of(self._edition, event), tone="quote")
            elif isinstance(event, route.StoryClosed):
                yield story_line(self._edition, event)
            elif isinstance(event, Firing):
                fired = firing_words(self._play, self._edition, event)
                lead = self._edition.words("replay.lead.who", citizen=fired["name"])
                yield Paragraph(str(fired["line"]), lead)
            elif self._is_told(event):
                yield Paragraph(self._tell([event])[0].text, tone="aside")
            if isinstance(event, h.TookCitizen | h.SentFor):
                yield self._line("card", caption=self._edition.caption(event.citizen))
                yield Paragraph(self._cast[event.citizen].detained)
            elif isinstance(event, route.GangMet):
                yield from mine_lines(self._play, self._edition, event)
            elif isinstance(event, route.ActClosed):
                yield self._line("act", kpi=event.kpi)
            elif isinstance(event, h.Found | h.Attached):
                yield Paragraph(self._play.scenario.material(event.material).text)
            elif isinstance(event, h.Visited):
                plea = self._play.scenario.visitors()[event.visitor].text
                yield Paragraph(naming(self._edition, plea, event.citizen), tone="quote")
            elif isinstance(event, h.Matched):
                yield from map(self._pinned, event.details)
                yield Paragraph(self._play.scenario.version(event.version).text)
            if (testimony := testimony_after(self._edition, event)) and testimony.text:
                name = self._edition.name(testimony.owner)
                yield Paragraph(
                    "", self._edition.words(f"replay.lead.{testimony.source}", citizen=name)
                )
                yield Paragraph(testimony.text, tone="quote")

    def _is_told(self, event: h.Event) -> bool:
        """Whatever a firing did is, though the like would be small change from the officer."""
        if isinstance(event, route.SuspicionFell):
            return event.amount > 0  # why none fell is read from the state, which has moved on
        return not isinstance(event, _UNTOLD) or bool(self._chronicler.firing_behind(event))

    def _pinned(self, detail: str) -> Paragraph:
        scenario, owner = self._play.scenario, split_id(detail)[0]
        source = self._edition.name(owner) if owner in self._cast else scenario.exhibits[owner].name
        words = self._edition.words
        quote = words("terms.quoted", text=self._quotes.get(detail, ""))
        return Paragraph(quote, words("replay.lead.who", citizen=source))

    def _read_file(self, citizen: str) -> Iterator[Block]:
        """All that there was against somebody when their fate was decided."""
        words = self._edition.words
        yield Paragraph(self._cast[citizen].detained, words("reader.notebook.detained"))
        papers = [
            words(
                "replay.paper",
                material=self._play.scenario.material(piece.material).name,
                provenance=words(f"terms.provenance.{piece.provenance}"),
            )
            for piece in papers_filed(self._chronicler, citizen)
        ]
        if papers:
            yield Paragraph(words.series(papers), words("replay.lead.file"))
