"""What the interface knows of the card table beyond the view: the cursor, the card being held,
the latest news and any question that is waiting. Moves are sent to the game through it.

None of it is saved, and none of it decides anything.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any, NamedTuple

from minterm.gameplay.desk import news
from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.mystery import DetailView
from minterm.gameplay.desk.news import DeskNews
from minterm.gameplay.desk.views import (
    CaseView,
    CitizenCard,
    DeskView,
    DiceCard,
    LooseView,
    MaterialCard,
    SlotView,
    TermsView,
)
from minterm.gameplay.game import Offer
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.desk.scene import Scene
from minterm.ui.shared.desk.spots import MARKET, Spot, Zone
from minterm.ui.shared.keys import Key
from minterm.ui.shared.wording import Wording

# The table shows these for itself.
_UNSPOKEN = (
    *(news.Said, news.Prepared, news.Rolled, news.Pressed, news.WentOn, news.Appealed),
    *(news.DealOffered, news.TookCitizen, news.TookMaterial, news.SteppedBack, news.PlayedCard),
    news.Testified,
)
# These bring details, which may raise a question.
_REVEALING = news.Testified | news.Found | news.Linked


# A campaign's own news, which the Desk starts without, and the field that says whose it is.
_SOURCES = {"keepsake_fired": "keepsake", "tallied": "keepsake", "opponent_answered": "opponent"}


class Notice(NamedTuple):
    """`tone` is `plain`, `good`, `bad`, `memo` or `due`. `details` are those marked in the text.
    `source` is the id of the keepsake or the opponent whose line it is."""

    text: str
    tone: str = "plain"
    details: tuple[DetailView, ...] = ()
    source: str = ""


class Holding(NamedTuple):
    """A card in the hand, looking for a place. `source` is the slot of a material."""

    verb: str
    source: int | None = None


class Option(NamedTuple):
    label: str
    choose: Callable[[], object]
    card: DiceCard | None = None
    dimmed: bool = False
    key: Key | None = None


class Prompt(NamedTuple):
    """A question with a list of answers. Esc takes the last, and the cursor starts on `chosen`.

    It is set in this order: `preface`, `quote` with its `details` marked, and `text`.
    """

    title: str
    text: tuple[str, ...]
    options: tuple[Option, ...]
    citizen: str | None = None
    quote: str = ""
    chosen: int | None = 0
    preface: str = ""
    details: tuple[DetailView, ...] = ()


class Lookup(NamedTuple):
    """Where to open the notebook, and a detail to pin there at once."""

    page: str | None = None
    at: str | None = None
    hold: str | None = None


class Departure(NamedTuple):
    citizen: CitizenCard
    how: str


class Miss(Enum):
    """A roll that has just failed. A `COSTLY` one also changed something that is worth a look."""

    PLAIN = auto()
    COSTLY = auto()


class DeskModel:
    def __init__(self, game: DeskGame, say: Wording) -> None:
        self.game = game
        self.edition = game.edition
        self.say = say
        if kit := game.view.kit:
            self.say = self.say.within(f"kits.{kit.id}", **game.figures())
        if terms := game.view.terms:
            self.say = self.say.within(
                "case",
                **game.figures(),
                district=self.say(f"terms.district.{terms.district}"),
                quota=game.view.quota,
            )
        occupied = (Spot(Zone.SLOT, slot) for slot, card in enumerate(game.view.slots) if card)
        self.cursor = next(occupied, MARKET[0])
        self.holding: Holding | None = None
        self.prompt: Prompt | None = None
        self.confirmation: Confirmation | None = None
        self.notices: list[Notice] = []
        # Rises in suspicion stay in sight until the next move, or until the table is left.
        self.warnings: list[Notice] = []
        self.speech: dict[str, str] = {}
        self.departure: Departure | None = None
        self.scene: Scene | None = None
        # It is forgotten at the next move, or when the cursor is put anywhere.
        self.miss: Miss | None = None
        self.lookup: Lookup | None = None
        # A statement lies on the table when its speaker has just sat down, or while the player
        # is reading those of whoever is under the cursor.
        self.newcomer: str | None = None
        self.is_reading = False
        self._questions = {question.id for question in game.questions()}
        self._is_hearing_many = False

    @property
    def view(self) -> DeskView:
        return self.game.view

    def slot(self, index: int) -> SlotView:
        return self.view.slots[index] if index < len(self.view.slots) else None

    @property
    def slot_at_cursor(self) -> int | None:
        return self.cursor.place if self.cursor.zone is Zone.SLOT else None

    def at_cursor(self) -> SlotView:
        return None if (slot := self.slot_at_cursor) is None else self.slot(slot)

    def case(self, index: int) -> CaseView:
        case = self.slot(index)
        assert isinstance(case, CaseView)
        return case

    def slot_of(self, citizen: str | None) -> int | None:
        for slot, card in enumerate(self.view.slots):
            if isinstance(card, CaseView) and card.citizen.id == citizen:
                return slot
        return None

    @property
    def testifying(self) -> CaseView | None:
        """Whoever's statement lies on the table."""
        if (slot := self.slot_of(self.newcomer)) is not None:
            return self.case(slot)
        card = self.at_cursor()
        return card if self.is_reading and isinstance(card, CaseView) else None

    def short_name(self, citizen: str) -> str:
        """The surname, unless somebody else who has been met has it too."""
        surname = self.edition.surname(citizen)
        is_shared = sum(note.citizen.surname == surname for note in self.game.notebook()) > 1
        return self.edition.name(citizen) if is_shared else surname

    def speaker(self, citizen: str) -> str:
        """The label of somebody's words."""
        return self.say("table.speaker", name=self.short_name(citizen))

    def put_statement_away(self) -> None:
        self.newcomer, self.is_reading = None, False

    def marked_in(self, owner: str | None, line: str) -> tuple[DetailView, ...]:
        """The details in one of a person's lines."""
        return tuple(d for d in self.game.details(owner) if d.line == line) if owner else ()

    def offers(self, verb: str, **args: object) -> list[Offer]:
        wanted = args.items()
        return [o for o in self.game.offers if o.verb == verb and wanted <= o.args.items()]

    def move_to(self, spot: Spot) -> None:
        self.miss, self.is_reading = None, self.is_reading and spot.zone is Zone.SLOT
        if spot != self.cursor:
            self.cursor, self.speech, self.departure = spot, {}, None

    def complain(self, text: str) -> None:
        self.notices = [Notice(text, "bad")]

    def confirm(self, question: Confirmation) -> None:
        """Leave it for the screen to ask."""
        self.confirmation = question

    def look_up(self, lookup: Lookup) -> None:
        """Leave it for the screen to open."""
        self.lookup = lookup

    def announce(self, text: str) -> None:
        self.notices.append(Notice(text, "memo"))

    def allows(self, verb: str, **args: Any) -> bool:
        """If the move cannot be made, say why."""
        if refusal := self.game.why_not(verb, **args):
            self.complain(refusal.message)
        return refusal is None

    def send(self, verb: str, **args: Any) -> tuple[DeskNews, ...] | None:
        """Make a move and take in what follows, or say why not and return None."""
        before, self.miss = self.view, None
        reply = self.game.do(verb, **args)
        if reply.refusal:
            self.complain(reply.refusal.message)
            return None
        self.put_statement_away()
        rises = (event for event in reply.events if isinstance(event, news.SuspicionRose))
        self.warnings = [Notice(rise.text, _tone(rise)) for rise in rises]
        self._hear_all(reply.events, before)
        if not self._is_hearing_many and any(isinstance(e, _REVEALING) for e in reply.events):
            self._announce_questions()
        if self.view.terms and before.terms and not self.view.over:
            self._announce_progress(before.terms, self.view.terms)
        return reply.events

    @contextmanager
    def hearing_many(self) -> Iterator[None]:
        """The questions that several statements raise are announced together, at the end."""
        self._is_hearing_many = True
        yield
        self._is_hearing_many = False
        self._announce_questions()

    def take_in(self, events: Iterable[DeskNews]) -> None:
        """News of something that was not sent from here, such as a move in the notebook."""
        for event in events:
            self._hear(event, self.view)

    def _announce_progress(self, before: TermsView, now: TermsView) -> None:
        was, indictment = before.indictment, now.indictment
        if was and indictment and indictment.met and not was.met:
            self.notices.append(Notice(self.say("case.indictment.met"), "good"))
        if now.staying and not before.staying:
            self.notices.append(Notice(self.say("advice.plan_met"), "due"))

    def _announce_questions(self) -> None:
        raised = [each for each in self.game.questions() if each.id not in self._questions]
        self._questions |= {question.id for question in raised}
        if raised:
            texts = " ".join(question.text for question in raised)
            self.announce(self.say("table.question", count=len(raised), text=texts))

    def _hear_all(self, events: Iterable[DeskNews], before: DeskView) -> None:
        for event in events:
            self._hear(event, before)

    def _hear(self, event: DeskNews, before: DeskView) -> None:
        is_success = isinstance(event, news.Resolved) and event.outcome == "success"
        if field := _SOURCES.get(event.type):
            tone = "bad" if field == "opponent" else "memo"
            self.notices.append(Notice(event.text, tone, source=getattr(event, field)))
        elif not (is_success or isinstance(event, _UNSPOKEN)):
            self.notices.append(Notice(event.text, _tone(event)))
        match event:
            case news.Said(reaction=True):
                # It goes with the news, where neither a statement nor a parting word covers it.
                line = self.say("terms.quoted", text=event.text)
                self.notices += Notice(self.speaker(event.citizen), "memo"), Notice(line)
            case news.Visited() | news.Memo():
                self.notices.append(Notice(self.say(f"town.key.{event.type}")))
            case news.Said():
                self.speech = {event.citizen: event.text}
                if self.scene and self.scene.case.citizen.id == event.citizen:
                    self.scene = self.scene._replace(words=event.text)
            case news.Testified(source="statement"):
                self.newcomer = event.citizen
                self.speech = {c: s for c, s in self.speech.items() if self.slot_of(c) is not None}
            case news.HandedOver() | news.Released() | news.DealAccepted() | news.Warned():
                for slot, case in enumerate(before.slots):
                    if isinstance(case, CaseView) and case.citizen.id == event.citizen:
                        self.departure = Departure(case.citizen, event.type)
                        self.scene = Scene(case, slot) if event.type == "handed_over" else None
            case news.Found(material=material):
                for text in (card.text for card in _papers(self.view) if card.id == material):
                    self.notices.append(Notice(text, details=self.marked_in(event.citizen, text)))


def _papers(view: DeskView) -> Iterable[MaterialCard]:
    """Loose or filed, since a keepsake may file a find as it turns up."""
    for slot in view.slots:
        if isinstance(slot, LooseView):
            yield slot.material
        elif slot:
            yield from (piece.material for piece in slot.file)


def _tone(event: DeskNews) -> str:
    match event:
        case news.Memo() | news.Visited():
            return "memo"
        case news.SuspicionRose() | news.ScrutinyChanged(began=True) | news.Protested(upheld=True):
            return "bad"
        case news.ReputationChanged(amount=amount) if amount > 0:
            return "good"
        case news.Confronted(filed=True):
            return "good"
        case (
            news.Found() | news.Secured() | news.Linked() | news.HandedOver() | news.AssignmentMet()
        ):
            return "good"
    return "plain"
