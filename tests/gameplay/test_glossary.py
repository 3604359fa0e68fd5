"""The game and its manual keep to the glossary's one word for each thing."""

import re
import tomllib
from collections.abc import Iterator

import pytest

from tests.manual import ROOT, prose

CONTENT = ROOT / "content"

# Each word that is no longer used, and what docs/glossary.md says instead.
RETIRED = {
    r"materials?": "paper",
    r"pieces": "papers",
    r"secur(e|es|ed|ing)": "stitch in",
    r"falsifi\w+": "false paper, or forgery",
    r"camps?": "day off",
    r"chests?": "windfall",
    r"nodes?|halts?|(a|any|each|one) turning": "stop",
    r"top row": "market",
    r"requisition row": "requisition",
    r"stitch the case|case is worth|best cases": "file",
    r"you (are|will be) detained": "arrested",
}
# Characters may say what they like.
SPEECH = {"voices.toml", "galoshes.toml"}
# The pages of docs/ that a player reads.
PLAYERS_PAGES = (
    "between-games commands glossary hosting inquiries mincity packs plain playing quarter "
    "saves settings terminals"
)


def texts(entry: object, key: str = "") -> Iterator[tuple[str, str]]:
    """Every string in a TOML value, with the last part of its key."""
    if isinstance(entry, str):
        yield key, entry
    elif isinstance(entry, dict):
        for name, each in entry.items():
            yield from texts(each, name)
    elif isinstance(entry, list):
        for each in entry:
            yield from texts(each, key)


def retired_in(text: str) -> list[str]:
    shown = re.sub(r"\{\w+\}", "", text)
    return [
        f"“{found[0]}” should be “{word}”: {text}"
        for pattern, word in RETIRED.items()
        if (found := re.search(rf"\b({pattern})\b", shown, re.IGNORECASE))
    ]


@pytest.mark.parametrize(
    ("text", "count"), [("Two secured Materials.", 2), ("The campaign took {material}.", 0)]
)
def test_a_retired_word_is_found_whole_and_outside_fields(text, count):
    assert len(retired_in(text)) == count


def test_the_wording_has_no_retired_word():
    files = [f for f in CONTENT.glob("words/*.toml") if f.name not in SPEECH]
    said = [text for file in files for _, text in texts(tomllib.loads(file.read_text("utf-8")))]
    assert said
    assert [fault for text in said for fault in retired_in(text)] == []


def test_the_rules_on_cards_have_no_retired_word():
    files = [CONTENT / "kits.toml", CONTENT / "assignments.toml", *CONTENT.glob("quarter/*.toml")]
    rules = [
        text
        for file in files
        for key, text in texts(tomllib.loads(file.read_text("utf-8")))
        if key in {"rule", "goal"}
    ]
    assert rules
    assert [fault for text in rules for fault in retired_in(text)] == []


def test_code_type_is_not_prose():
    page = "A `node` is a stop.\n```json\n{camp}\n```\nOpen the chest, or ``a `halt` ``."
    assert [fault.split()[0] for fault in retired_in(prose(page))] == ["“chest”"]


@pytest.mark.parametrize("page", ["README", *(f"docs/{name}" for name in PLAYERS_PAGES.split())])
def test_a_players_page_has_no_retired_word(page):
    paragraphs = prose((ROOT / f"{page}.md").read_text("utf-8")).split("\n\n")
    assert [fault for text in paragraphs for fault in retired_in(" ".join(text.split()))] == []
