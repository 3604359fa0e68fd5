"""MinCity's content, and setup files from outside the game."""

import os
from pathlib import Path

from minterm.rules.mincity.script import Limits, Miner, Numbers, Script, Setup
from minterm.rules.mincity.setups import setup_faults
from minterm.storage.checks.fields import blanks, fits
from minterm.storage.content_files import LazyFolder, read_content
from minterm.storage.faults import Fault, FileError, printable

LONGEST_TITLE = 24


def read_script(folder: Path) -> Script:
    numbers = read_content(folder / "numbers.toml", Numbers)
    return Script(
        people=LazyFolder(folder / "people", lambda file: read_content(file, Miner)),
        setups=LazyFolder(folder / "setups", lambda file: read_setup(file, numbers.endings)),
        gangs=LazyFolder(folder / "gangs", lambda file: read_setup(file, numbers.endings)),
        numbers=numbers,
    )


def read_setup(file: Path, limits: Limits) -> Setup:
    setup = read_content(file, Setup)
    findings = [
        *blanks(setup),
        *fits("title", setup.title, LONGEST_TITLE),
        *setup_faults(setup, limits),
    ]
    if findings:
        raise FileError(Fault(file, *finding) for finding in findings)
    return setup


def find_setup(name_or_file: str, script: Script) -> tuple[str, Setup | None]:
    """The setup's name, and the setup itself if it comes from outside the game."""
    if name_or_file in script.setups:
        return name_or_file, None
    file = Path(name_or_file)
    if not os.path.lexists(file):
        raise FileError.about(file, f"is neither a file nor one of {', '.join(script.setups)}")
    return " ".join(printable(file.stem).split()), read_setup(file, script.numbers.endings)
