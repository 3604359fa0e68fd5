"""Plain play says the same in a pseudo-language that is a third longer and can be read back."""

import io
import re
from contextlib import suppress
from random import Random

import pytest

from minterm.gameplay.modes import Deal, Posting
from minterm.storage.checks.everything import check_content
from minterm.storage.overlay import Overlay
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.plain.console import Leave, LineConsole
from minterm.ui.plain.run import PlainRun
from minterm.ui.shared.start import Start
from tests.ui.moments.moment import SEED
from tests.ui.proofreading import latin_in
from tests.ui.pseudo_edition import pseudo, read_back
from tests.ui.test_plain import IN_BRIEF

OPENINGS = {
    "desk": None,
    "inquiry": ("a-man-short", None),
    "mincity": Deal("pay-day"),
    "quarter": Posting(),
}
MOST_ENTRIES = 3000


def test_the_pseudo_language_is_a_third_longer_and_can_be_read_back():
    text = "Hand over {citizen}? It cannot be undone."
    assert latin_in(pseudo(text)) == {"citizen"}
    assert len(pseudo(text).format(citizen="")) >= len(text.format(citizen="")) * 4 / 3
    assert read_back(pseudo(text)) == text


class Wanderer:
    """Types by chance at plain play, but is slow to give things up, until the game is over."""

    def __init__(self, game):
        self.game, self.paper, self.chance = game, io.StringIO(), Random(1)
        self.read_to = self.entries = self.entries_after_the_end = 0

    def readline(self, limit):
        self.paper.seek(self.read_to)
        heard, self.read_to = read_back(self.paper.read()), self.paper.tell()
        self.entries += 1
        self.entries_after_the_end += self.game.over
        if self.entries > MOST_ENTRIES or self.entries_after_the_end > 40:
            return b""
        if IN_BRIEF.search(heard):
            return b"\n"
        choices = dict(re.findall(r"(?m)^(\d+|Y)\. (.*)", heard))
        if self.game.over:  # the menu would start a game with no seed, and names sort otherwise
            leaving = re.compile("to the menu|Save the audit|^The whole file")
            choices = {n: label for n, label in choices.items() if not leaving.search(label)}
            if not choices:
                return b""
        if "Type a name" in heard:  # a word would find other things in another language
            return self.chance.choice([b"0\n", b"0\n", b"\n"])
        if self.entries > MOST_ENTRIES // 2 and "Submit the report" in choices.values():
            return b"17\n"  # chance alone may never end a game of the Desk
        if not choices or self.chance.random() < 0.05:
            return f"{self.chance.choice(['l', 'n', 'f', 'h', '', '99', 'z'])}\n".encode()
        (number,) = self.chance.choices(list(choices), list(map(self.appeal, choices.values())))
        return f"{number}\n".encode()

    @staticmethod
    def appeal(label):
        if label.startswith(
            ("Hand over", "Yes.", "Work on", "Press", "Roll", "Take it", "Read on")
        ):
            return 8
        return (
            0.2
            if label.startswith(("Pin", "Submit", "Close the case", "Release", "Hand the"))
            else 1
        )


def transcript(edition, opening, home):
    store = SaveFolder(edition, home, background=True)
    session = store.start(opening, SEED)
    player = Wanderer(session.game)
    visit = PlainRun(store, session, LineConsole(edition, player, player.paper, ascii_only=False))
    with suppress(Leave):
        visit.run(Start(session))
    visit.save()
    assert player.game.over
    return player.paper.getvalue()


@pytest.mark.parametrize("mode", OPENINGS)
def test_plain_play_says_the_same_in_translation(edition, translation, tmp_path, mode):
    english = transcript(edition, OPENINGS[mode], tmp_path / "english")
    translated = transcript(translation, OPENINGS[mode], tmp_path / "pseudo")
    assert not latin_in(translated)
    assert read_back(translated).splitlines() == read_back(english).splitlines()


def test_the_checker_allows_the_longer_text(translated_folder):
    # The pseudo-edition leaves the writers' two references in English.
    stale = re.compile("but the roster says|picks out their card")
    assert [
        fault
        for fault in map(str, check_content(Overlay(translated_folder)))
        if not stale.search(fault)
    ] == []
