"""`minterm check [PATH...]`"""

import os
from argparse import Namespace
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from minterm.cli.checking import Report
from minterm.cli.checking.lone_files import file_faults
from minterm.cli.checking.packs import pack_report
from minterm.cli.checking.stories import stories_in, story_report
from minterm.rules.inquiry.graph import mermaid
from minterm.rules.inquiry.walk import MAX_STATES
from minterm.storage import stories
from minterm.storage.checks.everything import check_content
from minterm.storage.content import shipped_folder
from minterm.storage.documents import toml_files
from minterm.storage.faults import FileError, printable
from minterm.storage.home import Home
from minterm.storage.overlay import Overlay
from minterm.storage.packs.finding import has_manifest, pack_at, root_of
from minterm.storage.packs.lost import not_found
from minterm.storage.packs.pack import MANIFEST
from minterm.storage.packs.selection import Selection, from_environment

FOUND_ERRORS = 1


def run(options: Namespace) -> int:
    paths: list[Path] = options.paths or _in_use(options.packs) or [_by_default()]
    if missing := [path for path in paths if not os.path.exists(path)]:  # noqa: PTH110 (never raises)
        raise FileError(not_found(path, paths) for path in missing)
    if options.graph:
        print("\n\n".join(mermaid(stories.read_story(file)) for file in _to_draw(paths)))
        return 0
    status = 0
    for path in paths:
        report = _check(path, options)
        print("\n".join(text for text, _ in report) or printable(f"{path}: ok"))
        status = FOUND_ERRORS if any(is_error for _, is_error in report) else status
    return status


def _in_use(packs: Selection) -> list[Path]:
    return [*(pack.path for pack in from_environment()), *packs.given]


def _by_default() -> Path:
    return Path() if has_manifest(Path()) else shipped_folder()


def _to_draw(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        if not (files := stories_in(path)):
            raise FileError.about(path, "holds no story to draw")
        yield from files


def _check(path: Path, options: Namespace) -> Report:
    max_states, root = options.max_states or MAX_STATES, root_of(path)
    if root and root.resolve() != shipped_folder().resolve():
        given = takewhile(lambda other: other != root, options.packs.given)
        part = path if path.is_relative_to(root) else Path(os.path.abspath(path))  # noqa: PTH100
        return pack_report(pack_at(root), [*map(pack_at, given)], part, max_states)
    told = stories_in(path)
    report = [
        entry
        for file in told
        for entry in story_report(file, stories.read_story_lines(file), max_states)
    ]
    if root:
        # A file of content makes sense only with the rest of its folder.
        faults = [f for f in check_content(Overlay(root)) if _is_in(f.file, path)]
    else:
        home = Home.at(path)
        if path.is_dir():
            saves = [f for folder in (path, home.saves, home.records) for f in toml_files(folder)]
        else:
            saves = [] if told else [path]
        if not saves and not told:
            raise FileError.about(path, f"holds no {MANIFEST}, content, stories or saves")
        faults = [fault for save in saves for fault in file_faults(save, options.packs.edition)]
    return [(str(fault), True) for fault in faults] + report


def _is_in(file: Path, path: Path) -> bool:
    return file.resolve().is_relative_to(path.resolve())
