"""The page of cells, the ring, and the links of everybody, met or not."""

from collections import defaultdict

from minterm.gameplay.audit.writer import AuditWriter
from minterm.gameplay.document import Block, Entry, Link, Member, Network, Page, Paragraph
from minterm.rules.people import RING

# The first page leaves this cell's story unfinished, so it is told whether or not they were met.
BLAST = "line"


def networks_page(writer: AuditWriter) -> Page:
    groups = sorted(writer.play.scenario.groups, key=lambda group: (group == RING, group != BLAST))
    entries = sorted((_group(writer, group) for group in groups), key=lambda e: e.optional)
    met = writer.play.city.met
    strangers = (citizen for citizen in writer.cast if citizen not in met)
    entries += [_links(writer, citizen) for citizen in (*met, *strangers)]
    return writer.page("networks", entries)


def _group(writer: AuditWriter, id: str) -> Entry:
    group, ending = writer.play.scenario.groups[id], writer.aftermath.group(id)
    by_outcome = defaultdict(list)
    for member in sorted(ending.members, key=lambda member: member not in writer.play.city.met):
        by_outcome[writer.say(f"outcome.{writer.outcome(member)}")].append(member)
    blocks: list[Block] = [Paragraph(group.work)]
    blocks += (Paragraph(writer.names(who), lead, "aside") for lead, who in by_outcome.items())
    text = ending.outcome.text if ending.outcome else group.untouched
    blocks.append(writer.consequence(text, ending.blame))
    blocks += (writer.consequence(*sequel) for sequel in ending.sequels)
    lost = sum(member in writer.aftermath.taken for member in ending.members)
    stamp = writer.say("networks.taken", count=lost, members=len(ending.members))
    strangers = writer.play.city.met.keys().isdisjoint(ending.members)
    optional, network = strangers and id != BLAST, _network(writer, ending.members)
    return Entry(group.name, tuple(blocks), stamp=stamp, optional=optional, network=network)


def _network(writer: AuditWriter, citizens: tuple[str, ...]) -> Network:
    met = writer.play.city.met
    found = {frozenset((id, contact)) for id in citizens if id in met for contact in met[id].links}
    pairs = dict.fromkeys(
        (min(id, contact.id), max(id, contact.id))
        for id in citizens
        for contact in writer.cast[id].contacts
        if contact.id in citizens
    )
    members = (
        Member(
            id,
            writer.edition.name(id),
            writer.say(f"networks.outcome.{writer.outcome(id)}"),
            id in writer.aftermath.taken,
        )
        for id in citizens
    )
    return Network(tuple(members), tuple(Link(pair, frozenset(pair) in found) for pair in pairs))


def _links(writer: AuditWriter, citizen: str) -> Entry:
    person = writer.play.city.met.get(citizen)
    revealed = person.links if person else []

    def lead(contact: str) -> str:
        key = "networks.found" if contact in revealed else "networks.missed"
        name = writer.edition.name(contact)
        return writer.say(key, citizen=name, truth=writer.truth(contact))

    ties = (Paragraph(contact.tie, lead(contact.id)) for contact in writer.cast[citizen].contacts)
    return writer.entry(citizen, ties, optional=not writer.play.city.is_jailed(citizen))
