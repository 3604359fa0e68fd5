"""Checks a pack as it lies over the game."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from minterm.cli.checking import Report
from minterm.cli.checking.stories import story_report
from minterm.rules.inquiry.parser import tidy_lines
from minterm.storage.checks.everything import check_content
from minterm.storage.content import shipped_folder
from minterm.storage.faults import Fault, FileError, printable
from minterm.storage.overlay import Overlay
from minterm.storage.packs.naming import strays
from minterm.storage.packs.pack import MANIFEST, Pack
from minterm.storage.packs.summary import summary
from minterm.storage.stories import SUFFIX


def pack_report(pack: Pack, beneath: Sequence[Pack], part: Path, max_states: int) -> Report:
    """`part` is the pack's own path, or the file or folder in it that was asked about."""
    if part.name.lower().startswith(MANIFEST):
        part = pack.path
    others = (other for other in beneath if other.name != pack.name)
    content = Overlay(shipped_folder(), [*others, pack])
    faults = [*check_content(content), *strays(content)]
    told: Report = []
    for name, file in pack.files.items():
        if name.endswith(SUFFIX) and content.is_content(name) and file.path.is_relative_to(part):
            try:
                told += _story(content, name, max_states)
            except FileError as error:
                faults += error.faults
    faults = [f for f in dict.fromkeys([*faults, *content.ignored]) if f.file.is_relative_to(part)]
    report = [*_lines(faults), *told]
    if any(is_error for _, is_error in report):
        return report
    lines = [f"{part}: ok", *(summary(content) if part == pack.path else ())]
    return report + [(printable(line), False) for line in lines]


def _story(content: Overlay, name: str, max_states: int) -> Report:
    """A copy of one of the game's own has been proved already."""
    text = content.text(name)
    if content.is_own(name) and text == content.up_to(0).text(name):
        return []
    return story_report(content.path(name), tidy_lines(text), max_states)


def _lines(faults: list[Fault]) -> Iterator[tuple[str, bool]]:
    """The errors come last, where they will be seen."""
    for fault in sorted(faults, key=lambda fault: (not fault.is_advice, fault.file)):
        yield (f"{fault} (warning)", False) if fault.is_advice else (str(fault), True)
