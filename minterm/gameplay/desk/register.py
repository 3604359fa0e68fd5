"""The register: the public side of everybody's card, to browse and to search."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from minterm.gameplay.edition import Edition
from minterm.rules.commands import Play

# Anything shorter would find "ink" in "drink".
_SHORTEST_PART = 5
_ENDINGS = ("s", "es", "y")


class Entry(NamedTuple):
    """`whereabouts` is None for somebody who has not been met."""

    id: str
    name: str
    surname: str
    age: int
    job: str
    district: str
    standing: str
    detained: str
    alibi: int
    fear: int
    resistance: int
    whereabouts: str | None


def read_register(play: Play, edition: Edition) -> tuple[Entry, ...]:
    """By surname. Fear and resistance are as they stand now."""
    met = play.city.met
    entries = (
        Entry(
            id,
            edition.name(id),
            card.surname,
            card.age,
            card.job,
            card.district,
            card.standing.value,
            card.detained,
            card.alibi,
            met[id].fear if id in met else card.fear,
            met[id].resistance if id in met else card.resistance,
            met[id].whereabouts.value if id in met else None,
        )
        for id, card in edition.scenario.directory.items()
    )
    return tuple(sorted(entries, key=lambda entry: (words_in(entry.surname), entry.name)))


@lru_cache(4096)
def words_in(text: str) -> tuple[str, ...]:
    """In lower case, without accents or a possessive's ending."""
    letters = unicodedata.normalize("NFKD", re.sub(r"['’]s\b", "", text.casefold()))
    return tuple(re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c))))


def finds(asked: str, text: str) -> bool:
    """Whether one word of a search is in a text. It may begin a word, or end a compound such as
    "gravedigger", or be a word with a short ending, such as "tuners" or "bakery"."""
    return any(
        word.startswith(asked)
        or (len(asked) >= _SHORTEST_PART and word.endswith(asked))
        or (len(word) > 2 and asked.startswith(word) and asked[len(word) :] in _ENDINGS)
        for word in words_in(text)
    )


def search(entries: Iterable[Entry], query: str, edition: Edition) -> list[Entry]:
    """Those who have every word, or if nobody has, those who have the most. The start of a word
    comes ahead of its end, and then a name or a job ahead of the rest of the card."""
    asked, scored = set(words_in(query)), []
    for entry in entries:
        heading = f"{entry.name} {entry.job}"
        card = f"{entry.age} {edition.words(f'terms.district.{entry.district}')} {entry.detained}"
        in_heading = {word for word in asked if finds(word, heading)}
        found = in_heading | {word for word in asked if finds(word, card)}
        own = (*words_in(heading), *words_in(card)) if found else ()
        begun = sum(any(each.startswith(word) for each in own) for word in found)
        scored.append((len(found), (-begun, -len(in_heading)), entry))
    most = max((found for found, _, _ in scored), default=0)
    best = [each for each in scored if each[0] == most and (most or not asked)]
    return [entry for _, _, entry in sorted(best, key=lambda each: each[1])]
