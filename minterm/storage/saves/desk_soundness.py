"""Whether the officer, the city and any table hold together: known ids, no card in two places."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import fields, is_dataclass, replace
from itertools import islice
from typing import Any

from minterm.rules import history
from minterm.rules.cards import Action, find_id, paper_id, version_on
from minterm.rules.desk.action import ActionCard
from minterm.rules.desk.attach import provenance
from minterm.rules.desk.hand_over import DOUBLE_KPI, NO_KPI, SINGLE_KPI
from minterm.rules.desk.link import Link
from minterm.rules.desk.play import Desk
from minterm.rules.desk.search import Search
from minterm.rules.desk.speech import Own, Shared
from minterm.rules.desk.stitch import Stitch
from minterm.rules.desk.table import Attempt, Market, Slot, Stage, Table
from minterm.rules.dice import FACES
from minterm.rules.mystery.written import concerned_by
from minterm.rules.officer_and_city import Case, Whereabouts
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState
from minterm.rules.tuning import MOST
from minterm.storage.faults import Finding
from minterm.storage.formats import FAULTS_SHOWN
from minterm.storage.saves.event_soundness import event_findings

# A stitch is checked with its piece. Only the tuning can forbid a confession.
_CARDS: dict[Action, type[ActionCard]] = {Action.SEARCH: Search, Action.LINK: Link}

UNKNOWN_ID = "names an unknown id"


def desk_findings(
    state: GameState, scenario: Scenario, has_negative_numbers: bool
) -> list[Finding]:
    """Checks the officer, the city and any table, as far as the first step that finds a fault.
    An activity that `has_negative_numbers` is left to its own mode's check."""
    bare = Table("desk", 0, Market([], []), Market([], []), Market([], []), [Slot()], [])
    table = state.activity if isinstance(state.activity, Table) else bare
    counted = replace(state, activity=table) if has_negative_numbers else state
    for step in (_ids, _numbers, _places, _people, _attempt, _history):
        if findings := first_few(step(counted if step is _numbers else state, table, scenario)):
            return findings
    return first_few(event_findings(state))


def first_few(findings: Iterable[Finding]) -> list[Finding]:
    """Only a few are shown, and a long history may have one in every line."""
    return list(islice(findings, FAULTS_SHOWN))


def _materials(state: GameState, scenario: Scenario) -> set[str]:
    versions = (paper_id(each.version) for each in state.notebook.versions)
    return {*scenario.materials, *map(find_id, scenario.cast), *versions}


def unknown_ids(place: str, ids: Iterable[str | None], known: Container[str]) -> Iterator[Finding]:
    return (
        (place, f'{UNKNOWN_ID}, "{id[:80]}"') for id in ids if id is not None and id not in known
    )


def _ids(state: GameState, table: Table, scenario: Scenario) -> Iterator[Finding]:
    officer, cast = state.officer, scenario.cast
    materials, dice_cards = _materials(state, scenario), {*scenario.boosts, *scenario.result_cards}
    markets = {"citizens": cast, "materials": scenario.materials, "requisition": dice_cards}
    for name, known in markets.items():
        market = getattr(table, name)
        yield from unknown_ids(f"activity.{name}", market.deck + market.open, known)
    for index, slot in enumerate(table.slots):
        place = f"activity.slots[{index}]"
        yield from unknown_ids(place, [slot.citizen], cast)
        yield from unknown_ids(place, [slot.material, *(p.material for p in slot.file)], materials)
    for index, case in enumerate(officer.cases):
        yield from unknown_ids(f"officer.cases[{index}]", [case.citizen], cast)
        yield from unknown_ids(
            f"officer.cases[{index}]", [p.material for p in case.pieces], materials
        )
    anything = {*cast, *materials, *dice_cards, *scenario.assignments}
    yield from unknown_ids("activity.discard", table.discard, anything)
    yield from unknown_ids("activity.assignments", table.assignments, scenario.assignments)
    if table.order:
        yield from unknown_ids("activity.order", [table.order.assignment], scenario.assignments)
    yield from unknown_ids("officer.filed", officer.filed, scenario.assignments)
    yield from unknown_ids(
        "officer.boosts", [held.card for held in officer.boosts], scenario.boosts
    )
    yield from unknown_ids("officer.result_cards", officer.result_cards, scenario.result_cards)
    yield from unknown_ids("city.met", state.city.met, cast)


def _numbers(state: GameState, table: Table, _: Scenario) -> Iterator[Finding]:
    def negative(value: Any, place: str) -> Iterator[Finding]:
        if is_dataclass(value):
            value = {f.name: getattr(value, f.name) for f in fields(value) if f.name != "history"}
        if isinstance(value, dict):
            for key, item in value.items():
                yield from negative(item, f"{place}.{key}".removeprefix("."))
        elif isinstance(value, list):
            for index, item in enumerate(value):
                yield from negative(item, f"{place}[{index}]")
        elif isinstance(value, int) and value < 0:
            yield place, "cannot be negative"

    yield from negative(replace(state, verdict=None), "")  # a score may be
    most = MOST["table.slots"]
    if not 1 <= len(table.slots) <= most:
        yield "activity.slots", f"should hold 1 to {most} slots"
    for index, case in enumerate(state.officer.cases):
        if case.kpi not in (SINGLE_KPI, DOUBLE_KPI) and not (state.campaign and case.kpi == NO_KPI):
            yield f"officer.cases[{index}].kpi", f"should be {SINGLE_KPI} or {DOUBLE_KPI}"


def _of_this_table(state: GameState) -> tuple[list[Case], Container[str]]:
    """Its cases, and those who were met at earlier tables of a campaign and have no card here."""
    if (campaign := state.campaign) is None:
        return state.officer.cases, ()
    if campaign.summons is None:
        return [], state.city.met
    earlier = whereabouts_told(state.history[: campaign.opened])
    return state.officer.cases[campaign.summons.cases :], earlier


def _places(state: GameState, table: Table, scenario: Scenario) -> Iterator[Finding]:
    cases, earlier = _of_this_table(state)
    files = [(s.citizen, s.file) for s in table.slots] + [(c.citizen, c.pieces) for c in cases]
    cards = Counter(table.citizens.deck + table.citizens.open)
    cards.update(table.materials.deck + table.materials.open)
    cards.update(filter(None, (slot.material for slot in table.slots)))
    cards.update(citizen for citizen, _ in files if citizen)
    cards.update(piece.material for _, file in files for piece in file)
    once_only = {*scenario.cast, *_materials(state, scenario)}
    cards.update(card for card in table.discard if card in once_only)
    for card, count in cards.items():
        if count > 1:
            yield "activity", f"has {card} in {count} places"
    for citizen in scenario.cast:
        person = state.city.met.get(citizen)
        if citizen in earlier and (citizen in cards or find_id(citizen) in cards):
            yield "activity", f"has a card of {citizen}, whose case is closed"
        elif citizen not in earlier and (find_id(citizen) in cards) != bool(
            person and person.searched
        ):
            yield f"city.met.{citizen}.searched", "disagrees with whether the find is in play"
    for index, slot in enumerate(table.slots):
        if (slot.citizen and slot.material) or (slot.file and not slot.citizen):
            yield f"activity.slots[{index}]", "should hold a citizen with a file, or one material"
    for owner, file in files:
        for piece in file:
            if owner and piece.provenance is not provenance(piece.material, owner):
                yield f"the file of {owner}", f"gives {piece.material} the wrong provenance"
            if (version := version_on(piece.material)) and concerned_by(version) != owner:
                yield f"the file of {owner}", f"holds {piece.material}, which is about another"


def _people(state: GameState, table: Table, scenario: Scenario) -> Iterator[Finding]:
    met, (cases, earlier) = state.city.met, _of_this_table(state)
    found = {card: Whereabouts.RELEASED for card in table.discard if card in scenario.cast}
    found |= {slot.citizen: Whereabouts.TABLE for slot in table.slots if slot.citizen}
    found |= {case.citizen: Whereabouts.JAILED for case in cases}
    for citizen in found.keys() - met.keys():
        yield "city.met", f"lacks {citizen}, whose card is in play"
    for citizen, person in met.items():
        is_warned = person.whereabouts is Whereabouts.WARNED
        lies = Whereabouts.RELEASED if is_warned else person.whereabouts
        if citizen not in earlier and found.get(citizen) is not lies:
            yield f"city.met.{citizen}.whereabouts", "disagrees with where the card lies"
        for other in person.links:
            mutual = other in met and met[other].links.count(citizen) == 1
            if other == citizen or not mutual:
                yield f"city.met.{citizen}.links", f"names {other}, who does not link back once"


def _attempt(state: GameState, table: Table, scenario: Scenario) -> Iterator[Finding]:
    if attempt := table.attempt:
        for field in _attempt_faults(attempt, state, table, scenario):
            yield f"activity.attempt.{field}", "does not fit the rest of the table"


def _attempt_faults(
    attempt: Attempt, state: GameState, table: Table, scenario: Scenario
) -> Iterator[str]:
    if attempt.slot >= len(table.slots) or table.slots[attempt.slot].citizen != attempt.citizen:
        yield "slot"
        return
    person, desk = state.city.met[attempt.citizen], Desk(state, scenario)
    card, piece = _CARDS.get(attempt.action), attempt.piece
    stake, dice = attempt.stake, attempt.dice
    sound = {
        "stage": attempt.stage is not Stage.OPEN
        and not (state.over or (state.campaign and state.campaign.scene_over))
        and (attempt.stage is Stage.DECISION) == (person.question is not None),
        "action": card is None or card(attempt.slot).check(desk) is None,
        "piece": (piece is not None) == (attempt.action is Action.STITCH)
        and (piece is None or Stitch(attempt.slot, piece).check(desk) is None),
        "prepared_at": attempt.prepared_at < len(state.history),
        "boosts": len(set(attempt.boosts) & set(range(len(state.officer.boosts))))
        == len(attempt.boosts),
        "dice": (dice is not None) == (attempt.stage is Stage.ROLLED)
        and all(face in FACES for face in dice or ()),
        "stake": stake is None
        or (
            attempt.takes_a_stake
            and stake.number in stake.pair
            and all(face in FACES for face in stake.pair)
            and (dice is not None or stake.cards <= state.officer.reputation)
        ),
        "result_card": attempt.result_card in (None, *scenario.result_cards),
    }
    yield from (field for field, fits in sound.items() if not fits)


def _history(state: GameState, table: Table, scenario: Scenario) -> Iterator[Finding]:
    keepsakes = scenario.quarter().keepsakes if state.campaign else ()
    known: dict[str, Container[str]] = {
        "citizen": state.city.met,
        "contact": state.city.met,
        "about": state.city.met,
        "material": _materials(state, scenario),
        "card": {*scenario.boosts, *scenario.result_cards, *keepsakes},
        "assignment": scenario.assignments,
        "occasion": {*Own, *Shared},
    }
    for index, event in enumerate(state.history):
        place = f"history.events[{index}]"
        for field, value in vars(event).items():
            if field in known and value not in known[field]:
                yield from unknown_ids(place, [value], known[field])
        if event.cause is not None and not 0 <= event.cause < index:
            yield place, "names a cause that is not an earlier event"
        if isinstance(event, history.Said) and event.nth < 0:
            yield place, "has a bad value for nth"
    told = whereabouts_told(state.history)
    for citizen, person in state.city.met.items():
        if told.get(citizen) is not person.whereabouts:
            yield "history", f"does not account for what became of {citizen}"


def whereabouts_told(events: list[history.Event]) -> dict[str, Whereabouts]:
    """Where the history leaves each citizen, in the order in which they were met."""
    told = {}
    for event in events:
        match event:
            case (
                history.TookCitizen(citizen=citizen)
                | history.SentFor(citizen=citizen)
                | history.Linked(contact=citizen, arrived=True)
            ):
                told[citizen] = Whereabouts.TABLE
            case history.Released(citizen=citizen) | history.DealAccepted(citizen=citizen):
                told[citizen] = Whereabouts.RELEASED
            case history.Warned(citizen=citizen):
                told[citizen] = Whereabouts.WARNED
            case history.HandedOver(citizen=citizen):
                told[citizen] = Whereabouts.JAILED
    return told
