"""The cast as data, for `minterm cast`."""

from dataclasses import asdict
from typing import Any

from minterm.gameplay.edition import Edition
from minterm.rules.mystery.details import testimony_of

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
                **_part_in_the_mystery(edition, id),
                "contacts": list(contact_lines),
                "ties": {contact.id: contact.tie for contact in citizen.contacts},
                "find": written["find"],
                "lines": written["lines"] | {"contacts": contact_lines},
            }
        rows.append(row)
    return rows


def _part_in_the_mystery(edition: Edition, id: str) -> dict[str, Any]:
    citizen, versions = edition.scenario.cast[id], edition.scenario.versions_of(id)
    return {
        "statement": citizen.lines.statement,
        "details": [
            {"id": detail, "quote": quote, "source": line.source}
            for line in testimony_of(id, citizen, versions)
            for detail, quote in line.quotes.items()
        ],
        "versions": [
            {"id": version, "details": each.pairs[0], "pairs": each.pairs, "text": each.text}
            for version, each in versions.items()
        ],
    }
