"""Reads a TOML file as people's editors save it, within limits of size and depth."""

import codecs
import re
import stat
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from minterm.storage.faults import FileError

MEGABYTE = 1024 * 1024
MAX_DEPTH = 50

_WRONG_ENCODING = "is not UTF-8 or UTF-16 text. Save it as plain text, in one of those encodings"
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
_TOO_DEEP = f"is nested more than {MAX_DEPTH} levels deep"
# The parser takes quadratic time over a dotted key, so a very long one is refused unparsed.
_LONG_DOTTED_KEY = re.compile(
    rf"""^[ \t\[]*+(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){{{MAX_DEPTH}}}""", re.M
)


def read_document(file: Path, megabytes: int, may_be_empty: bool = False) -> dict[str, Any]:
    text = read_text(file, megabytes)
    if _LONG_DOTTED_KEY.search(text):
        raise FileError.about(file, _TOO_DEEP)
    try:
        document = tomllib.loads(text)
    except RecursionError:
        raise FileError.about(file, _TOO_DEEP) from None
    except ValueError as error:
        raise FileError.about(file, f"is not valid TOML: {error}{_culprit(text, error)}") from None
    if not (document or may_be_empty):
        raise FileError.about(file, "is empty")
    if _is_too_deep(document):
        raise FileError.about(file, _TOO_DEEP)
    return document


def toml_files(folder: Path) -> list[Path]:
    """A folder that is not there yet has none."""
    try:
        return sorted(f for f in folder.iterdir() if f.suffix == ".toml" and f.is_file())
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise FileError.about(folder, f"cannot be read: {error.strerror}") from None


def read_text(file: Path, megabytes: int) -> str:
    try:
        status = file.stat()
        if not stat.S_ISREG(status.st_mode):
            raise FileError.about(file, "is not a file")
        if status.st_size > megabytes * MEGABYTE:
            raise FileError.about(file, f"is larger than the limit of {megabytes} MB")
        data = file.read_bytes()
    except OSError as error:
        raise FileError.about(file, f"cannot be read: {error.strerror}") from None
    if data.startswith(_DOCUMENTS):
        raise FileError.about(file, "is a formatted document or an archive. Save it as plain text")
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FileError.about(file, _WRONG_ENCODING, f"line {line}") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no mark, UTF-16 shows itself by a zero beside every space.
    head = data[:2000]
    if b"\0" not in head:
        return "utf-8-sig"
    pairs = [head[at : at + 2] for at in range(0, len(head), 2)]
    for encoding in ("utf-16-le", "utf-16-be"):
        if 2 * pairs.count(" ".encode(encoding)) > head.count(b" "):
            return encoding
    return "utf-8-sig"


def _culprit(text: str, error: ValueError) -> str:
    """Names the character that the parser stopped at, if it only looks like a space or a quote."""
    if place := re.search(r"line (\d+), column (\d+)", str(error)):
        line, column = map(int, place.groups())
        char = text.split("\n")[line - 1][column - 1 : column]
        if not char.isascii():
            return f". There is a {unicodedata.name(char, 'strange character').lower()} there"
    return ""


def _is_too_deep(document: dict[str, Any]) -> bool:
    level: list[Any] = [document]
    for _ in range(MAX_DEPTH + 1):
        children = (node.values() if isinstance(node, dict) else node for node in level)
        level = [child for nodes in children for child in nodes if isinstance(child, dict | list)]
    return bool(level)
