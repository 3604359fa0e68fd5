"""What keepsakes and opponents did to one person, read from the history."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from minterm.gameplay.audit.writer import AuditWriter, Firing, owner_of
from minterm.gameplay.document import Paragraph
from minterm.rules import history as h
from minterm.rules.quarter import events as route

# These changed what became of somebody, so the short ending tells them too.
_GRAVE = ("pressed", "confessed", "freed", "reworded", "reworded_confession", "tied")


class Touch(NamedTuple):
    """`kind` is a key to the wording. `other` is a second person, whom the sentence names."""

    kind: str
    material: str | None = None
    other: str | None = None


def touches(writer: AuditWriter, citizen: str, *, grave_only: bool = False) -> Iterator[Paragraph]:
    """A paragraph for each keepsake or opponent, in the order in which they first acted."""
    names: dict[str, str] = {}
    done: dict[str, Counter[Touch]] = {}
    for firing, about, touch, amount in all_touches(writer):
        if about == citizen and (touch.kind in _GRAVE or not grave_only):
            names[owner_of(firing)] = writer.name_of(firing)
            done.setdefault(owner_of(firing), Counter())[touch] += amount
    for owner, counts in done.items():
        told = (_sentence(writer, citizen, touch, count) for touch, count in counts.items())
        yield Paragraph(" ".join(told), writer.edition.words.sentence(names[owner]))


def all_touches(writer: AuditWriter) -> Iterator[tuple[Firing, str, Touch, int]]:
    """Each firing's effects, with whom each befell and how much of it there was."""
    alibis: dict[str, int] = {}
    for firing, event in writer.effects:
        if isinstance(event, route.AlibiChanged):
            before = alibis.get(event.citizen, writer.cast[event.citizen].alibi)
            alibis[event.citizen], change = event.alibi, event.alibi - before
            kind = "alibi_up" if change > 0 else "alibi_down"
            yield firing, event.citizen, Touch(kind), abs(change)
            continue
        amount = abs(getattr(event, "amount", 1))
        for citizen, touch in _read(firing, event).items() if amount else ():
            yield firing, citizen, touch, amount


def _read(firing: Firing, event: h.Event) -> dict[str, Touch]:
    match event:
        case (
            h.Found(id, material)
            | h.Attached(id, material)
            | h.Secured(id, material)
            | route.Unpicked(id, material)
        ):
            return {id: Touch(event.type, material)}
        case h.Pressed(id) | h.Frightened(id) | h.Hardened(id) | route.Softened(id):
            return {id: Touch(event.type)}
        case h.Linked(id, contact, arrived):
            brought = {contact: Touch("brought_in", other=id)} if arrived else {}
            return {id: Touch("linked", other=contact), **brought}
        case route.Tied(id, contact):
            return {id: Touch("tied", other=contact), contact: Touch("tied", other=id)}
        case h.HandedOver(id):
            return {id: Touch("confessed")}
        case h.Released(id):
            return {id: Touch("freed")}
        case route.Reworded(id, material):
            return {id: Touch("reworded" if material else "reworded_confession", material)}
        case route.Revalued(id, amount):
            return {id: Touch("worth_more" if amount > 0 else "worth_less")}
        case h.ReputationChanged(amount) if firing.citizen:
            return {firing.citizen: Touch("paid" if amount > 0 else "cost")}
        case h.SuspicionRose() | route.FloorMoved() if firing.citizen and event.amount > 0:
            return {firing.citizen: Touch(event.type)}
        case route.SuspicionFell() | route.FloorMoved() if firing.citizen:
            return {firing.citizen: Touch("covered")}
        case route.Commended() if firing.citizen:
            return {firing.citizen: Touch("commended")}
    return {}


def _sentence(writer: AuditWriter, citizen: str, touch: Touch, count: int) -> str:
    return writer.say(
        f"touch.{touch.kind}",
        count=count,
        citizen=writer.edition.surname(citizen),
        material=touch.material and writer.play.scenario.material(touch.material).name,
        other=touch.other and writer.edition.name(touch.other),
    )
