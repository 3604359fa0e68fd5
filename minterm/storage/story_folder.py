"""The stories in the player's own folder. Listing them reads none."""

import os
from pathlib import Path
from typing import NamedTuple

from minterm.gameplay.inquiry.viewer import cover_of
from minterm.gameplay.inquiry.views import StoryCover
from minterm.gameplay.modes import Draft
from minterm.rules.inquiry.parser import parse, tidy_lines
from minterm.storage.documents import read_text
from minterm.storage.faults import FileError
from minterm.storage.stories import MAX_MEGABYTES, SUFFIX, draft_in, name_of, playable
from minterm.storage.typed_names import name_meant, no_such_name

# Notepad likes to add .txt.
SUFFIXES = (SUFFIX, f"{SUFFIX}.txt")
# In characters. Of a story longer than the first, only the second is parsed for its cover.
LONG, HEAD = 100_000, 4000


class StoryFile(NamedTuple):
    path: Path

    @property
    def name(self) -> str:
        """Without either suffix."""
        return name_of(self.path.with_suffix("") if _has_txt(self.path) else self.path)

    def cover(self) -> StoryCover:
        text = read_text(self.path, MAX_MEGABYTES)
        if len(text) > LONG:
            story = parse(tidy_lines(text[:HEAD]))[0]
        else:
            story = playable(Path(self.path.name), tidy_lines(text))
        cover = cover_of(f"./{name_of(self.path)}", story)._replace(title=story.title or self.name)
        return cover._replace(endings=None) if len(text) > LONG else cover

    def draft(self) -> Draft:
        return draft_in(self.path)


def story_files(folder: Path) -> list[StoryFile]:
    """By name. A folder that is not there yet has none."""
    try:
        names = sorted(os.listdir(folder), key=str.casefold)  # noqa: PTH208 (raises at once)
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise FileError.about(folder, f"cannot be read: {error.strerror}") from None
    shown = (name for name in names if not name.startswith("."))
    return [StoryFile(folder / name) for name in shown if name.lower().endswith(SUFFIXES)]


def find_story(name_or_file: str, shipped: list[str], folder: Path) -> Draft:
    """One of the game's own, or else a file, or else one in the player's `folder`."""
    if name_or_file in shipped:
        return Draft(name_or_file, None)
    if os.path.isfile(file := Path(name_or_file)):  # noqa: PTH113 (never raises)
        return draft_in(file)
    own = story_files(folder)
    for story in own:
        if name_or_file.casefold() in (story.name.casefold(), story.path.name.casefold()):
            return story.draft()
    names = [*shipped, *(story.name for story in own)]
    if (name := name_meant(name_or_file, names)) is not None:
        return (
            Draft(name, None) if name in shipped else own[names.index(name) - len(shipped)].draft()
        )
    if os.path.lexists(file):
        return draft_in(file)
    raise no_such_name(name_or_file, names)


def _has_txt(file: Path) -> bool:
    return file.suffix.lower() == ".txt"
