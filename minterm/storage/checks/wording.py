"""The wording as a whole: nothing is missing or empty, and every form is one of the language's."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from minterm.gameplay.words import EXACT_FORMS
from minterm.storage.checks.fields import blanks
from minterm.storage.checks.folder import Folder
from minterm.storage.content import shipped_folder
from minterm.storage.faults import Fault, Finding
from minterm.storage.overlay import Overlay
from minterm.storage.packs.merging import within
from minterm.storage.packs.wording import is_section, merged_words


def check_wording(folder: Folder) -> Iterator[Fault]:
    """Against the shipped wording, which the tests hold to the code."""
    game = Overlay(shipped_folder())
    rule = folder.words.get("language", {}).get("plural")
    forms = {*EXACT_FORMS.values(), *(rule if isinstance(rule, dict) else ["one"]), "other"}
    for stem, name in game.names("words").items():
        if stem in folder.words:
            found = _file(stem, game.document(name), folder.words[stem], forms)
            yield from (Fault(folder.path / name, *finding) for finding in found)
        elif not folder.is_unreadable("words", stem):
            yield Fault(folder.path / name, "", "is missing")
    if folder.town and folder.districts:
        for id in {district.id for district in folder.town.districts} - {*folder.districts}:
            yield Fault(folder.path / "words/terms.toml", f"district.{id}", "is missing")


def _file(stem: str, model: dict[str, Any], own: dict[str, Any], forms: set[str]) -> list[Finding]:
    found: list[Finding] = []
    merged_words(stem, model, own, lambda place, cause: found.append((place, cause)))
    # A count of none may go unmentioned.
    found += (finding for finding in blanks(own) if not finding[0].endswith(".none"))
    # A language may have no plural forms at all.
    return [*found, *_entries(model | {"plural": {}} if stem == "language" else model, own, forms)]


def _entries(
    model: Mapping[str, Any], own: Mapping[str, Any], forms: Collection[str], place: str = ""
) -> Iterator[Finding]:
    for key, wanted in model.items():
        here, entry = within(place, key), own.get(key)
        if entry is None:
            yield here, "is missing"
        elif isinstance(entry, dict) and is_section(wanted):
            yield from _entries(wanted, entry, forms, here)
        elif isinstance(entry, dict):
            # The game's own forms show through in a language that has no use for them.
            for form in entry.keys() - {*forms, "by", *(wanted if entry == wanted else ())}:
                known = ", ".join(sorted(forms))
                yield f"{here}.{form}", f"is not one of this language's forms: {known}"
