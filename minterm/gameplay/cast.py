"""The cast as data, for `minterm cast`."""

from dataclasses import asdict
from typing import Any

from minterm.gameplay.edition import Edition

_PUBLIC = ("age", "job", "district", "standing", "detained", "alibi", "fear", "resistance")
_SECRET = (
    "health",
    "temperament",
    "category",
    "cell",
    "story",
    "appeal",
    "deal",
    "household",
    "fates",
)


def cast_rows(edition: Edition, spoilers: bool) -> list[dict[str, Any]]:
    rows = []
    for id, citizen in edition.scenario.cast.items():
        written = asdict(citizen)
        row = {"id": id, "name": edition.name(id)} | {field: written[field] for field in _PUBLIC}
        if spoilers:
            del written["find"]["kind"]
            contact_lines = {contact.id: contact.line for contact in citizen.contacts}
            row |= {field: written[field] for field in _SECRET} | {
                "contacts": list(contact_lines),
                "ties": {contact.id: contact.tie for contact in citizen.contacts},
                "find": written["find"],
                "lines": written["lines"] | {"contacts": contact_lines},
            }
        rows.append(row)
    return rows
