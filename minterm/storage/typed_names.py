"""Finds a story or a setup by its name, as somebody would type it."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from minterm.rules.inquiry.names import did_you_mean
from minterm.storage.faults import FileError


def name_meant(typed: str, names: Sequence[str]) -> str | None:
    """Whatever its capitals, and whether it has spaces or hyphens."""
    alike = [name for name in dict.fromkeys(names) if _loose(name) == _loose(typed)]
    alike = [name for name in alike if name.casefold() == typed.casefold()] or alike
    if len(alike) > 1:
        raise FileError.about(Path(typed), f"could be {' or '.join(alike)}. Type one of those")
    return alike[0] if alike else None


def no_such_name(typed: str, names: Sequence[str]) -> FileError:
    file = Path(typed)
    near = did_you_mean(file.stem.casefold(), list(names))
    return FileError.about(file, f"is neither a file nor one of {', '.join(names)}{near}")


def _loose(name: str) -> list[str]:
    return re.findall(r"[^\s_-]+", unicodedata.normalize("NFC", name).casefold())
