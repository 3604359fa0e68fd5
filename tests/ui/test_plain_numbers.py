"""Under random play, plain play's choices keep their numbers."""

import io
import re
from contextlib import suppress
from random import Random
from types import SimpleNamespace

import pytest

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.mystery import QuestionView
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.plain.console import Leave
from minterm.ui.plain.desk_model import SpokenModel
from minterm.ui.plain.desk_moves import DeskMoves
from minterm.ui.plain.modes import play_to_the_end
from minterm.ui.plain.notebook import answer
from tests.ui.test_plain import appeal
from tests.ui.test_plain_words import Lines, talking
from tests.ui.test_translation import OPENINGS

ENTRIES = 150
AT_THE_TABLE = {"table", "citizen", "roll", "dice"}


class Witness:
    """Chooses by chance, and notes each list and each choice that went on to ask for a yes."""

    def __init__(self, edition):
        self.output, self.chance, self.left = io.StringIO(), Random(2), ENTRIES
        self.talk = talking(edition, self)
        self.lists, self.grave, self.chosen = [], [], None
        self._hear, self.talk.hear_a_choice = self.talk.hear_a_choice, self.hear_a_choice

    def hear_a_choice(self, read_out, listing):
        self.lists.append(listing)
        return self._hear(read_out, listing)

    def readline(self, _limit):
        self.left -= 1
        chosen, self.chosen = self.chosen, None
        last = self.output.getvalue().splitlines()[-1]
        if self.left < 0:
            return b""
        if last.startswith("Type Y"):
            self.grave += [chosen] if chosen else []
            return self.chance.choice([b"y\n", b"0\n"])
        if "Type " in last:
            return b"0\n"
        listing = self.lists[-1]
        if listing.back and self.chance.random() < 0.2:
            return b"0\n"
        (option,) = self.chance.choices(listing.options, [appeal(o.label) for o in listing.options])
        self.chosen = len(self.lists) - 1, option
        return f"{option.number}\n".encode()


def gist(label):
    """Without what is counted in it."""
    return re.sub(r"\d+", "", label)


@pytest.mark.parametrize("mode", OPENINGS)
def test_no_choice_changes_its_number_or_hands_it_to_a_grave_one(edition, tmp_path, mode):
    store = SaveFolder(edition, tmp_path, background=True)
    session, witness = store.start(OPENINGS[mode], 3), Witness(edition)
    with suppress(Leave):
        play_to_the_end(session.game, witness.talk, store.profile)
    session.close()

    earlier, before, compared = {}, {}, 0
    for at, listing in enumerate(witness.lists):
        if listing.place and (was := earlier.get(listing.place)):
            before[at] = was
            labels = [option.label for option in was.options]
            numbers = {o.label: o.number for o in was.options if labels.count(o.label) == 1}
            for option in listing.options:
                compared += option.label in numbers
                # A second card of a kind may have come, under a number of its own.
                twins = [each.number for each in listing.options if each.label == option.label]
                assert numbers.get(option.label, option.number) in twins, option.label
        earlier[listing.place] = listing
    assert compared > 20

    for at, grave in witness.grave:
        listing, last = witness.lists[at], witness.lists[at - 1]
        rivals = [before[at]] if at in before else []
        rivals += [last] if {listing.place, last.place} <= AT_THE_TABLE else []
        for option in (option for rival in rivals for option in rival.options):
            is_the_same = option.identity == grave.identity or gist(option.label) == gist(
                grave.label
            )
            assert option.number != grave.number or is_the_same, (option.label, grave.label)


def test_a_question_keeps_its_number_when_an_earlier_one_comes_up(edition):
    game, typist = DeskGame.new(edition, 5), Lines(["0", "0"])
    talk, late, early = talking(edition, typist), *(QuestionView(t, t, None) for t in "BA")
    for questions in ([late], [early, late]):
        game.questions = questions.copy
        answer(talk, game)
    assert re.findall(r"(?m)^[12]\. .", typist.output.getvalue()) == ["1. B", "2. A"]


def test_a_version_to_put_keeps_its_number_when_an_earlier_page_is_burnt(edition):
    game = DeskGame.new(edition, 5)
    pages = [SimpleNamespace(id=id, name=id) for id in "ABC"]
    moves = DeskMoves(SpokenModel(game, talking(edition, Lines([]))))
    game.versions, moves.model.case = pages.copy, lambda _: SimpleNamespace(versions_to_put="BC")
    before = [(each.number, each.label) for each in moves.confrontations(0)]
    del pages[0]
    assert [(each.number, each.label) for each in moves.confrontations(0)] == before
