"""Nothing on a card, and no count or length in what is heard, may give a category away."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from functools import cache
from math import comb, sqrt
from statistics import fmean, median, pstdev

from minterm.rules.mystery.details import testimony_of
from minterm.rules.people import Category, Citizen
from minterm.storage.checks.folder import Folder
from minterm.storage.faults import Fault

# About two thousand comparisons are made, so a fair cast fails one time in twenty at this level.
COINCIDENCE = 0.05 / 2000
# Sixteen means are compared, so a fair cast is this many standard errors out one time in twenty.
MOST_ERRORS = 3
MEMBERS_WITH_ALIBI_1 = 8


def check_tells(folder: Folder) -> Iterator[Fault]:
    if not folder.cast:
        return
    place = folder.path / "citizens"
    usual_length = median(len(citizen.detained) for citizen in folder.cast.values())
    signs = [(c.category, _public_signs(c, usual_length)) for c in folder.cast.values()]
    overall = Counter(sign for _, shown in signs for sign in shown)
    for category in Category:
        group = [shown for own, shown in signs if own is category]
        for sign, count in sorted(Counter(sign for shown in group for sign in shown).items()):
            if _chance_of(count, len(group), overall[sign], len(signs)) < COINCIDENCE:
                cause = f"{count} of the {overall[sign]} people with {sign} are {category}"
                yield Fault(place, "", f"{cause}, which gives the category away")
    yield from _testimony_tells(folder)
    members = [c for c in folder.cast.values() if c.category is Category.UNDERGROUND]
    if (easy := sum(member.alibi == 1 for member in members)) < MEMBERS_WITH_ALIBI_1:
        yield Fault(place, "", f"{easy} members have alibi 1, and {MEMBERS_WITH_ALIBI_1} should")


def _testimony_tells(folder: Folder) -> Iterator[Fault]:
    cast = folder.cast
    versions = {id: folder.versions.get(id, {}) for id in cast}
    measures: dict[str, list[tuple[Category, int]]] = {
        "words in a statement": [
            (c.category, len(c.lines.statement.split())) for c in cast.values()
        ],
        "details in a statement": [
            (c.category, len(c.lines.statement.spans)) for c in cast.values()
        ],
        "details": [
            (c.category, sum(len(line.text.spans) for line in testimony_of(id, c, versions[id])))
            for id, c in cast.items()
        ],
        "new details in an answer": [
            (c.category, len(version.answer.spans))
            for id, c in cast.items()
            for version in versions[id].values()
        ],
    }
    for name, values in measures.items():
        everybody = [value for _, value in values]
        for category in Category:
            group = [value for own, value in values if own is category]
            if group and _errors_out(group, everybody) > MOST_ERRORS:
                means = f"{fmean(group):.2f} {name}, against {fmean(everybody):.2f} for everybody"
                cause = f"the {category} have {means}, which gives the category away"
                yield Fault(folder.path / "citizens", "", cause)


def _errors_out(group: list[int], everybody: list[int]) -> float:
    """How many standard errors a group's mean is from that of a random group of its size."""
    share_left = (len(everybody) - len(group)) / max(1, len(everybody) - 1)
    error = pstdev(everybody) * sqrt(share_left / len(group))
    return abs(fmean(group) - fmean(everybody)) / error if error else 0


def _public_signs(citizen: Citizen, usual_length: float) -> set[str]:
    fields = ("district", "standing", "alibi", "fear", "resistance")
    words = re.findall(r"[^\W\d]{3,}", f"{citizen.job} {citizen.detained}".lower())
    return {
        *(f"{field} {getattr(citizen, field)}" for field in fields),
        *(f"{feature} {choice}" for feature, choice in asdict(citizen.portrait).items()),
        *(f'the word "{word}" on their card' for word in words),
        f"an age in the {citizen.age // 10 * 10}s",
        f"a surname in {citizen.surname[:1]}",
        "a long card" if len(citizen.detained) > usual_length else "a short card",
        "a deal" if citizen.deal else "no deal",
        "an appeal" if citizen.appeal else "no appeal",
    }


@cache
def _chance_of(count: int, group: int, marked: int, everybody: int) -> float:
    """That a random group of this size holds `count` or more of the marked."""
    ways = (comb(marked, k) * comb(everybody - marked, group - k) for k in range(count, group + 1))
    return sum(ways) / comb(everybody, group)
