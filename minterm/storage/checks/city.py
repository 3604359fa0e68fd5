"""The cast as a whole: the roster, the cells, and no two people alike."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator

from minterm.rules.people import RING, Category, group_of
from minterm.storage.checks.cards import art_findings
from minterm.storage.checks.citizen import named_in, prose, toll_findings
from minterm.storage.checks.fields import blanks, portrait_findings
from minterm.storage.checks.folder import Folder, Town
from minterm.storage.faults import Advice, Fault, Finding

# The city may grow past these, but never shrink: saves hold ids.
CATEGORY_SIZES = {
    Category.UNDERGROUND: 24,
    Category.THIEF: 26,
    Category.UNREGISTERED: 30,
    Category.ORDINARY: 120,
}
CELL_SIZE = 6
# Anybody may say "I don't know." A sentence this long belongs to one person.
SENTENCE_WORDS = 4


def check_city(folder: Folder) -> Iterator[Fault]:
    if (town := folder.town) and not folder.has_packs:
        yield from (Fault(folder.path / "town.toml", *found) for found in _roster(folder, town))
        yield from _agreement(folder, town)
    yield from _likenesses(folder)
    yield from _groups(folder)


def _roster(folder: Folder, town: Town) -> Iterator[Finding]:
    yield from blanks(town)
    roster = {entry.id: entry for entry in town.roster}
    for id, count in Counter(entry.id for entry in town.roster).items():
        if count > 1:
            yield "roster", f"lists {id} {count} times"
    sizes = Counter(entry.category for entry in town.roster)
    for category, size in CATEGORY_SIZES.items():
        if sizes[category] < size:
            yield "roster", f"has {sizes[category]} who are {category}, and needs {size}"
    districts = {district.id for district in town.districts}
    for entry in town.roster:
        if not folder.has_file(entry.id):
            yield f"roster.{entry.id}", "has no file in citizens/"
        if entry.district not in districts:
            yield f"roster.{entry.id}.district", f"names {entry.district}, which is no district"
    for cell in sorted({group.id for group in town.groups} - {RING}):
        members = {entry.id for entry in town.roster if entry.cell == cell}
        if len(members) != CELL_SIZE:
            yield "roster", f"has {len(members)} in the cell {cell}, and needs {CELL_SIZE}"
        ties = {
            id: {
                other
                for other in members & set(roster[id].contacts)
                if id in roster[other].contacts
            }
            for id in sorted(members)
        }
        reached = set(sorted(ties, key=lambda id: len(ties[id]))[-1:])
        for _ in members:
            reached |= {other for id in reached for other in ties[id]}
        if cut_off := members - reached:
            yield "roster", f"leaves {', '.join(sorted(cut_off))} cut off from the cell {cell}"


def _agreement(folder: Folder, town: Town) -> Iterator[Fault]:
    roster = {entry.id: entry for entry in town.roster}
    for id, citizen in folder.cast.items():
        file, entry = folder.citizen_file(id), roster.get(id)
        if entry is None:
            yield Fault(file, "", "is not in the roster in town.toml")
            continue
        for field in ("name", "age", "job", "district", "category", "cell"):
            if (own := getattr(citizen, field)) != (listed := getattr(entry, field)):
                yield Fault(file, field, f"is {own}, but the roster says {listed}")
        if {contact.id for contact in citizen.contacts} != set(entry.contacts):
            yield Fault(file, "contacts", f"differ from the roster's: {', '.join(entry.contacts)}")


def _likenesses(folder: Folder) -> Iterator[Fault]:
    art = folder.art if folder.art and not any(art_findings(folder.art)) else None
    first: dict[Hashable, str] = {}
    for id, citizen in folder.cast.items():
        marks: list[tuple[str, str, Hashable]] = [
            ("surname", "the name", citizen.name),
            ("find.name", "the title", citizen.find.name.lower()),
        ]
        if art and not any(portrait_findings(art, citizen)):
            marks.append(("portrait", "the picture", art.draw(citizen)))
        for place, text in () if folder.has_packs else prose(citizen):
            for sentence in re.split(r"(?<=[.?!])\s+", text):
                words = tuple(re.findall(r"[\w']+", sentence.lower()))
                if len(words) >= SENTENCE_WORDS:
                    marks.append((place, f'"{sentence}"', words))
        for place, what, mark in marks:
            if first.setdefault(mark, id) != id:
                cause = Advice(f"shares {what} with {first[mark]}")
                yield Fault(folder.citizen_file(id), place, cause)


def _groups(folder: Folder) -> Iterator[Fault]:
    for id in sorted(set(filter(None, map(group_of, folder.cast.values())))):
        file = folder.path / "groups" / f"{id}.toml"
        if id in folder.groups:
            yield from (Fault(file, *finding) for finding in group_findings(folder, id))
        elif not folder.is_unreadable("groups", id):
            yield Fault(file, "", "is missing")


def group_findings(folder: Folder, id: str) -> Iterator[Finding]:
    yield from blanks(group := folder.groups[id])
    cast = () if folder.is_for_play else folder.cast.items()
    members = [(member, c) for member, c in cast if group_of(c) == id]
    if not any(o.at_least == 1 and not (o.taken or o.free or o.ran) for o in group.outcomes):
        yield "outcomes", "needs one with only at_least = 1, so that any arrest has an outcome"
    if not any(o.ran == 1 and not (o.taken or o.free or o.at_least) for o in group.outcomes):
        yield "outcomes", Advice("needs one with only ran = 1, so that any flight has an outcome")
    for place, sequel in (("fled", group.fled), ("april", group.april)):
        for member in named_in(sequel, members):
            yield place, Advice(f"names {member}, of whom it may not be true")
    for index, outcome in enumerate(group.outcomes):
        place, settled = f"outcomes[{index}]", {*outcome.taken, *outcome.free}
        yield from toll_findings(f"{place}.toll", outcome.toll)
        if not outcome.taken and outcome.at_least < 1 and outcome.ran < 1:
            yield place, "should need somebody taken, or somebody who ran"
        for citizen in sorted(settled):
            if not folder.has_file(citizen):
                yield place, f"names {citizen}, who has no file{folder.whom_meant(citizen)}"
        text = outcome.text
        for citizen in settled & set(folder.cast):
            text = text.replace(folder.cast[citizen].name, "")
        if outcome.at_least < len(members):
            for member in sorted(set(named_in(text, members)) - settled):
                yield f"{place}.text", Advice(f"names {member}, who is in neither taken nor free")
