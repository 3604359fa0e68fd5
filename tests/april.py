"""A rig on which people can be confronted often enough to be taken in April."""

from minterm.rules.cards import Article
from minterm.rules.marked_text import MarkedText
from minterm.rules.mystery.written import Question, Version
from minterm.rules.people import Category, Group
from tests.rig import Rig, speaking

CELLS = {
    id: Group(id.title(), "work", "untouched", (), "fled", "april") for id in ("line", "north")
}


def member(cell="line"):
    return {"category": Category.UNDERGROUND, "cell": cell}


def doubted(*people, groups=CELLS, **changes):
    """Three versions concern Ann and each of `people`, all made from their own statements."""
    versions = {}
    for id in {"ann", *people}:
        statement = "{x|Home}, {0|early}, {1|alone}, {2|asleep}."
        changes[id] = speaking(id, statement, "x", "0", "1", "2") | changes.get(id, {})
        versions[id] = {
            f"v{n}": Version(
                f"{id} v{n}",
                (f"{id}.x",),
                (f"{id}.{n}",),
                "So.",
                MarkedText("No."),
                "",
                Article.AGITATION,
            )
            for n in range(3)
        }
    questions = {"who": Question("Who?", ("ann",), ("ann.x",), "Then", 0, "She did.")}
    return Rig(groups, {"versions": versions, "questions": questions}, **changes)


def form(rig, citizen, *numbers):
    """Returns the last pin's events."""
    if citizen not in rig.met:
        rig.take(citizen)
    for number in numbers:
        rig.do("pin", detail=f"{citizen}.x")
        events = rig.do("pin", detail=f"{citizen}.{number}")
    return events


def confront(rig, citizen, *numbers):
    form(rig, citizen, *numbers)
    for number in numbers:
        rig.do("confront", slot=rig.slot_of(citizen), version=f"{citizen}.v{number}")
