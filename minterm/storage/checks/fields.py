"""Checks on single fields of content: ranges, dice, portraits, lengths and blank text."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any

from minterm.gameplay.portraits import HasPortrait, PortraitArt, layers_of
from minterm.rules.dice import FACES, Dice
from minterm.rules.marked_text import MarkedText
from minterm.storage.faults import Finding


def texts(value: Any, place: str = "") -> Iterator[tuple[str, str]]:
    """Every string inside a dataclass, a list or a table, with its field."""
    if type(value) in (str, MarkedText):
        yield place, value
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from texts(item, f"{place}[{index}]")
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from texts(item, f"{place}.{name}".removeprefix("."))
    elif is_dataclass(value):
        yield from texts({field.name: getattr(value, field.name) for field in fields(value)}, place)


def within(place: str, value: int, low: int, high: int) -> Iterator[Finding]:
    if not low <= value <= high:
        yield place, f"should be from {low} to {high}, but is {value}"


def pair_findings(place: str, pair: Dice) -> Iterator[Finding]:
    if pair[0] > pair[1] or not all(face in FACES for face in pair):
        yield place, f"should be two faces from 1 to 6, the lower first, but is {list(pair)}"


def portrait_findings(art: PortraitArt, person: HasPortrait) -> Iterator[Finding]:
    known = art.layers | {"skin": art.skin, "shade": art.shade}
    tones = {"skin": person.portrait.skin, "shade": person.portrait.shade}
    for feature, choice in (layers_of(person) | tones).items():
        if choice not in (choices := known.get(feature, {})):
            yield f"portrait.{feature}", f'should be one of {", ".join(choices)}, but is "{choice}"'


def fits(place: str, text: str, length: int, word: int | None = None) -> Iterator[Finding]:
    if len(text) > length:
        yield place, f"is {len(text)} characters long, and the card has room for {length}"
    if word and any(len(part) > word for part in text.split()):
        yield place, f"has a word longer than the {word} characters that fit on a card"


def blanks(value: Any) -> Iterator[Finding]:
    return ((place, "is empty") for place, text in texts(value) if not text.strip())
