"""Finds stories and proves them."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.markup import escape
from rich.progress import Progress

from minterm.cli.checking import Report
from minterm.rules.inquiry.checker import check_story
from minterm.rules.inquiry.findings import WARNINGS
from minterm.storage import stories
from minterm.storage.faults import printable
from minterm.storage.overlay import OPEN_FOLDERS


def stories_in(path: Path) -> list[Path]:
    if path.is_dir():
        homes = [name for name, suffix in OPEN_FOLDERS.items() if suffix == stories.SUFFIX]
        # The path may be the top of some content, or the folder just above the stories.
        below = sorted({*homes, *(Path(name).name for name in homes)}, reverse=True)
        folders = (path, *(path / name for name in below))
        return [file for folder in folders for file in sorted(folder.glob(f"*{stories.SUFFIX}"))]
    # Notepad likes to add .txt.
    return [path] if {stories.SUFFIX, ".txt"} & {s.lower() for s in path.suffixes} else []


def story_report(file: Path, lines: list[str], max_states: int) -> Report:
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
