"""Reads a small pack at once, so that a slip in it stops the start and not the game."""

from collections.abc import Mapping

from minterm.gameplay.edition import Edition
from minterm.storage.faults import FileError
from minterm.storage.formats import FAULTS_SHOWN
from minterm.storage.overlay import Overlay

# A larger pack, such as a translation, is read as it is needed, like the game's own content.
MOST_FILES_READ_AT_ONCE = 40
_CHECK_THEMSELVES = ("words/", "stories/", "mincity/setups/")


def prove(content: Overlay, edition: Edition) -> None:
    """Raises `FileError`. What belongs to one mode alone is read in full when that mode opens."""
    from minterm.storage.packs.naming import misnamed, strays  # most starts have no pack

    if faults := list(misnamed(content)):
        raise FileError(faults[:FAULTS_SHOWN])
    content.ignored.update(dict.fromkeys(strays(content)))
    if not all(name.startswith(_CHECK_THEMSELVES) for p in content.packs for name in p.files):
        _check_as_read(content, edition)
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
            if content.on_reading and not folder:  # such as the visitors, who come late in a game
                content.on_reading(name)


def _check_as_read(content: Overlay, edition: Edition) -> None:
    from minterm.storage.checks.glance import CARDS, Glance  # the checks take time to import

    glance = Glance(content, edition)
    content.on_reading = glance.at
    if content.touches(*CARDS):  # which have been read already
        glance.at_the_cards()
