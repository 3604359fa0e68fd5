"""Opens one pack: its `pack.toml`, and the files beside it."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from minterm.storage.content_files import CONVERTER
from minterm.storage.documents import parse_document
from minterm.storage.faults import FileError, printable
from minterm.storage.packs.files import PackFile, by_name, in_folder, not_content
from minterm.storage.packs.lost import not_found
from minterm.storage.strict import structure

MANIFEST = "pack.toml"
LONGEST = {"name": 40, "author": 60, "about": 400}


@dataclass(frozen=True)
class Manifest:
    name: str
    author: str = ""
    about: str = ""


@dataclass(frozen=True, eq=False)
class Pack:
    """`files` are by their names in the layout of content/, such as `words/menu.toml`."""

    path: Path
    manifest: Manifest
    files: dict[str, PackFile]
    # Whatever else lies in it, which is never read.
    others: dict[str, PackFile] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.manifest.name


def open_pack(path: Path) -> Pack:
    """The pack may lie in a folder within `path`, as when it was zipped with its folder."""
    if not os.path.lexists(path):
        raise FileError([not_found(path)])
    files = by_name(path, everything := list(_files_in(path)))
    tops = [name.removesuffix(MANIFEST) for name in files if Path(name).name == MANIFEST]
    if not tops:
        raise FileError.about(path, f'is not a pack: it has no {MANIFEST} with a name = "…"')
    top = min(tops, key=len)
    if not all(other.startswith(top) for other in tops):
        raise FileError.about(
            path, "holds more than one pack. Give each a folder or zip of its own"
        )
    own = {name.removeprefix(top): file for name, file in files.items() if name.startswith(top)}
    others = not_content(files[top + MANIFEST].path.parent, everything)
    return Pack(path, _read_manifest(own.pop(MANIFEST)), own, others)


def open_content_folder(path: Path) -> Pack:
    """A folder in the layout of content/. With no `pack.toml`, it goes by the folder's name."""
    if not os.path.isdir(path):  # noqa: PTH112 (never raises)
        return open_pack(path)
    everything = list(in_folder(path, follows_links=True))
    files, others = by_name(path, everything), not_content(path, everything)
    if MANIFEST in files:
        return Pack(path, _read_manifest(files.pop(MANIFEST)), files, others)
    return Pack(path, Manifest(" ".join(printable(path.resolve().name).split())), files, others)


def _files_in(path: Path) -> Iterator[PackFile]:
    if os.path.isdir(path):  # noqa: PTH112 (never raises)
        return in_folder(path)
    from minterm.storage.packs.zips import in_zip  # zipfile is slow to import

    return in_zip(path)


def _read_manifest(file: PackFile) -> Manifest:
    document = parse_document(file.path, file.text(), may_be_empty=True)
    manifest = structure(CONVERTER, document, Manifest, file.path)
    if not manifest.name:
        raise FileError.about(file.path, "is empty", "name")
    for key, most in LONGEST.items():
        if len(getattr(manifest, key)) > most:
            raise FileError.about(file.path, f"is longer than {most} characters", key)
    return manifest
