"""A copy of content/ in a pseudo-language: Cyrillic, a third longer, and readable by a test.

Each Latin letter becomes one Cyrillic letter, and words are padded with a letter that stands for
nothing. The padding goes before a word's last letter, so that no cut can take padding alone.
"""

import re
import shutil
import tomllib
import unicodedata
from math import ceil
from string import ascii_letters

import tomli_w

from minterm.rules.inquiry.paragraphs import is_prose
from minterm.rules.inquiry.parser import MOST_ANSWERS
from minterm.storage.content import shipped_folder

_CYRILLIC, _PADDING = "абцдефгхижклмнопщрстувшчыз", "я"
_THERE = str.maketrans(ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_BACK = str.maketrans(_CYRILLIC + _CYRILLIC.upper(), ascii_letters, _PADDING + _PADDING.upper())

_FIELD = re.compile(r"\{[^{}|]*[|}]|\}")  # or the two ends of a detail's mark
_FIELD_OR_WORD = re.compile(rf"{_FIELD.pattern}|([A-Za-z]+)")
_QUOTED = re.compile(r'"(?:\\.|[^"\\])*"')

# Play shows nothing from these.
_UNSHOWN = {"agata", "first_case", "numbers", "portraits", "stroyev", "town", "tuning", "zones"}
# Outside words/, the fields that hold ids. Any other is taken for text.
_IDS = {
    *("actions", "before", "category", "cell", "district", "effect", "fatal", "free", "health"),
    *("id", "kind", "manner", "of", "one_of", "portrait", "provenance", "roles", "standing"),
    *("bond", "feud"),
    *("article", "taken", "task", "temperament", "upgrade", "wear"),
    *("deal.names", "opened_by", "start"),
    *("articles", "family", "gift", "pattern", "provided", "triggers.when"),
    *("also", "answers", "details", "near", "raised_by", "that", "this"),
}
_TOWN_IDS = {"answered", "citizen", "conduct", "deal_with", "deed", "district", "kind", "provided"}
# Which of a story directive's quotations are text. Otherwise it is the first.
_TEXT_IN = {"@clue": (1, 2), "@board_link": (3,), "@clue_add": (), "@if": ()}
_TEXT_IN["@cipher"] = range(MOST_ANSWERS + 2)


def pseudo(text):
    text = unaccented(text)
    letters = sum(map(len, _FIELD_OR_WORD.findall(text)))
    extra, passed = ceil(len(_FIELD.sub("", text)) / 3), 0

    def lengthen(match):
        nonlocal passed
        if not (word := match[1]):
            return match[0]
        before, passed = passed, passed + len(word)
        padding = _PADDING * (extra * passed // letters - extra * before // letters)
        return word[:-1].translate(_THERE) + padding + word[-1].translate(_THERE)

    return _FIELD_OR_WORD.sub(lengthen, text)


def read_back(text):
    """The English that a piece of either edition stands for."""
    return unaccented(text.translate(_BACK))


def unaccented(text):
    return re.sub("[à-öø-ÿ]", lambda match: unicodedata.normalize("NFD", match[0])[0], text)


def write_pseudo_edition(folder):
    shutil.copytree(shipped_folder(), folder)
    for file in folder.rglob("*.toml"):
        if file.stem not in _UNSHOWN or file.parent.name == "words":
            document = _document(file, tomllib.loads(file.read_text(encoding="utf-8")))
            file.write_text(tomli_w.dumps(document), encoding="utf-8")
    for file in folder.rglob("*.story"):
        lines = file.read_text(encoding="utf-8").splitlines()
        file.write_text("\n".join(map(_story_line, lines)), encoding="utf-8")
    return folder


def _document(file, document):
    if file.parent.name != "words" and file.stem in ("memos", "visitors"):
        return _translated(document, _TOWN_IDS)
    if file.parent.name != "words" and file.stem == "acts":
        return _translated(document, {"about", "id", "needs"})
    if file.parent.name == "people":  # a bond or a feud is an id, but among the lines it is text
        lines = _translated(document["lines"], set())
        return _translated(document, _IDS) | {"lines": lines}
    if file.parent.name != "words":
        return _translated(document, _IDS)
    if file.stem == "language":
        return document | {"longer": 34}
    # What is typed in plain play stays, as the keys of the screen do.
    return _translated(document, {"letters", "answers"} if file.stem == "plain" else set())


def _translated(value, kept, parent=""):
    if isinstance(value, dict):
        return {
            key: item if {key, f"{parent}.{key}"} & kept else _translated(item, kept, key)
            for key, item in value.items()
        }
    if isinstance(value, list):
        return [_translated(item, kept, parent) for item in value]
    return pseudo(value) if isinstance(value, str) else value


def _story_line(line):
    if line.startswith(("#", "==", "->")):
        return line
    if line.startswith(("@when", "@else")):
        condition, colon, prose = line.partition(":")
        return condition + colon + pseudo(prose)
    if is_prose(line):
        return pseudo(line)
    wanted, places = _TEXT_IN.get(line.partition(" ")[0], (0,)), iter(range(len(line)))
    return _QUOTED.sub(
        lambda match: f'"{pseudo(match[0][1:-1])}"' if next(places) in wanted else match[0], line
    )
