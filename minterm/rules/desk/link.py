"""Develop a link: reveal one of a citizen's real contacts, never an invented one."""

from minterm.rules.commands import Refusal
from minterm.rules.desk.action import ActionCard
from minterm.rules.desk.assignments import count_link
from minterm.rules.desk.knowing import sit_down
from minterm.rules.desk.play import Desk
from minterm.rules.desk.speech import Own, Shared, say
from minterm.rules.desk.table import Attempt
from minterm.rules.dice import Needs
from minterm.rules.history import Linked, NoContacts
from minterm.rules.officer_and_city import Whereabouts


class Link(ActionCard):
    verb = "link"

    def check(self, desk: Desk) -> Refusal | None:
        # Whether any contact is left is a secret, so it is no ground for refusing.
        return desk.require_citizen(self.slot) or desk.require_room()

    @staticmethod
    def needs(desk: Desk, attempt: Attempt) -> Needs:
        return Needs(desk.tuning.rolls.link, negative=desk.tuning.rolls.link_negative)

    @staticmethod
    def succeed(desk: Desk, attempt: Attempt, cause: int) -> None:
        name_a_contact(desk, attempt.citizen, cause)


def name_a_contact(desk: Desk, citizen: str, cause: int) -> None:
    person, contacts = desk.city.met[citizen], desk.scenario.cast[citizen].contacts
    if hidden := sorted(contact.id for contact in contacts if contact.id not in person.links):
        reveal_link(desk, citizen, desk.chance.pick("contacts", hidden), cause)
        return
    person.links_exhausted = True
    alone = desk.add_event(NoContacts(citizen, cause=cause))
    if person.whereabouts is Whereabouts.TABLE:
        say(desk, citizen, Shared.ALONE, alone)


def reveal_link(desk: Desk, citizen: str, contact: str, cause: int) -> None:
    """A stranger comes out of the deck or the market; someone already met only gains the link."""
    arrives = contact not in desk.city.met
    if arrives:
        desk.table.citizens.withdraw(contact)
        desk.seat(contact)
    desk.city.met[citizen].links.append(contact)
    desk.city.met[contact].links.append(citizen)
    linked = desk.add_event(Linked(citizen, contact, arrives, cause=cause))
    count_link(desk, linked)
    if desk.summons:
        desk.summons.links += 1
    if desk.city.met[citizen].whereabouts is Whereabouts.TABLE:  # and not gone home on a deal
        say(desk, citizen, Own.CONTACT, linked, contact)
    if arrives:
        sit_down(desk, contact, linked, was_named=True)
