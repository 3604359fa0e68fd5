"""The details in groups: by person, by subject, and narrowed to a typed word."""

from collections.abc import Iterable
from itertools import filterfalse
from typing import NamedTuple

from minterm.gameplay.desk.mystery import SUBJECTS
from minterm.gameplay.desk.register import words_in
from minterm.ui.shared.desk.case_terms import with_mark
from minterm.ui.tui.notebook.casebook import Casebook, Passage, owner_of
from minterm.ui.tui.notebook.excerpts import sentences


class Group(NamedTuple):
    """One row of the index. Its passages are whole lines, or else sentences from many."""

    title: str
    passages: list[Passage]
    is_whole: bool


def by_person(book: Casebook) -> list[Group]:
    """Those at the table, then those who have gone, each the newest first; then the exhibits.
    A case's table is listed slot by slot."""
    people = [owner for owner in reversed(book.lines) if owner not in book.exhibits]
    people.sort(key=lambda person: book.whereabouts.get(person) != "table")
    people = book.game.in_table_order(people)
    return [*(_all_of(book, person) for person in people), *exhibits(book)]


def exhibits(book: Casebook) -> list[Group]:
    return [_all_of(book, exhibit) for exhibit in book.exhibits if exhibit in book.lines]


def by_subject(book: Casebook) -> list[Group]:
    filed: dict[str, list[Passage]] = {subject: [] for subject in SUBJECTS}
    for line in _lines_in(by_person(book)):
        for subject in dict.fromkeys(detail.subject for detail in line):
            own = tuple(detail for detail in line if detail.subject == subject)
            filed[subject].append(sentences(own))
    return [
        Group(book.say(f"terms.subject.{subject}"), passages, False)
        for subject, passages in filed.items()
        if passages
    ]


def narrowed(book: Casebook, groups: list[Group], query: str) -> list[Group]:
    """What has every word of the query, in its text or in its speaker's name or job. Whoever is
    named by it comes first. The next group gathers the finds, to be read side by side."""
    if not (asked := words_in(query)):
        return groups

    def has_all(passage: Passage) -> bool:
        text = _searchable(book, passage)
        return all(word in text for word in asked)

    def is_named(group: Group) -> bool:
        person = group.passages[0][0].citizen if group.is_whole else None
        names = words_in(book.name_of(person)) if person else ()
        return all(any(name.startswith(word) for name in names) for word in asked)

    kept, finds = [], []
    for group in groups:
        if found := list(filter(has_all, group.passages)):
            # A person's page stays whole, so that its digits stay as they were.
            kept.append(group if group.is_whole else group._replace(passages=found))
        for passage in found:
            own = tuple(detail for detail in passage if has_all(sentences((detail,), 0)))
            # The word may be in a sentence with no detail, and then the whole line is shown.
            finds.append(sentences(own) if own else passage)
    if len(kept) < 2:
        return kept
    gathered = Group(book.say("notebook.details.found"), finds, False)
    return [*filter(is_named, kept), gathered, *filterfalse(is_named, kept)]


def _all_of(book: Casebook, owner: str) -> Group:
    title = with_mark(book.terms, owner, book.name_of(owner))
    if book.whereabouts.get(owner) == "table":
        title = book.say("notebook.details.at_table", citizen=title)
    return Group(title, book.lines[owner], True)


def _lines_in(groups: Iterable[Group]) -> list[Passage]:
    return [passage for group in groups for passage in group.passages]


def _searchable(book: Casebook, passage: Passage) -> str:
    return f"{book.described[owner_of(passage[0])]} {' '.join(words_in(passage[0].line))}"
