"""Playing and checking a story given as text."""

from minterm.gameplay.modes import new_state, open_game
from minterm.rules.inquiry.checker import check_story
from minterm.rules.inquiry.parser import parse, tidy_lines
from minterm.storage.content import shipped_edition

SHED = """
@title "The Shed"
@clue "key" "A bent key" "Stamped 77."
@board_link "key" "mud" = "inside" "He went in."

== lane
Rain.
@examine "The ditch" -> ditch
@map_move "The shed" -> shed
@accuse "The lodger" -> taken if version "inside"
* "Go home" -> home

== ditch
A key stamped 77, in the mud.
@clue_add "key"
@clue_add "mud"
-> lane

== shed
The lodger is at the door.
@interrogate "The lodger"
@says "It is wet."
@lie "I have no key." "key" -> door
@map_move "The lane" -> lane

== door
@cipher "Two figures." answer "77" -> taken bypass "Kick it" -> home

== taken
@end "Taken"

== home
@end "Home"
"""


def findings(text, **options):
    return check_story(tidy_lines(text), **options).findings


def codes(text, **options):
    return [(finding.line, finding.code) for finding in findings(text, **options)]


def start(text):
    lines = tidy_lines(text)
    assert parse(lines)[1] == []
    edition = shipped_edition()
    return open_game(edition, new_state(edition, 0, ("test", lines)))


def labels(game):
    return [game.label(offer) for offer in game.offers]


def pick(game, *wanted, text=None):
    for part in wanted:
        offer = next(offer for offer in game.offers if part in game.label(offer))
        reply = game.choose(offer.id, text)
        assert reply.refusal is None
    return [event.type for event in reply.events]
