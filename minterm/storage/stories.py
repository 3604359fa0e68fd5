"""Story files, as people's editors save them."""

from functools import partial
from pathlib import Path

from minterm.gameplay.errors import UnusableError
from minterm.rules.inquiry.findings import WARNINGS, Finding
from minterm.rules.inquiry.parser import parse, tidy_lines
from minterm.rules.inquiry.progress import Draft
from minterm.rules.inquiry.repeats import without_repeats
from minterm.rules.inquiry.story import Story
from minterm.storage.documents import read_text
from minterm.storage.faults import printable
from minterm.storage.overlay import Overlay

SUFFIX = ".story"
MAX_MEGABYTES = 1
# A route of thousands of choices is a proof, but nobody will read its middle.
LONGEST_ROUTE = 300


def read_story_lines(file: Path) -> list[str]:
    return tidy_lines(read_text(file, MAX_MEGABYTES))


def playable(file: Path, lines: list[str]) -> Story:
    story, findings = parse(lines)
    if findings:
        in_order = sorted(findings, key=lambda finding: finding.line)
        raise UnusableError("\n".join(describe(file, finding) for finding in in_order))
    return story


def read_story(file: Path) -> Story:
    return playable(file, read_story_lines(file))


def story_in(content: Overlay, name: str) -> Story:
    return playable(content.path(name), tidy_lines(content.text(name)))


def name_of(file: Path) -> str:
    return " ".join(printable(file.stem).split())


def draft_in(file: Path) -> Draft:
    lines = read_story_lines(file)
    playable(file, lines)
    return Draft(name_of(file), lines, reread=partial(read_story_lines, file))


def describe(file: Path, finding: Finding) -> str:
    warning = " (warning)" if finding.code in WARNINGS else ""
    said = printable(f"{file}:{finding.line}: {finding.code}: {finding.message}{warning}")
    if finding.route is None:
        return said
    route = tuple(without_repeats(finding.route))
    if len(route) > LONGEST_ROUTE:
        half = LONGEST_ROUTE // 2
        route = (*route[:half], f"({len(route) - 2 * half} more)", *route[-half:])
    way = f"choose {', '.join(route)}" if route else "the reader gets here before making any choice"
    return f"{said}\n    {way}"
