"""A record or the archive as TOML, read as strictly as a save."""

from pathlib import Path
from typing import TypeVar

import tomli_w

from minterm.storage.documents import read_document
from minterm.storage.faults import FileError
from minterm.storage.formats import Format, without_none
from minterm.storage.saves.snapshot import CONVERTER, MAX_MEGABYTES
from minterm.storage.strict import structure
from minterm.storage.writing import write_safely

T = TypeVar("T")


def write_stored(file: Path, format: Format, value: object) -> None:
    fields = without_none(CONVERTER.unstructure(value))
    # Written last, so that a file cut short anywhere lacks it.
    write_safely(
        file, tomli_w.dumps({"format": format.number, **fields, "end": {"of": format.noun}})
    )


def read_stored(file: Path, format: Format, kind: type[T]) -> T:
    with format.naming_the_backup(file):
        document = format.up_to_date(file, read_document(file, MAX_MEGABYTES))
        if document.pop("end", None) != {"of": format.noun}:
            cause = f'is cut short, or is no {format.noun}: [end] should say of = "{format.noun}"'
            raise FileError.about(file, cause)
        return structure(CONVERTER, document, kind, file)
