"""What is wrong with a file, in words for the person who has to mend it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.printable import printable as printable

Finding = tuple[str, str]
"""A field, and what is wrong with it: a `Fault` before its file is known."""


class Advice(str):
    """A cause that does not stop play. In a pack it is only a warning."""

    __slots__ = ()


def advice(findings: Iterable[Finding]) -> Iterator[Finding]:
    return ((place, Advice(cause)) for place, cause in findings)


@dataclass(frozen=True, slots=True)
class Fault:
    """`place` is a field such as `find.value`, or empty for the file as a whole."""

    file: Path
    place: str
    cause: str

    @property
    def is_advice(self) -> bool:
        return isinstance(self.cause, Advice)

    def __str__(self) -> str:
        parts = str(self.file), _clipped(self.place), _clipped(self.cause)
        return printable(": ".join(filter(None, parts)))


def _clipped(text: str) -> str:
    """A key or an id that is quoted from the file may be as long as the file."""
    return text if len(text) <= 1000 else f"{text[:500]}…{text[-500:]}"


class FileError(UnusableError):
    """A file cannot be used."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__("\n".join(map(str, self.faults)))

    @classmethod
    def about(cls, file: Path, cause: str, place: str = "") -> "FileError":
        return cls([Fault(file, place, cause)])
