"""What an event or a passage may ask about a campaign. All of it is known to the officer."""

from collections.abc import Callable, Iterable

from minterm.rules.cards import Provenance
from minterm.rules.history import (
    Burned,
    Confronted,
    DealAccepted,
    Matched,
    Pressed,
    Released,
    Warned,
)
from minterm.rules.officer_and_city import Whereabouts
from minterm.rules.quarter.events import DiedInCustody, GangMet
from minterm.rules.quarter.play import Journey


def _released(journey: Journey) -> list[str]:
    """Somebody who was only looked at does not count, nor one who paid or was got out."""
    confronted = {event.citizen for event in journey.events_of(Confronted)}
    got_out = {event.citizen for event in journey.events_of(Released) if event.cause is not None}
    return [
        id
        for id, person in journey.city.met.items()
        if person.whereabouts is Whereabouts.RELEASED and id not in ROLES["bribed"](journey)
        if id not in got_out and (person.searched or person.pressure or id in confronted)
    ]


def _sent_with(journey: Journey, provenance: Provenance) -> list[str]:
    return [
        case.citizen
        for case in journey.officer.cases
        if any(piece.secured and piece.provenance is provenance for piece in case.pieces)
    ]


def _is_clean(journey: Journey) -> bool:
    proved = ROLES["proved"](journey)
    return 0 < len(journey.officer.cases) == len(proved) and not journey.events_of(Pressed)


ROLES: dict[str, Callable[[Journey], list[str]]] = {
    "jailed": lambda j: [c.citizen for c in j.officer.cases if c.citizen not in ROLES["dead"](j)],
    "framed": lambda j: [c.citizen for c in j.officer.cases if c.falsified],
    "forced": lambda j: [c.citizen for c in j.officer.cases if c.confessed],
    "proved": lambda j: [c.citizen for c in j.officer.cases if not (c.falsified or c.confessed)],
    "forged": lambda j: _sent_with(j, Provenance.GENERAL),
    "reasoned": lambda j: [c for c in _sent_with(j, Provenance.VERSION) if c in ROLES["proved"](j)],
    "dead": lambda j: [event.citizen for event in j.events_of(DiedInCustody)],
    "warned": lambda j: [event.citizen for event in j.events_of(Warned)],
    "released": _released,
    "bribed": lambda j: [event.citizen for event in j.events_of(DealAccepted)],
}

_FACTS: dict[str, Callable[[Journey], object]] = {
    "act_1": lambda j: j.campaign.act == 1,
    "act_2": lambda j: j.campaign.act == 2,
    "act_3": lambda j: j.campaign.act == 3,
    "has_patron": lambda j: j.campaign.patronage,
    "clean": _is_clean,
    "suspected": lambda j: j.officer.suspicion >= j.numbers.facts.suspected,
    "reprimanded": lambda j: j.campaign.reprimands,
    "rich": lambda j: j.officer.reputation >= j.numbers.facts.rich,
    "plan_met": lambda j: j.act_kpi >= j.tuning.table.plan,
    "gang_beaten": lambda j: any(event.won for event in j.events_of(GangMet)[-1:]),
    "stayed_on": lambda j: any(case.kpi == 0 for case in j.officer.cases),
    "burned": lambda j: j.events_of(Burned),
    "deduced": lambda j: j.events_of(Matched),
    **{f"any_{role}": people for role, people in ROLES.items()},
}


def patron_fact(patron: str) -> str:
    return f"patron_{patron}"


def built_in_facts(patrons: Iterable[str]) -> list[str]:
    return [*_FACTS, *map(patron_fact, patrons)]


def holds(journey: Journey, fact: str) -> bool:
    """Any name that is not built in is a mark, which holds once an event has set it."""
    if fact in _FACTS:
        return bool(_FACTS[fact](journey))
    own = journey.campaign.patronage
    return fact in journey.campaign.marks or (own is not None and fact == patron_fact(own.patron))


def subjects(journey: Journey, role: str) -> list[str]:
    """Those whom a story may be about. One who is known to be dead has no other role."""
    people = set(ROLES[role](journey)) if role in ROLES else set()
    return sorted(people if role == "dead" else people.difference(ROLES["dead"](journey)))
