"""Reads a TOML file as people's editors save it, within limits of size and depth."""

import json
import os
import stat
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from minterm.storage.faults import Fault, FileError
from minterm.storage.toml_limits import MAX_DEPTH, TOO_DEEP, excess

Stamp = tuple[int, int]
"""When a file was last changed, and its size."""

MEGABYTE = 1024 * 1024

_WRONG_ENCODING = "is not UTF-8 or UTF-16 text. Save it as plain text, in one of those encodings"
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")


def read_document(file: Path, megabytes: int, may_be_empty: bool = False) -> dict[str, Any]:
    return parse_document(file, read_text(file, megabytes), may_be_empty)


def parse_document(file: Path, text: str, may_be_empty: bool = False) -> dict[str, Any]:
    if cause := excess(text):
        raise FileError.about(file, cause)
    try:
        document = tomllib.loads(text)
    except RecursionError:
        raise FileError.about(file, TOO_DEEP) from None
    except ValueError as error:
        from minterm.storage.toml_slips import slips  # sound files are read without it

        causes = (f"is not valid TOML: {slip}" for slip in slips(text, error))
        raise FileError(Fault(file, "", cause) for cause in causes) from None
    if not (document or may_be_empty):
        raise FileError.about(file, "is empty")
    if is_deeper(document, MAX_DEPTH):
        raise FileError.about(file, TOO_DEEP)
    return document


def toml_files(folder: Path) -> list[Path]:
    return [folder / name for name in sorted(stamped_files(folder))]


def stamped_files(folder: Path) -> dict[str, Stamp]:
    """The TOML files of a folder, by name. A folder that is not there yet has none."""
    stamps = {}
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                if entry.name.endswith(".toml"):
                    with suppress(OSError):  # it may have gone since it was listed
                        if stat.S_ISREG((status := entry.stat()).st_mode):
                            stamps[entry.name] = status.st_mtime_ns, status.st_size
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        raise FileError.about(folder, f"cannot be read: {error.strerror}") from None
    return stamps


def read_text(file: Path, megabytes: int) -> str:
    return as_text(file, read_bytes(file, megabytes))


def read_bytes(file: Path, megabytes: int) -> bytes:
    try:
        status = file.stat()
        if not stat.S_ISREG(status.st_mode):
            raise FileError.about(file, "is not a file")
        if status.st_size > megabytes * MEGABYTE:
            raise FileError.about(file, f"is larger than the limit of {megabytes} MB")
        return file.read_bytes()
    except OSError as error:
        raise FileError.about(file, f"cannot be read: {error.strerror}") from None


def as_text(file: Path, data: bytes) -> str:
    if data.startswith(_DOCUMENTS):
        raise FileError.about(file, "is a formatted document or an archive. Save it as plain text")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FileError.about(file, _WRONG_ENCODING, f"line {line}") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        cause = "holds a zero byte, so it is damaged or is UTF-16 with no byte-order mark"
        raise FileError.about(file, f"{cause}. Save it as UTF-8", f"line {line}")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def is_deeper(document: dict[str, Any], levels: int) -> bool:
    level: list[Any] = [document]
    for _ in range(levels + 1):
        children = (node.values() if isinstance(node, dict) else node for node in level)
        level = [child for nodes in children for child in nodes if isinstance(child, dict | list)]
    return bool(level)
