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
from minterm.storage.packs.prose import with_prose

_CYRILLIC, _PADDING = "абцдефгхижклмнопщрстувшчыз", "я"
_THERE = str.maketrans(ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_BACK = str.maketrans(_CYRILLIC + _CYRILLIC.upper(), ascii_letters, _PADDING + _PADDING.upper())

_FIELD = re.compile(r"\{[^{}|]*[|}]|\}")  # or the two ends of a detail's mark
_FIELD_OR_WORD = re.compile(rf"{_FIELD.pattern}|([A-Za-z]+)")
_QUOTED = re.compile(r'"(?:\\.|[^"\\])*"')

_TYPED = {"letters", "answers"}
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
        english = tomllib.loads(file.read_text(encoding="utf-8"))
        if (document := _document(file.relative_to(folder).as_posix(), english)) != english:
            file.write_text(tomli_w.dumps(document), encoding="utf-8")
    for file in folder.rglob("*.story"):
        lines = file.read_text(encoding="utf-8").splitlines()
        file.write_text("\n".join(map(_story_line, lines)), encoding="utf-8")
    return folder


def _document(name, document):
    if name == "words/language.toml":
        return document | {"longer": 34}
    translated = with_prose(name, document, pseudo)
    if name == "words/plain.toml":  # what is typed stays, as the keys of the screen do
        return _with_typed(translated, document)
    return translated


def _with_typed(translated, english):
    if not isinstance(english, dict):
        return translated
    return {
        key: item if key in _TYPED else _with_typed(translated[key], item)
        for key, item in english.items()
    }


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
