"""All that a longer language may lose from a screen, and why the player loses nothing by it.

An excuse covers its text once. Where a screen shows the same words again, those must be whole.
"""

from copy import copy
from unittest.mock import patch

from minterm.gameplay.desk.views import CaseView, CitizenCard, MaterialCard
from minterm.gameplay.document import Figures
from minterm.ui.desk.layout import layout_for
from minterm.ui.desk.scene import DeskScene
from minterm.ui.inquiry.board import BoardScene
from minterm.ui.inquiry.scene import InquiryScene
from minterm.ui.keys import Key
from minterm.ui.mincity import sheet
from minterm.ui.mincity.scene import MinCityScene
from minterm.ui.quarter.halt import HaltScene
from minterm.ui.quarter.roster import RosterScene
from minterm.ui.quarter.route import RouteScene
from minterm.ui.reader import Reader
from minterm.ui.shared.desk.describe import card_at
from tests.ui.pseudo_edition import read_back
from tests.ui.seated import screen_text

# So many of a screen's hints, the most useful, are never excused.
HINTS_KEPT = 2


def may_give_way(scene):
    """The texts that are excused on this screen."""
    for kind, excuse in _EXCUSES.items():
        if isinstance(scene, kind):
            yield from excuse(scene)


def hints_excused(scene, hints):
    """The bottom line drops its last hints, as it does in English, if `?` lists their keys."""
    line = screen_text(scene.app).splitlines()[-1]
    if all(hint.label in line for hint in hints) or Key.HELP not in [hint.key for hint in hints]:
        return set()
    with patch.object(scene.app, "push_screen") as push:
        copy(scene).press(Key.HELP)
    entries = (entry for page in push.call_args.args[0].pages for entry in page.entries)
    tables = (block for entry in entries for block in entry.blocks if isinstance(block, Figures))
    listed = {cap.strip("[]") for table in tables for row in table.rows for cap in row[0].split()}
    caps = ((hint.cap or scene.say.cap(hint.key), hint) for hint in hints[HINTS_KEPT:])
    return {
        f"{cap} {hint.label}" for cap, hint in caps if cap in listed and hint.key is not Key.HELP
    }


def _small_cards(scene):
    """The middle of the table shows each of these whole, once the cursor is on it."""
    seat, say, layout = scene.seat, scene.say, layout_for(scene.area)
    if seat.prompt:
        return
    for spot in layout.spots:
        card = card_at(seat, spot)
        if isinstance(card, CaseView):
            yield card.citizen.surname
        elif isinstance(card, CitizenCard):
            yield card.surname if layout.roomy else card.name
        elif isinstance(card, MaterialCard):
            yield from (card.name, say(f"terms.kind.{card.kind}"), card.text * layout.roomy)
            if card.owner:
                yield say("table.material.owner", surname=seat.edition.surname(card.owner))
    for pile in ("report", "discard"):
        yield say(f"table.{pile}.{'title' if layout.roomy else 'short'}")
    if order := seat.view.assignment:
        yield from (order.name, order.goal * (not layout.roomy))
    elif seat.view.terms:
        first = seat.view.terms.conditions[0]
        yield from (first.name, first.rule * (not layout.roomy))


def _index(scene):
    """Each line of the index heads its own sheet in full."""
    if len(scene.page.entries) > 1:
        yield from map(scene.index_label, range(len(scene.page.entries)))


def _clues_at_the_side(scene):
    """They are a reminder of the board, which has them whole."""
    for clue in scene.game.view.clues:
        yield from (clue.title, clue.note)


def _notes_on_the_cork(scene):
    """On a large board each card previews its note. The chosen one's is whole below."""
    if scene.area.height > 36:
        yield from (clue.note for clue in scene.clues)


def _plates_and_talk_gone_by(scene):
    """A seat's record has its name and role. Old talk fills spare rows, and is in the ledger."""
    say, staging, view = scene.say, scene.staging, scene.game.view
    if not scene._layout.has_photographs:
        for seat in staging.seats if staging.now else view.seats:
            role = seat.role or seat.claim
            yield from (seat.name, say(f"mincity.role.{role}.short") if role else "")
    if staging.now and not scene.intro:
        yield from (text for text, _ in sheet.transcript(staging.earlier, staging.seats, say))
    elif not staging.now:
        yield say("lamp_room.so_far")
        yield from (told.headline for told in scene.game.told() if told.round == view.round)
        # A long record ends by saying that the ledger has the rest.
        if say("lamp_room.more_in_ledger") in screen_text(scene.app):
            yield from view.seats[scene.focus_on].remarks


def _captions_on_the_map(scene):
    """The panel names the district of the node in focus."""
    if scene.area.height > 36:
        for node in (node for floor in scene.game.view.floors for node in floor):
            yield (
                scene.say(f"route.district.{node.district}") if node.district and node.open else ""
            )


def _cards_in_hand(scene):
    """Under a tall card the list ends in an ellipsis. The personal file has it all."""
    if scene.area.height <= 36 and scene.choices[scene.chooser.chosen].about:
        yield from (card.name for card in scene.view.boosts + scene.view.result_cards)


def _heads_of_the_grids(scene):
    """A column has a name's first letters only, and the foot spells out the cursor's cell.

    On a small screen the second grid may share the names of its rows with the first.
    """
    yield from (read_back(place)[:4] for place in scene.roster.places)
    yield from scene.roster.people * (scene.area.width < 116)


_EXCUSES = {
    DeskScene: _small_cards,
    Reader: _index,
    InquiryScene: _clues_at_the_side,
    BoardScene: _notes_on_the_cork,
    MinCityScene: _plates_and_talk_gone_by,
    RouteScene: _captions_on_the_map,
    HaltScene: _cards_in_hand,
    RosterScene: _heads_of_the_grids,
}
