"""Reads a pack's files straight from its zip, within limits."""

import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from minterm.storage.documents import MEGABYTE, as_text, read_bytes
from minterm.storage.faults import FileError
from minterm.storage.packs.files import (
    FILE_MEGABYTES,
    MOST_FILES,
    MOST_MEGABYTES,
    TOO_MANY,
    PackFile,
    is_litter,
)

_HAS_A_PASSWORD = 0x1
_ENTRY = b"PK\x01\x02"


def in_zip(path: Path) -> Iterator[PackFile]:
    data = read_bytes(path, MOST_MEGABYTES)
    if data.count(_ENTRY) > MOST_FILES:  # before ZipFile has listed them all
        raise FileError.about(path, TOO_MANY)
    with _naming(path, "is neither a folder nor a sound zip"):
        archive = ZipFile(BytesIO(data))
    if sum(entry.file_size for entry in archive.infolist()) > MOST_MEGABYTES * MEGABYTE:
        raise FileError.about(path, f"unpacks to more than the limit of {MOST_MEGABYTES} MB")
    for entry in archive.infolist():
        # Some zips from Windows have backslashes, and this reads both kinds.
        name = PureWindowsPath(entry.filename)
        if name.anchor or ".." in name.parts or stat.S_ISLNK(entry.external_attr >> 16):
            raise FileError.about(path, "leads out of the pack", entry.filename)
        if name.parts and not any(map(is_litter, name.parts)):
            file = path.joinpath(*name.parts)
            yield PackFile(file, partial(_text, archive, entry, file))


def _text(archive: ZipFile, entry: ZipInfo, file: Path) -> str:
    if entry.flag_bits & _HAS_A_PASSWORD:
        raise FileError.about(file, "has a password. Zip it again without one")
    # The other methods cannot be stopped at a limit.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise FileError.about(file, "is compressed in an unusual way. Zip it again with Deflate")
    if entry.file_size > FILE_MEGABYTES * MEGABYTE:
        raise FileError.about(file, f"is larger than the limit of {FILE_MEGABYTES} MB")
    with _naming(file, "is damaged in the zip"), archive.open(entry) as stream:
        return as_text(file, stream.read(entry.file_size + 1))


@contextmanager
def _naming(file: Path, cause: str) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, zlib.error):
        raise FileError.about(file, cause) from None
