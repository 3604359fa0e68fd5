"""One file that repeats all the records, so that a thousand open about as quickly as ten.

It is only a copy. An entry is used while its record's time and size are unchanged, and an index
that fails its checksum is made again.
"""

import json
from contextlib import suppress
from dataclasses import astuple, fields
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

from minterm.gameplay.player.record import Dealing, Gestures, Record
from minterm.rules.conditions import Deed
from minterm.rules.officer_and_city import Whereabouts
from minterm.rules.state import Mode
from minterm.storage.documents import Stamp, stamped_files
from minterm.storage.faults import FileError
from minterm.storage.player.records import moment_of, read_record
from minterm.storage.writing import replace_file

INDEX = ".index"

_FIELDS = [field.name for field in fields(Record)]
# In the checksum, so that an index is never read by a game whose records have another shape.
_SHAPE = repr((_FIELDS, [field.name for field in fields(Dealing)])).encode()

Indexed = dict[str, tuple[Stamp, Record]]


def read_records(folder: Path) -> tuple[list[Record], list[FileError]]:
    """Oldest first. A damaged one is named, and costs only itself."""
    known, errors = _read_index(folder / INDEX), []
    found: Indexed = {}
    for name, stamp in sorted(stamped_files(folder).items()):
        try:
            is_known = name in known and known[name][0] == stamp
            found[name] = known[name] if is_known else (stamp, read_record(folder / name))
        except FileError as error:
            errors.append(error)
    if found != known:
        _write_index(folder / INDEX, found)
    return sorted((record for _, record in found.values()), key=moment_of), errors


def _read_index(file: Path) -> Indexed:
    with suppress(OSError, ValueError, TypeError):
        checksum, _, body = file.read_bytes().partition(b"\n")
        if checksum == _checksum(body):
            rows = json.loads(body)
            return {name: ((time, size), _record(*row)) for name, time, size, *row in rows}
    return {}


def _write_index(file: Path, records: Indexed) -> None:
    rows = [[name, *stamp, *_row(record)] for name, (stamp, record) in records.items()]
    body = json.dumps(rows, separators=(",", ":")).encode()
    with suppress(OSError):  # without it, reading is only slower
        replace_file(file, _checksum(body) + b"\n" + body, mode=0o600)


def _checksum(body: bytes) -> bytes:
    return blake2b(_SHAPE + body, digest_size=8).hexdigest().encode()


def _row(record: Record) -> list[Any]:
    people = {id: _dealing_text(dealing) for id, dealing in record.people.items()}
    gestures = {id: (each.lies, each.truths) for id, each in (record.gestures or {}).items()}
    packed = {"people": people, "gestures": gestures}
    return [packed.get(name, getattr(record, name)) for name in _FIELDS]


def _record(*row: Any) -> Record:
    values = dict(zip(_FIELDS, row, strict=True))
    values["mode"], values["deeds"] = Mode(values["mode"]), tuple(map(Deed, values["deeds"]))
    values["people"] = {id: _dealing(text) for id, text in values["people"].items()}
    gestures = {id: Gestures(*map(tuple, counts)) for id, counts in values["gestures"].items()}
    values["gestures"] = gestures or None
    return Record(**values)


# Most people were dealt with in one of a few ways, so each way is converted once.
@cache
def _dealing_text(dealing: Dealing) -> str:
    return json.dumps(astuple(dealing), separators=(",", ":"))


@cache
def _dealing(text: str) -> Dealing:
    whereabouts, *rest = json.loads(text)
    return Dealing(Whereabouts(whereabouts), *rest)
