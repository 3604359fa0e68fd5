"""A folder's wording against the shipped wording, which the tests hold to the code."""

from collections.abc import Iterator, Mapping
from string import Formatter
from typing import Any

from minterm.storage.checks.folder import Folder, texts
from minterm.storage.content import Shelf, read_words, shipped_folder
from minterm.storage.faults import Fault, FileError, Finding, printable


def check_wording(folder: Folder) -> Iterator[Fault]:
    shipped = Shelf(shipped_folder() / "words", read_words)
    for name in shipped:
        file = folder.path / "words" / f"{name}.toml"
        if name in folder.words:
            try:
                model = shipped[name]
            except FileError:
                model = folder.words[name]
            yield from (Fault(file, *finding) for finding in _compare(folder.words[name], model))
        elif not file.exists():
            yield Fault(file, "", "is missing")
    if folder.town and "terms" in folder.words:
        named = dict(texts(folder.words["terms"]))
        for district in folder.town.districts:
            if f"district.{district.id}" not in named:
                yield Fault(
                    folder.path / "words/terms.toml", f"district.{district.id}", "is missing"
                )


def _compare(words: Mapping[str, Any], model: Mapping[str, Any]) -> Iterator[Finding]:
    own, wanted = dict(texts(words)), dict(texts(model))
    for place in wanted:
        # A list of lines may be of any length but none.
        if place not in own and ("[" not in place or "[0]" in place):
            yield place, "is missing or is not text"
    for place, text in own.items():
        if not text.strip() and not place.endswith(".none"):  # a count of none may go unmentioned
            yield place, "is empty"
        if printable(flat := " ".join(text.split())) != flat:
            yield place, "holds a control character"
        try:
            unknown = _fields(text) - _fields_allowed(place, wanted)
        except ValueError as error:
            yield place, f"has a bad {{field}}: {error}"
        else:
            if unknown and place in wanted:
                yield place, f"uses a field that it is not given: {', '.join(sorted(unknown))}"


def _fields(text: str) -> set[str]:
    return {field for _, field, _, _ in Formatter().parse(text) if field is not None}


def _fields_allowed(place: str, model: dict[str, str]) -> set[str]:
    stem, _, form = place.rpartition(".")
    if form in ("none", "one", "other"):
        return {"count"} | _fields(model.get(f"{stem}.other", "")) | _fields(model.get(place, ""))
    return _fields(model.get(place, ""))
