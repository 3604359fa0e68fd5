"""How much of the game's text a translation has left as it was."""

import re
from collections import Counter
from typing import NamedTuple

from minterm.storage.overlay import Overlay
from minterm.storage.packs.prose import with_prose

_FIELD = re.compile(r"\{[^{}|]*[|}]")
_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")
# In a story's directive or choice, a quotation of one small word is an id.
_QUOTED_TEXT = re.compile(r'"((?:\\.|[^"\\])*)"')
_STORY_ID = re.compile(r"[a-z0-9_-]+")


class Coverage(NamedTuple):
    """Counts of the game's words, by the folder at the top of content/, or "" for none."""

    left: Counter[str]
    total: Counter[str]


def coverage(content: Overlay) -> Coverage:
    game, counts = content.up_to(0), Coverage(Counter(), Counter())
    for file in sorted(content.root.rglob("*")):
        if file.suffix in (".toml", ".story"):
            name = file.relative_to(content.root).as_posix()
            folder, own = name.partition("/")[0] if "/" in name else "", texts_of(game, name)
            now = set(texts_of(content, name) if content.layers(name) else own)
            for text in own:
                words = len(_WORD.findall(_FIELD.sub("", text)))
                counts.total[folder] += words
                counts.left[folder] += words * (text in now)
    return counts


def texts_of(content: Overlay, name: str) -> list[str]:
    texts: list[str] = []
    if name.endswith(".toml"):
        with_prose(name, content.document(name), texts.append)
        return texts
    for line in map(str.strip, content.text(name).splitlines()):
        if line.startswith(("@when", "@else")):
            texts.append(line.partition(":")[2])
        elif line.startswith("@") or (line.startswith("*") and '"' in line):
            texts += (text for text in _QUOTED_TEXT.findall(line) if not _STORY_ID.fullmatch(text))
        elif not line.startswith(("#", "==", "->")):
            texts.append(line)
    return texts
