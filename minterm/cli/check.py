"""`minterm check [PATH...]`"""

import os
from argparse import Namespace
from pathlib import Path

from minterm.storage.checks.everything import check_folder
from minterm.storage.content import shipped_edition, shipped_folder
from minterm.storage.faults import Fault, FileError, printable
from minterm.storage.saves.shelf import read_game

FOUND_ERRORS = 1


def run(options: Namespace) -> int:
    paths: list[Path] = options.paths or [shipped_folder()]
    if missing := [path for path in paths if not os.path.exists(path)]:  # noqa: PTH110 (never raises)
        raise FileError(Fault(path, "", "does not exist") for path in missing)
    status = 0
    for path in paths:
        faults = _faults(path)
        print("\n".join(map(str, faults)) or printable(f"{path}: ok"))
        status = FOUND_ERRORS if faults else status
    return status


def _faults(path: Path) -> list[Fault]:
    if path.is_dir() and _is_content(path):
        return check_folder(path)
    # A file of content makes sense only with the rest of its folder.
    whole = path.resolve()
    if folder := next(filter(_is_content, whole.parents[:2]), None):
        return [fault for fault in check_folder(folder) if fault.file.is_relative_to(whole)]
    saves = sorted(path.glob("*.toml")) if path.is_dir() else [path]
    if not saves:
        raise FileError.about(path, "holds neither content nor saves")
    return [fault for save in saves for fault in _save_faults(save)]


def _is_content(folder: Path) -> bool:
    return (folder / "tuning.toml").exists() or (folder / "citizens").is_dir()


def _save_faults(file: Path) -> tuple[Fault, ...]:
    try:
        read_game(file, shipped_edition())
    except FileError as error:
        return error.faults
    return ()
