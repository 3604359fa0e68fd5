"""The printed cards, the numbers and the portrait layers."""

import re
from collections.abc import Iterator
from dataclasses import asdict

from minterm.gameplay import portraits
from minterm.rules.cards import BoostEffect, Material, MaterialKind
from minterm.rules.people import Health
from minterm.rules.tuning import LEAST, MOST, StartTuning, Tuning
from minterm.storage.checks.fields import blanks, pair_findings, texts, within
from minterm.storage.checks.folder import Folder
from minterm.storage.faults import Fault, Finding

ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
BAD_ID = "is not an id: use small Latin letters, digits and hyphens"
TITLE, WORD, CAPTION = 22, 12, 170


def check_cards(folder: Folder) -> Iterator[Fault]:
    findings = {
        "materials.toml": _materials(folder),
        "boosts.toml": _boosts(folder),
        "tuning.toml": _tuning(folder, folder.tuning) if folder.tuning else (),
        "portraits.toml": art_findings(folder.art) if folder.art else (),
    }
    for name, found in findings.items():
        yield from (Fault(folder.path / name, *finding) for finding in found)
    yield from _every_card(folder)


def material_findings(
    folder: Folder, place: str, material: Material, low: int, high: int
) -> Iterator[Finding]:
    yield from within(f"{place}.value", material.value, low, high)
    yield from pair_findings(f"{place}.pair", material.pair)
    yield from folder.fits(f"{place}.name", material.name, TITLE, WORD)
    yield from folder.fits(f"{place}.text", material.text, CAPTION)


def _every_card(folder: Folder) -> Iterator[Fault]:
    owners = dict.fromkeys(folder.cast, "citizens")
    decks = {
        "materials.toml": folder.materials,
        "boosts.toml": folder.boosts,
        "result_cards.toml": folder.result_cards,
        "assignments.toml": folder.assignments,
    }
    for name, cards in decks.items():
        file = folder.path / name
        yield from (Fault(file, *finding) for finding in blanks(cards))
        for id, card in (cards or {}).items():
            if not ID.fullmatch(id):
                yield Fault(file, id, BAD_ID)
            if owners.setdefault(id, name) != name:
                yield Fault(file, id, f"is already an id in {owners[id]}")
            for field, low in (("price", 1), ("copies", 0), ("count", 1)):
                for finding in within(f"{id}.{field}", getattr(card, field, low), low, 12):
                    yield Fault(file, *finding)


def _materials(folder: Folder) -> Iterator[Finding]:
    for id, material in (folder.materials or {}).items():
        yield from material_findings(folder, id, material, 1, 3)
        if material.text.spans:
            yield f"{id}.text", "cannot hold a detail"
        if material.kind is MaterialKind.FIND:
            yield f"{id}.kind", "should be fact or evidence"


def _boosts(folder: Folder) -> Iterator[Finding]:
    for id, boost in (folder.boosts or {}).items():
        if not boost.actions or "confess" in boost.actions:
            yield f"{id}.actions", "should list some of stitch, link and search"
        better = (folder.boosts or {}).get(boost.upgrade or "")
        if boost.upgrade and (better is None or better.upgrade):
            yield f"{id}.upgrade", "should name a boost that has no upgrade of its own"
        if boost.pairs and boost.effect is not BoostEffect.PATTERN:
            yield f"{id}.pairs", "belongs only on a pattern"
        for pair in boost.pairs:
            yield from pair_findings(f"{id}.pairs", pair)


def _tuning(folder: Folder, tuning: Tuning) -> Iterator[Finding]:
    for section, values in asdict(tuning).items():
        for name, value in values.items():
            place = f"{section}.{name}"
            if isinstance(value, int):
                yield from within(place, value, LEAST.get(place, 0), MOST.get(place, 999))
            elif section == "rolls":
                for pair in value if not value or isinstance(value[0], tuple) else [value]:
                    yield from pair_findings(place, pair)
    if set(tuning.citizens.fatal_pressure) != set(Health):
        yield "citizens.fatal_pressure", f"should name exactly {', '.join(Health)}"
    yield from start_findings(folder, "start", tuning.start)


def start_findings(folder: Folder, place: str, start: StartTuning) -> Iterator[Finding]:
    yield from within(f"{place}.reputation", start.reputation, 0, 999)
    for name, known in (("boosts", folder.boosts), ("result_cards", folder.result_cards)):
        if len(getattr(start, name)) > (most := MOST[f"table.{name}_held"]):
            yield f"{place}.{name}", f"should hold at most {most}"
        for card in getattr(start, name):
            if known is not None and card not in known:
                yield f"{place}.{name}", f"names {card}, which is not in {name}.toml"


def art_findings(art: portraits.PortraitArt) -> Iterator[Finding]:
    for place, colour in texts({"inks": art.inks, "skin": art.skin, "shade": art.shade}):
        if not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
            yield place, "should be a colour such as #a08060"
    inks = {portraits.TRANSPARENT, *art.inks}
    for tones in (art.skin, art.shade):
        inks |= set.intersection(*map(set, tones.values())) if tones else set()
    for place, layer in texts(art.layers, "layers"):
        rows = layer.split()
        if rows and [len(row) for row in rows] != [portraits.WIDTH] * portraits.HEIGHT:
            yield place, f"should be {portraits.HEIGHT} rows of {portraits.WIDTH}"
        if unknown := set("".join(rows)) - inks:
            yield place, f"uses {', '.join(sorted(unknown))}, which is not an ink"
