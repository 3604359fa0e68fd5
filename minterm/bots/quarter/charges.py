"""Whether a set of files would make out an indictment."""

from collections import Counter
from functools import cache

ARTICLES = ("sabotage", "agitation", "espionage", "organisation")
# In place of an article: a paper that can be had under any, and a find that has yet to be seen.
ANY, UNSEEN = "any", "unseen"

Papers = tuple[str, ...]


@cache
def chance_of(pattern: str, asked: Papers, count: int, files: tuple[Papers, ...]) -> float:
    """For a linked pair, `files` must be those of two people who are linked."""
    for n, file in enumerate(files):
        if UNSEEN in file:
            seen = ((*files[:n], swapped(file, UNSEEN, a), *files[n + 1 :]) for a in ARTICLES)
            return sum(chance_of(pattern, asked, count, each) for each in seen) / len(ARTICLES)
    if pattern == "linked":
        return any(all(a in file or ANY in file for file in files) for a in asked or ARTICLES)
    held = Counter(paper for file in files for paper in file)
    free = held.pop(ANY, 0)
    made = {
        "named": (held & Counter(asked)).total(),
        "alike": max(held.values(), default=0),
        "different": len(held),
    }
    return made[pattern] + free >= count


def swapped(file: Papers, old: str, new: str) -> Papers:
    place = file.index(old)
    return (*file[:place], new, *file[place + 1 :])
