"""`minterm check [PATH...]`"""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.markup import escape
from rich.progress import Progress

from minterm.gameplay.edition import Edition
from minterm.gameplay.player.profile import Archive
from minterm.gameplay.player.settings import Settings
from minterm.rules.inquiry.checker import check_story
from minterm.rules.inquiry.findings import WARNINGS
from minterm.rules.inquiry.graph import mermaid
from minterm.rules.inquiry.walk import MAX_STATES
from minterm.rules.mincity.script import Setup
from minterm.rules.quarter.zones import ZoneTable
from minterm.storage import stories
from minterm.storage.checks.everything import check_content, is_part_of
from minterm.storage.content import shipped_folder
from minterm.storage.documents import MEGABYTE, read_document, toml_files
from minterm.storage.faults import Fault, FileError, printable
from minterm.storage.formats import ARCHIVE
from minterm.storage.home import Home
from minterm.storage.mincity import read_setup
from minterm.storage.overlay import Overlay
from minterm.storage.packs.selection import Selection
from minterm.storage.player.records import read_record
from minterm.storage.player.settings_file import load_settings
from minterm.storage.player.stored import read_stored
from minterm.storage.quarter import read_zones
from minterm.storage.saves.folder import read_game
from minterm.storage.saves.snapshot import MAX_MEGABYTES

FOUND_ERRORS = 1

Report = list[tuple[str, bool]]
"""Things to print, each with whether it is an error."""


def run(options: Namespace) -> int:
    paths: list[Path] = options.paths or [shipped_folder()]
    if missing := [path for path in paths if not os.path.exists(path)]:  # noqa: PTH110 (never raises)
        raise FileError(Fault(path, "", "does not exist") for path in missing)
    if options.graph:
        print("\n\n".join(mermaid(stories.read_story(file)) for file in _to_draw(paths)))
        return 0
    status = 0
    for path in paths:
        report = _check(path, options.max_states or MAX_STATES, options.packs)
        print("\n".join(text for text, _ in report) or printable(f"{path}: ok"))
        status = FOUND_ERRORS if any(is_error for _, is_error in report) else status
    return status


def _to_draw(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        if not (files := _stories_in(path)):
            raise FileError.about(path, "holds no story to draw")
        yield from files


def _stories_in(path: Path) -> list[Path]:
    if path.is_dir():
        folders = (path, path / "stories", path / "events", path / "quarter" / "events")
        return [file for folder in folders for file in sorted(folder.glob(f"*{stories.SUFFIX}"))]
    # Notepad likes to add .txt.
    return [path] if {stories.SUFFIX, ".txt"} & {s.lower() for s in path.suffixes} else []


def _check(path: Path, max_states: int, packs: Selection) -> Report:
    told = _stories_in(path)
    report = [entry for file in told for entry in _story_report(file, max_states)]
    whole = path.resolve()
    content = next((f for f in (whole, *whole.parents[:3]) if is_part_of(f, whole)), None)
    if content:
        # A file of content makes sense only with the rest of its folder.
        found = check_content(Overlay(path if content == whole else content))
        faults = [fault for fault in found if fault.file.resolve().is_relative_to(whole)]
    else:
        home = Home.at(path)
        if path.is_dir():
            saves = [f for folder in (path, home.saves, home.records) for f in toml_files(folder)]
        else:
            saves = [] if told else [path]
        if not saves and not told:
            raise FileError.about(path, "holds no content, stories or saves")
        faults = [fault for save in saves for fault in _file_faults(save, packs.edition)]
    return [(str(fault), True) for fault in faults] + report


def _file_faults(file: Path, edition: Edition) -> tuple[Fault, ...]:
    """Checks a save, a player's other file, a setup or a zone table, told apart by its keys."""
    try:
        is_settings = file.name.startswith(Home.at(file.parent).settings.name)
        # Only a save grows past a megabyte, and the largest are too slow to parse twice.
        is_known = is_settings or (file.is_file() and file.stat().st_size > MEGABYTE)
        keys = set() if is_known else set(read_document(file, MAX_MEGABYTES))
        if is_settings or keys & set(Settings._fields):
            return tuple(load_settings(file, edition.words)[1])
        if keys & {"finished", "deeds"}:
            read_record(file)
        elif keys & Archive.__annotations__.keys():
            read_stored(file, ARCHIVE, Archive)
        elif "format" not in keys and keys & Setup.__annotations__.keys():
            read_setup(file, edition.scenario.mincity().numbers.endings)
        elif "format" not in keys and keys & ZoneTable.__annotations__.keys():
            read_zones(file)
        else:
            read_game(file, edition)
    except FileError as error:
        return error.faults
    return ()


def _story_report(file: Path, max_states: int) -> Report:
    lines = stories.read_story_lines(file)
    with _progress_bar(file, max_states) as advance:
        findings = check_story(lines, max_states, advance).findings
    return [(stories.describe(file, found), found.code not in WARNINGS) for found in findings]


@contextmanager
def _progress_bar(file: Path, max_states: int) -> Iterator[Callable[[int], None]]:
    """A progress bar for checking a story. It appears only if the check is slow."""
    bar = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    task = bar.add_task(escape(printable(file.name)), total=max_states)

    def advance(states: int) -> None:
        bar.start()
        bar.update(task, completed=states)

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()
