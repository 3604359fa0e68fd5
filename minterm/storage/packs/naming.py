"""A pack's files that are misnamed, or that lie where the game would never read them."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from minterm.storage.faults import Advice, Fault
from minterm.storage.overlay import OPEN_FOLDERS, Overlay

LONGEST_ID = 60

_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
# A story or a setup is only ever named whole, so its name may be words in any language.
_TITLE = re.compile(r"[\w-]+([ .][\w-]+)*")
_TITLED = ("stories", "mincity/setups")
_FOR_PEOPLE = re.compile(r".*(readme|licen[cs]e|changelog|\.(md|png|jpe?g|gif|db|ini)$)|[^.]*$")
_MOST_HINTS = 50
_MOST_NAMED = 12
# A hint never turns one kind of file into the other.
_BOTH = {".toml", ".story"}


def misnamed(content: Overlay) -> Iterator[Fault]:
    """The name of an added file is an id, which saves and commands must be able to hold."""
    for pack in content.packs:
        for name, file in pack.files.items():
            folder, _, last = name.rpartition("/")
            stem, dot, suffix = last.rpartition(".")
            if OPEN_FOLDERS.get(folder) != dot + suffix:
                continue
            if len(stem) > LONGEST_ID:
                yield Fault(file.path, "", f"has a name longer than {LONGEST_ID} characters")
            elif not (_TITLE if folder in _TITLED else _ID).fullmatch(stem):
                better = "-".join(re.findall("[a-z0-9]+", stem)) or "my-own"
                rule = "use small Latin letters, digits and hyphens"
                cause = f"the file's name is not an id: {rule}, as in {better}.{suffix}"
                yield Fault(file.path, "", cause)
            elif folder == "stories" and content.has(f"quarter/events/{last}"):
                yield Fault(file.path, "", "has the name of one of the Quarter's events")
            elif folder == "quarter/events" and content.is_own(f"stories/{last}"):
                yield Fault(file.path, "", "has the name of one of the inquiries")


def strays(content: Overlay) -> Iterator[Fault]:
    for pack in content.packs:
        unread = {name: f for name, f in pack.files.items() if not content.is_content(name)}
        unread |= {name: f for name, f in pack.others.items() if not _FOR_PEOPLE.match(name)}
        for count, (name, file) in enumerate(unread.items()):
            meant = count < _MOST_HINTS and _meant(content, PurePosixPath(name))
            cause = "is not a file that the game reads"
            if name in pack.others:
                cause += ": those are plain text, and end in .toml or .story"
            yield Fault(
                file.path, "", Advice(f"{cause}. Did you mean {meant}?" if meant else cause)
            )


def _meant(content: Overlay, path: PurePosixPath) -> str | None:
    from difflib import get_close_matches  # sound packs are read without it

    stem = path.name.partition(".")[0]
    for start in range(len(path.parts)):  # it may lie in a folder too many
        for suffix in (".toml", ".story"):
            name = "/".join((*path.parts[start:-1], stem + suffix))
            if content.is_content(name) and {suffix, path.suffix} != _BOTH:
                return name
    if path.suffix == ".story":
        return f"{'quarter/events' if 'event' in str(path.parent) else 'stories'}/{path.name}"
    folders = [name for name, suffix in OPEN_FOLDERS.items() if {suffix, path.suffix} != _BOTH]
    if folder := get_close_matches(str(path.parent), folders, n=1, cutoff=0.65):
        return f"{folder[0]}/{stem}{OPEN_FOLDERS[folder[0]]}"
    own = sorted(file.relative_to(content.root).as_posix() for file in content.root.rglob("*.toml"))
    same = [name for name in own if name.endswith(f"/{stem}.toml")]
    if near := get_close_matches(str(path), own, n=1, cutoff=0.8) or same:
        return near[0]
    beside = [name for name in own if name.rpartition("/")[0] == str(path.parent)]
    return f"one of {', '.join(beside)}" if 0 < len(beside) <= _MOST_NAMED else None
