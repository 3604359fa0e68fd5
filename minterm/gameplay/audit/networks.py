"""The page of cells, the ring, and the links of everybody, met or not."""

from collections import defaultdict

from minterm.gameplay.audit.chronicler import Chronicler
from minterm.gameplay.document import Block, Entry, Page, Paragraph
from minterm.rules.people import RING

# The first page leaves this cell's story unfinished, so it is told whether or not they were met.
BLAST = "line"


def networks_page(chronicler: Chronicler) -> Page:
    groups = sorted(
        chronicler.play.scenario.groups, key=lambda group: (group == RING, group != BLAST)
    )
    entries = sorted((_group(chronicler, group) for group in groups), key=lambda e: e.optional)
    met = chronicler.play.city.met
    strangers = (citizen for citizen in chronicler.cast if citizen not in met)
    entries += [_links(chronicler, citizen) for citizen in (*met, *strangers)]
    return chronicler.page("networks", entries)


def _group(chronicler: Chronicler, id: str) -> Entry:
    group, ending = chronicler.play.scenario.groups[id], chronicler.aftermath.group(id)
    by_outcome = defaultdict(list)
    for member in sorted(ending.members, key=lambda member: member not in chronicler.play.city.met):
        by_outcome[chronicler.outcome(member)].append(member)
    blocks: list[Block] = [Paragraph(group.work)]
    blocks += (Paragraph(chronicler.names(who), lead, "aside") for lead, who in by_outcome.items())
    text = ending.outcome.text if ending.outcome else group.untouched
    blocks.append(chronicler.consequence(text, ending.blame))
    lost = sum(member in chronicler.aftermath.taken for member in ending.members)
    stamp = chronicler.say("networks.taken", count=lost, members=len(ending.members))
    strangers = chronicler.play.city.met.keys().isdisjoint(ending.members)
    return Entry(group.name, tuple(blocks), stamp=stamp, optional=strangers and id != BLAST)


def _links(chronicler: Chronicler, citizen: str) -> Entry:
    person = chronicler.play.city.met.get(citizen)
    revealed = person.links if person else []

    def lead(contact: str) -> str:
        key = "networks.found" if contact in revealed else "networks.missed"
        name = chronicler.edition.name(contact)
        return chronicler.say(key, citizen=name, truth=chronicler.truth(contact))

    ties = (
        Paragraph(contact.tie, lead(contact.id)) for contact in chronicler.cast[citizen].contacts
    )
    return chronicler.entry(citizen, ties, optional=not chronicler.play.city.is_jailed(citizen))
