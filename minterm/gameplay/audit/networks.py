"""The page of cells, the ring, and the links of everybody met."""

from minterm.gameplay.audit.chronicler import Chronicler
from minterm.gameplay.document import Entry, Figures, Page, Paragraph
from minterm.rules.people import RING


def networks_page(chronicler: Chronicler) -> Page:
    groups = sorted(chronicler.desk.scenario.groups, key=lambda group: group == RING)
    entries = [_group(chronicler, group) for group in groups]
    entries += [_links(chronicler, citizen) for citizen in chronicler.desk.city.met]
    return chronicler.page("networks", entries)


def _group(chronicler: Chronicler, id: str) -> Entry:
    group, ending = chronicler.desk.scenario.groups[id], chronicler.aftermath.group(id)
    members = tuple(
        (chronicler.cast[member].name, chronicler.cast[member].job, chronicler.outcome(member))
        for member in ending.members
    )
    text = ending.outcome.text if ending.outcome else group.untouched
    lost = sum(member in chronicler.aftermath.taken for member in ending.members)
    return Entry(
        group.name,
        (Paragraph(group.work), Figures((), members), chronicler.consequence(text, ending.blame)),
        stamp=chronicler.say("networks.taken", count=lost, members=len(members)),
    )


def _links(chronicler: Chronicler, citizen: str) -> Entry:
    revealed = chronicler.desk.city.met[citizen].links

    def lead(contact: str) -> str:
        key = "networks.found" if contact in revealed else "networks.missed"
        name = chronicler.edition.name(contact)
        return chronicler.say(key, citizen=name, truth=chronicler.truth(contact))

    contacts = chronicler.cast[citizen].contacts
    return chronicler.entry(citizen, (Paragraph(tie.tie, lead(tie.id)) for tie in contacts))
