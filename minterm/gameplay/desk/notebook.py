"""The officer's notebook: all that was said and found, person by person."""

from typing import NamedTuple

from minterm.gameplay.desk.faces import citizen_card, material_card
from minterm.gameplay.desk.lines import line_of
from minterm.gameplay.desk.views import CitizenCard, MaterialCard
from minterm.gameplay.edition import Edition
from minterm.rules.cards import find_id
from minterm.rules.commands import Play
from minterm.rules.history import Said
from minterm.rules.mystery.april import down_for_april
from minterm.rules.people import Category

GUESSES = tuple(category.value for category in Category)


class Remark(NamedTuple):
    """`about` is the contact of whom it was said."""

    text: str
    about: str | None


class Note(NamedTuple):
    citizen: CitizenCard
    whereabouts: str
    guess: str | None
    find: MaterialCard | None
    links: tuple[str, ...]
    links_exhausted: bool
    said: tuple[Remark, ...]
    statement: str
    april: bool


def read_notebook(play: Play, edition: Edition) -> tuple[Note, ...]:
    said: dict[str, dict[Remark, None]] = {citizen: {} for citizen in play.city.met}
    for event in play.state.history:
        if isinstance(event, Said):
            said[event.citizen][Remark(line_of(edition, event), event.about)] = None
    april = down_for_april(play)
    return tuple(
        Note(
            citizen_card(edition, citizen, person.fear, person.resistance),
            person.whereabouts.value,
            person.guess.value if person.guess else None,
            material_card(edition, find_id(citizen)) if person.searched else None,
            tuple(person.links),
            person.links_exhausted,
            tuple(said[citizen]),
            str(play.scenario.cast[citizen].lines.statement),
            citizen in april,
        )
        for citizen, person in play.city.met.items()
    )
