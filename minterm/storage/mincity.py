"""MinCity's content, and setup files from outside the game."""

import os
from functools import partial
from pathlib import Path

from minterm.rules.mincity.script import Limits, Miner, Numbers, Script, Setup
from minterm.rules.mincity.setups import setup_faults
from minterm.storage.checks.fields import blanks, fits
from minterm.storage.content_files import read_content
from minterm.storage.faults import Fault, FileError, Finding, printable
from minterm.storage.overlay import Overlay
from minterm.storage.typed_names import name_meant, no_such_name

LONGEST_TITLE = 24


def read_script(content: Overlay) -> Script:
    numbers = content.read("mincity/numbers.toml", Numbers)
    read = partial(setup_in, content, numbers.endings)
    return Script(
        people=content.folder_of("mincity/people", Miner),
        setups=content.folder("mincity/setups", read),
        gangs=content.folder("mincity/gangs", read),
        numbers=numbers,
    )


def setup_in(content: Overlay, limits: Limits, name: str) -> Setup:
    return content.read(name, Setup, partial(_setup_findings, limits))


def read_setup(file: Path, limits: Limits) -> Setup:
    setup = read_content(file, Setup)
    if findings := _setup_findings(limits, setup):
        raise FileError(Fault(file, *finding) for finding in findings)
    return setup


def _setup_findings(limits: Limits, setup: Setup) -> list[Finding]:
    return [
        *blanks(setup),
        *fits("title", setup.title, LONGEST_TITLE),
        *setup_faults(setup, limits),
    ]


def find_setup(name_or_file: str, script: Script) -> tuple[str, Setup | None]:
    """The setup's name, and the setup itself if it comes from outside the game."""
    if name_or_file in script.setups:
        return name_or_file, None
    file, names = Path(name_or_file), list(script.setups)
    if not os.path.isfile(file) and (name := name_meant(name_or_file, names)):  # noqa: PTH113
        return name, None
    if not os.path.lexists(file):
        raise no_such_name(name_or_file, names)
    return " ".join(printable(file.stem).split()), read_setup(file, script.numbers.endings)
