"""The manual's links lead somewhere."""

import re
from functools import cache
from pathlib import Path

import pytest

from tests.manual import PAGES, ROOT, prose, without_examples


@cache
def anchors(page: Path) -> set[str]:
    """As GitHub makes them from the headings. A repeated one gains a number."""
    found: set[str] = set()
    for heading in re.findall(r"^#+ (.+)", without_examples(page.read_text("utf-8")), re.MULTILINE):
        anchor = stem = re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
        repeats = 0
        while anchor in found:
            repeats += 1
            anchor = f"{stem}-{repeats}"
        found.add(anchor)
    return found


def broken_links(page: Path) -> list[str]:
    broken = []
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page.read_text("utf-8"))):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    return broken


def test_a_missing_file_or_heading_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# An act's `end`\n# Keys\n# Keys\n```sh\n# comment\n[a](example.md)\n```\n"
        "[a](#an-acts-end) [b](page.md#keys-1) [c](https://example.org) `[d](code.md)`\n"
        "[`e`](gone.md) [f](#comment) ![g](gone.png)\n"
    )
    assert broken_links(page) == ["gone.md", "#comment", "gone.png"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_relative_link_resolves(page):
    assert broken_links(page) == []
