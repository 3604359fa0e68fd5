"""Warns of marks of emphasis in a pack's TOML files, where they would be printed as they are."""

from collections.abc import Iterator
from contextlib import suppress

from minterm.rules.inquiry.markup import ANY_EMPHASIS
from minterm.storage.checks.fields import texts
from minterm.storage.checks.folder import Folder
from minterm.storage.faults import Advice, Fault, FileError
from minterm.storage.packs.places import counted_from_one


def check_emphasis(folder: Folder) -> Iterator[Fault]:
    content = folder.content
    for name, file in (each for pack in content.packs for each in pack.files.items()):
        if not (name.endswith(".toml") and content.is_content(name)):
            continue
        with suppress(FileError):  # which is told by whatever reads the file
            for place, text in texts(content.parsed(file)):
                if found := ANY_EMPHASIS.search(text):
                    cause = f"{found[0]} is printed with its marks. Only a story has emphasis"
                    yield Fault(file.path, counted_from_one(place), Advice(cause))
