"""The details in groups: by person, by subject, and narrowed to a typed word."""

from collections.abc import Iterable
from typing import NamedTuple

from minterm.gameplay.desk.mystery import SUBJECTS
from minterm.gameplay.desk.register import words_in
from minterm.ui.tui.notebook.casebook import Casebook, Passage, owner_of
from minterm.ui.tui.notebook.excerpts import sentences


class Group(NamedTuple):
    """One row of the index. Its passages are whole lines, or else sentences from many."""

    title: str
    passages: list[Passage]
    is_whole: bool


def by_person(book: Casebook) -> list[Group]:
    """The exhibits, and then the people by surname."""
    edition = book.say.edition
    people = sorted(
        (owner for owner in book.lines if owner not in book.exhibits),
        key=lambda person: (words_in(edition.surname(person)), edition.given(person)),
    )
    return [*exhibits(book), *(_all_of(book, person) for person in people)]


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
    """What has every word of the query, in its text or in its speaker's name or job. The first
    group then gathers the finds, so that they can be read side by side."""
    if not (asked := words_in(query)):
        return groups

    def has_all(passage: Passage) -> bool:
        text = _searchable(book, passage)
        return all(word in text for word in asked)

    kept = (group._replace(passages=list(filter(has_all, group.passages))) for group in groups)
    groups = [group for group in kept if group.passages]
    finds = []
    for passage in _lines_in(groups):
        own = tuple(detail for detail in passage if has_all(sentences((detail,), 0)))
        # The word may be in a sentence with no detail, and then the whole line is shown.
        finds.append(sentences(own) if own else passage)
    gathered = Group(book.say("notebook.details.found"), finds, False)
    return [gathered, *groups] if len(groups) > 1 else groups


def _all_of(book: Casebook, owner: str) -> Group:
    return Group(book.name_of(owner), book.lines[owner], True)


def _lines_in(groups: Iterable[Group]) -> list[Passage]:
    return [passage for group in groups for passage in group.passages]


def _searchable(book: Casebook, passage: Passage) -> str:
    return f"{book.described[owner_of(passage[0])]} {' '.join(words_in(passage[0].line))}"
