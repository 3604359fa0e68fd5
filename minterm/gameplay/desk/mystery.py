"""The mystery as the officer knows it: the folder, details, versions and questions."""

from collections.abc import Iterable
from typing import NamedTuple

from minterm.gameplay.desk.views import ExhibitView
from minterm.rules.commands import Play
from minterm.rules.history import Confronted, Found, Said
from minterm.rules.mystery.details import Source, Testimony, all_heard, heard_from, note_on
from minterm.rules.mystery.notebook import Formed
from minterm.rules.mystery.questions import open_questions
from minterm.rules.mystery.written import Subject, concerned_by, full_id

SUBJECTS = tuple(subject.value for subject in Subject)


class DetailView(NamedTuple):
    """`quote` stands in `line` from `start`. It has a citizen or an exhibit, never both.
    `about` is the contact whom the line names, or the version that it answers."""

    id: str
    quote: str
    citizen: str | None
    exhibit: str | None
    subject: str
    source: str
    line: str
    start: int
    about: str | None


class VersionView(NamedTuple):
    """The person whom it concerns may not have been met. `answer` is None until they give it."""

    id: str
    name: str
    details: tuple[str, str]
    text: str
    concerns: str
    answer: str | None
    article: str


class QuestionView(NamedTuple):
    id: str
    text: str
    citizen: str | None


def view_folder(play: Play) -> tuple[ExhibitView, ...]:
    written = ((id, play.scenario.exhibits[id]) for id in play.state.notebook.folder)
    return tuple([ExhibitView(id, e.name, str(e.text), e.kind.value) for id, e in written])


def view_details(play: Play, owner: str | None = None) -> tuple[DetailView, ...]:
    """One person's, or else the folder's and then each person's in the order of meeting."""
    heard = heard_from(play, owner) if owner else all_heard(play)
    return tuple([detail for line in heard for detail in _details_in(play, line)])


def as_heard(play: Play, details: Iterable[DetailView]) -> list[DetailView]:
    """Exhibits and statements first, and then the rest in the order in which they came."""
    times: dict[tuple[str | None, str, str | None], int] = {}
    for time, event in enumerate(play.state.history):
        match event:
            case Found():
                times.setdefault((event.citizen, Source.FIND, None), time)
            case Said() if event.about:
                times.setdefault((event.citizen, Source.CONTACT, event.about), time)
            case Confronted():
                times.setdefault((event.citizen, Source.CONFRONTED, event.version), time)
    return sorted(details, key=lambda d: times.get((d.citizen, d.source, d.about), -1))


def _details_in(play: Play, line: Testimony) -> list[DetailView]:
    owner, text, is_exhibit = line.owner, str(line.text), line.source is Source.EXHIBIT
    details = []
    for key, start, end in line.text.spans:
        id = full_id(owner, key)
        # A mark that its writer has not described yet is a fault for the check, and not in play.
        note = note_on(play.scenario, id)
        details.append(
            DetailView(
                id,
                text[start:end],
                citizen=None if is_exhibit else owner,
                exhibit=owner if is_exhibit else None,
                subject=(note.subject if note else Subject.NIGHT).value,
                source=line.source.value,
                line=text,
                start=start,
                about=line.about,
            )
        )
    return details


def view_version(play: Play, formed: Formed) -> VersionView:
    id, written = formed.version, play.scenario.version(formed.version)
    answer = str(written.answer) if formed.confronted else None
    return VersionView(
        id,
        written.name,
        formed.details,
        written.text,
        concerned_by(id),
        answer,
        written.article.value,
    )


def view_questions(play: Play) -> tuple[QuestionView, ...]:
    questions, answers = play.scenario.questions, play.state.notebook.answers
    return tuple(
        [QuestionView(id, questions[id].text, answers.get(id)) for id in open_questions(play)]
    )
