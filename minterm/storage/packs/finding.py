"""Tells which pack, or which folder of content, a path is or lies in."""

import os
from pathlib import Path

from minterm.storage.content import shipped_folder
from minterm.storage.modes import MODE_FOLDERS
from minterm.storage.overlay import Overlay
from minterm.storage.packs.pack import MANIFEST, Pack, open_content_folder, open_pack

_DEEPEST = 3


def root_of(path: Path) -> Path | None:
    """None if checking a pack or the game's content would not read `path`."""
    if path.suffix.lower() == ".zip" or has_manifest(path):
        return path
    game = Overlay(shipped_folder())
    whole = Path(os.path.abspath(path))  # noqa: PTH100 (keeps links)
    for folder in reversed(whole.parents[:_DEEPEST]):
        name = whole.relative_to(folder).as_posix().lower().removesuffix(".txt")
        is_read = game.is_content(name)
        # A mode's folder is no sign of a pack, since it holds files that are played by themselves.
        if has_manifest(folder) or (is_read and _holds_content(folder, MODE_FOLDERS)):
            # As it was typed, if that reaches so far up.
            typed = [each for each in path.parents if each.resolve() == folder.resolve()]
            return typed[0] if typed else folder
    if path.is_dir() and (_holds_content(path, ("stories",)) or _wraps_a_pack(path)):
        return path
    return None


def pack_at(root: Path) -> Pack:
    is_bare = root.is_dir() and not has_manifest(root) and not _wraps_a_pack(root)
    return open_content_folder(root) if is_bare else open_pack(root)


def has_manifest(folder: Path) -> bool:
    return any(name.removesuffix(".txt") == MANIFEST for name in _names(folder))


def _wraps_a_pack(folder: Path) -> bool:
    return any(folder.glob(f"*/{MANIFEST}"))


def _holds_content(folder: Path, but: tuple[str, ...]) -> bool:
    return bool(_names(folder) & _names(shipped_folder()) - {*but})


def _names(folder: Path) -> set[str]:
    return {path.name.lower() for path in folder.glob("*")}
