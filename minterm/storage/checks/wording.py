"""A folder's wording against the shipped wording, which the tests hold to the code."""

import re
from collections.abc import Iterator, Mapping
from string import Formatter
from typing import Any

from minterm.gameplay.words import EXACT_FORMS
from minterm.storage.checks.fields import texts, within
from minterm.storage.checks.folder import MOST_PER_CENT_LONGER, Folder
from minterm.storage.content import shipped_folder
from minterm.storage.faults import Fault, FileError, Finding, printable
from minterm.storage.overlay import Overlay

_PATTERN = re.compile(r"(?:[0-9*?]|\[!?[0-9-]+\])+")
# A line of a list, or its stand-in such as `text_2`, is never chosen by a count.
_IS_A_PARAGRAPH = re.compile(r"\[|_\d+$")


def check_wording(folder: Folder) -> Iterator[Fault]:
    game = Overlay(shipped_folder())
    shipped = game.folder("words", game.document)
    rule = folder.words.get("language", {}).get("plural")
    forms = {*EXACT_FORMS.values(), *(rule if isinstance(rule, dict) else ["one"]), "other"}
    for name in shipped:
        file = folder.path / "words" / f"{name}.toml"
        if name in folder.words:
            try:
                model = shipped[name]
            except FileError:
                model = folder.words[name]
            own = folder.words[name]
            if name == "language":
                yield from (Fault(file, *finding) for finding in _language(own))
                model = {key: entry for key, entry in model.items() if key != "plural"}
            yield from (Fault(file, *finding) for finding in _compare(own, model, forms))
        elif not folder.is_unreadable("words", name):
            yield Fault(file, "", "is missing")
    if folder.town and "terms" in folder.words:
        named = dict(texts(folder.words["terms"]))
        for district in folder.town.districts:
            if f"district.{district.id}" not in named:
                yield Fault(
                    folder.path / "words/terms.toml", f"district.{district.id}", "is missing"
                )


def _compare(
    words: Mapping[str, Any], model: Mapping[str, Any], forms: set[str]
) -> Iterator[Finding]:
    own, wanted = dict(texts(words)), dict(texts(model))
    given = {place: _fields_if_sound(text) for place, text in wanted.items()}
    for stem, fields in _countable(given).items():
        if f"{stem}.other" in wanted or any(f"{stem}.{form}" in own for form in forms):
            yield from _forms(stem, own, fields, forms)
            # Which forms there are is the language's own affair, but for the last resort.
            for place in (stem, *(f"{stem}.{form}" for form in ("one", "other"))):
                wanted.pop(place, None)
            wanted[f"{stem}.other"] = ""
            given |= {f"{stem}.{form}": fields for form in forms}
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
            unknown = _fields(text) - given.get(place, set())
        except ValueError as error:
            yield place, f"has a bad {{field}}: {error}"
        else:
            if unknown and place in given:
                yield place, f"uses a field that it is not given: {', '.join(sorted(unknown))}"


def _countable(given: dict[str, set[str]]) -> dict[str, set[str]]:
    """The entries that may have several forms, each with the fields that any form may use."""
    entries: dict[str, set[str]] = {}
    for place, fields in given.items():
        stem, _, form = place.rpartition(".")
        if form in ("none", "one", "other") and f"{stem}.other" in given:
            entries[stem] = entries.get(stem, {"count"}) | fields
        elif fields and not _IS_A_PARAGRAPH.search(place):
            entries[place] = fields
    return entries


def _forms(stem: str, own: dict[str, str], fields: set[str], forms: set[str]) -> Iterator[Finding]:
    if own.get(f"{stem}.by", "count") not in fields:
        yield f"{stem}.by", f"should name the field that is counted: {', '.join(sorted(fields))}"
    for place in own:
        if place.startswith(f"{stem}.") and place.removeprefix(f"{stem}.") not in {*forms, "by"}:
            yield place, f"is not one of this language's forms: {', '.join(sorted(forms))}"


def _language(language: Mapping[str, Any]) -> Iterator[Finding]:
    if type(longer := language.get("longer")) is not int:
        yield "longer", "is missing or is not a whole number"
    else:
        yield from within("longer", longer, 0, MOST_PER_CENT_LONGER)
    if not isinstance(rule := language.get("plural"), dict):
        yield "plural", "is missing or is not a table"
        return
    for form, patterns in rule.items():
        if not isinstance(patterns, list) or not all(
            isinstance(pattern, str) and _PATTERN.fullmatch(pattern) for pattern in patterns
        ):
            yield f"plural.{form}", 'should be a list of patterns, such as ["1", "*[!1]1"]'


def _fields_if_sound(text: str) -> set[str]:
    """The game's own wording may be the one that is broken."""
    try:
        return _fields(text)
    except ValueError:
        return set()


def _fields(text: str) -> set[str]:
    return {field for _, field, _, _ in Formatter().parse(text) if field is not None}
