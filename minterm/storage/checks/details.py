"""Each exhibit, statement, version and question on its own, and the ids that it names."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from minterm.rules.marked_text import MarkedText
from minterm.rules.mystery.details import testimony_of
from minterm.rules.mystery.written import DetailNote, Exhibit, Question, Version, full_id, split_id
from minterm.rules.people import Citizen
from minterm.storage.checks.cards import BAD_ID, CAPTION, ID, TITLE, WORD
from minterm.storage.checks.fields import blanks, texts
from minterm.storage.checks.folder import Folder
from minterm.storage.faults import Advice, Fault, Finding

PHRASE, QUESTION = 90, 60
STATEMENT_WORDS, EXHIBIT_WORDS, ANSWER_WORDS = (40, 70), (35, 70), (1, 60)
FEWEST_DETAILS = 2


def check_details(folder: Folder) -> Iterator[Fault]:
    for part in ("citizens", "exhibits", "questions"):
        for id in getattr(folder, "cast" if part == "citizens" else part):
            yield from check_details_of(folder, part, id)
    made: dict[frozenset[str], str] = {}
    for id, versions in folder.versions.items():
        yield from _faults(folder.file("versions", id), _versions(folder, id, versions, made))


def check_details_of(folder: Folder, part: str, id: str) -> Iterator[Fault]:
    match part:
        case "citizens":
            found = _citizen(folder, id, folder.cast[id])
        case "exhibits":
            found = _exhibit(folder, id, folder.exhibits[id])
        case "versions":
            found = _versions(folder, id, folder.versions[id], {})
        case _:
            found = _question(folder, id, folder.questions[id])
    return _faults(folder.file(part, id), found)


def _faults(file: Path, findings: Iterable[Finding]) -> Iterator[Fault]:
    return (Fault(file, *finding) for finding in findings)


def _citizen(folder: Folder, id: str, citizen: Citizen) -> Iterator[Finding]:
    yield from _passage(folder, "lines.statement", citizen.lines.statement, STATEMENT_WORDS)
    if len(citizen.lines.statement.spans) < FEWEST_DETAILS and not folder.has_packs:
        yield "lines.statement", f"should mark {FEWEST_DETAILS} details or more"
    yield from _marks(folder, citizen)
    if not folder.is_unreadable("versions", id):
        lines = testimony_of(id, citizen, folder.versions.get(id, {}))
        keys = [span.key for line in lines for span in line.text.spans]
        yield from _notes(folder, keys, citizen.details)


def _exhibit(folder: Folder, id: str, exhibit: Exhibit) -> Iterator[Finding]:
    yield from blanks(exhibit)
    if not ID.fullmatch(id) or folder.has_file(id):
        yield "", f"the file's name {BAD_ID}, and no citizen's name"
    yield from folder.fits("name", exhibit.name, TITLE)
    yield from _passage(folder, "text", exhibit.text, EXHIBIT_WORDS)
    yield from _marks(folder, exhibit)
    yield from _notes(folder, [span.key for span in exhibit.text.spans], exhibit.details)
    if len(exhibit.details) < FEWEST_DETAILS or not any(n.leads for n in exhibit.details.values()):
        yield "details", f"should hold {FEWEST_DETAILS} or more, and a lead among them"


def _versions(
    folder: Folder, citizen: str, versions: Mapping[str, Version], made: dict[frozenset[str], str]
) -> Iterator[Finding]:
    if not folder.has_file(citizen):
        hint = folder.whom_meant(citizen)
        yield "", f"should be named for the person concerned, but {citizen} has no file{hint}"
    yield from blanks(versions)
    yield from _marks(folder, versions)
    for key, version in versions.items():
        if not ID.fullmatch(key):
            yield key, BAD_ID
        yield from folder.fits(f"{key}.name", version.name, TITLE, WORD)
        yield from folder.fits(f"{key}.text", version.text, CAPTION)
        yield from _passage(folder, f"{key}.answer", version.answer, ANSWER_WORDS)
        yield from _known_details(folder, f"{key}.this", version.this)
        yield from _known_details(folder, f"{key}.that", version.that)
        for index, pair in enumerate(version.also):
            yield from _known_details(folder, f"{key}.also[{index}]", pair)
        if version.near:
            yield from _known_details(folder, f"{key}.near", version.near)
        for first, second in version.pairs:
            id = full_id(citizen, key)
            if first == second:
                yield key, f"pins {first} to itself"
            elif (other := made.setdefault(frozenset((first, second)), id)) != id:
                yield key, f"is made by {first} and {second}, which also make {other}"


def _question(folder: Folder, id: str, question: Question) -> Iterator[Finding]:
    yield from blanks(question)
    yield from _marks(folder, question)
    if not ID.fullmatch(id):
        yield "", f"the file's name {BAD_ID}"
    yield from folder.fits("text", question.text, QUESTION)
    yield from _known_details(folder, "raised_by", question.raised_by)
    yield from _known_people(folder, "answers", question.answers)
    if not question.answers:
        yield "answers", "is empty"


def _passage(folder: Folder, place: str, text: str, limits: tuple[int, int]) -> Iterator[Finding]:
    least, most = limits
    if folder.has_packs:
        least = 1
    if folder.growth > 1:  # other languages count their words otherwise
        least, most = 1, round(most * folder.growth)
    if not least <= (words := len(text.split())) <= most:
        cause = f"should have {least} to {most} words, but has {words}"
        yield place, Advice(cause) if 0 < words <= 2 * most else cause


def _marks(folder: Folder, written: object) -> Iterator[Finding]:
    for place, text in texts(written):
        if isinstance(text, MarkedText):
            for key, start, end in text.spans:
                yield from folder.fits(f"{place}, the detail {key}", text[start:end], PHRASE)
        elif "{" in text or "}" in text:
            yield place, Advice("has a brace, but no detail can be marked here")


def _notes(folder: Folder, keys: list[str], notes: Mapping[str, DetailNote]) -> Iterator[Finding]:
    for key, count in Counter(keys).items():
        if key not in notes:
            example = f'Add {key} = {{ subject = "night" }} under [details]'
            yield f"details.{key}", f"is marked in a line, but is missing here. {example}"
        if count > 1:
            yield f"details.{key}", f"is marked {count} times, and should be marked once"
    for key, note in notes.items():
        if key not in keys:
            yield f"details.{key}", "is marked in no line"
        yield from _known_people(folder, f"details.{key}.leads", note.leads)


def _known_people(folder: Folder, place: str, ids: Iterable[str]) -> Iterator[Finding]:
    for id in ids:
        if not folder.has_file(id):
            yield place, f"names {id}, who has no file{folder.whom_meant(id)}"


def _known_details(folder: Folder, place: str, ids: tuple[str, ...]) -> Iterator[Finding]:
    if not ids:
        yield place, "is empty"
    for id in ids:
        owner, key = split_id(id)
        if written := folder.cast.get(owner) or folder.exhibits.get(owner):
            if key not in written.details:
                yield place, f"names {id}, but {owner} has only {', '.join(written.details)}"
        elif not (folder.has_file(owner) or folder.is_unreadable("exhibits", owner)):
            hint = folder.whom_meant(owner)
            yield place, f"names {id}, but {owner} is no person and no exhibit{hint}"
