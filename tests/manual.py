"""The manual's pages, and their text without the code."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]


def without_examples(markdown: str) -> str:
    return re.sub(r"^ *(`{3,}).*?^ *\1", "", markdown, flags=re.MULTILINE | re.DOTALL)


def prose(markdown: str) -> str:
    """All that is not in code type."""
    return re.sub(r"(`+).+?\1", "", without_examples(markdown), flags=re.DOTALL)
