"""Reads a small pack at once, so that a slip in it stops the start and not the game."""

from collections.abc import Mapping

from minterm.gameplay.edition import Edition
from minterm.storage.overlay import Overlay

# A larger pack, such as a translation, is read as it is needed, like the game's own content.
MOST_FILES_READ_AT_ONCE = 40


def prove(content: Overlay, edition: Edition) -> None:
    """Raises `FileError`. What belongs to one mode alone is read in full when that mode opens."""
    scenario = edition.scenario
    folders: dict[str, Mapping[str, object]] = {
        "citizens": scenario.cast,
        "exhibits": scenario.exhibits,
        "groups": scenario.groups,
        "questions": scenario.questions,
        "versions": scenario.versions,
    }
    small = (pack for pack in content.packs if len(pack.files) <= MOST_FILES_READ_AT_ONCE)
    for name, file in (each for pack in small for each in pack.files.items()):
        folder, _, stem = name.removesuffix(".toml").rpartition("/")
        if not content.is_content(name):
            continue
        if not name.endswith(".toml"):
            file.text()
        elif folder in folders:
            folders[folder][stem]
        elif folder == "words":
            edition.words.has(stem)
        else:
            content.parsed(file)
