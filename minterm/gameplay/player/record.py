"""What is kept of a finished game, and what was done in a game to each person met."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from minterm.gameplay.edition import Edition
from minterm.rules import history
from minterm.rules.conditions import Deed
from minterm.rules.mincity.events import Gestured
from minterm.rules.modes import MODES
from minterm.rules.officer_and_city import Whereabouts
from minterm.rules.state import GameState, Mode


@dataclass(frozen=True, slots=True)
class Dealing:
    whereabouts: Whereabouts
    searched: bool
    forged: int
    pressed: int
    confessed: bool
    died: bool
    # For somebody whom the notebook named when it went upstairs.
    april: Literal["taken_later", "escaped"] | None = None


@dataclass(frozen=True, slots=True)
class Gestures:
    """How often a person's first and second gesture went with a lie, and with the truth."""

    lies: tuple[int, int] = (0, 0)
    truths: tuple[int, int] = (0, 0)

    def __add__(self, more: "Gestures") -> "Gestures":
        return Gestures(
            (self.lies[0] + more.lies[0], self.lies[1] + more.lies[1]),
            (self.truths[0] + more.truths[0], self.truths[1] + more.truths[1]),
        )


@dataclass(frozen=True, slots=True)
class Record:
    """`finished` is a time in ISO 8601. `variant` is the kit, story, setup or number of acts, and
    `outcome` a fate, an ending's title, or `won` or `lost`. The id of an inquiry's `ending` is the
    name of its scene. `opened` is false while the whole file is sealed, and `answers` has the
    citizen for each question that was rightly answered. Only a campaign has a `rank`, and one
    without it was played at the first. `gestures` are those seen at the mine, if any."""

    mode: Mode
    seed: int
    finished: str
    variant: str
    outcome: str
    deeds: tuple[Deed, ...]
    people: dict[str, Dealing]
    score: int | None = None
    kpi: int | None = None
    ending: str | None = None
    opened: bool = True
    answers: dict[str, str] = field(default_factory=dict)
    rank: int | None = None
    gestures: dict[str, Gestures] | None = None

    @property
    def had_a_folder(self) -> bool:
        return MODES[self.mode].has_a_folder

    def people_told(self) -> set[str]:
        """Those who were met, and whose truth is not under this game's seal."""
        if self.opened:
            return set(self.people)
        jailed = (id for id, each in self.people.items() if each.whereabouts is Whereabouts.JAILED)
        return {*jailed, *self.answers.values()}


def dealings(state: GameState) -> dict[str, Dealing]:
    events, confessed = state.history, {c.citizen for c in state.officer.cases if c.confessed}
    attached = (event for event in events if isinstance(event, history.Attached))
    forged = Counter(event.citizen for event in attached if event.provenance.is_false)
    pressing = (event for event in events if isinstance(event, history.Pressed))
    by_keepsake = Counter(e.citizen for e in pressing if history.firing_behind(events, e))
    dead = {event.citizen for event in events if isinstance(event, history.Succumbed)}
    later = {event.citizen for event in events if isinstance(event, history.TakenLater)}
    escaped = {event.citizen for event in events if isinstance(event, history.Escaped)}
    return {
        id: Dealing(
            person.whereabouts,
            person.searched,
            forged[id],
            person.pressure - by_keepsake[id],
            id in confessed,
            id in dead,
            "taken_later" if id in later else "escaped" if id in escaped else None,
        )
        for id, person in state.city.met.items()
    }


def gestures_in(events: Iterable[history.Event]) -> dict[str, Gestures]:
    made = Counter((e.person, e.lie, e.nth) for e in events if isinstance(e, Gestured))
    return {
        id: Gestures(*((made[id, lie, 0], made[id, lie, 1]) for lie in (True, False)))
        for id, _, _ in made
    }


def kits_opened(edition: Edition, records: list[Record]) -> list[str]:
    deeds = {deed for record in records for deed in record.deeds}
    return [id for id, kit in edition.scenario.kits().items() if kit.opened_by in deeds]
