"""Plain play survives any line at any question. For a long run, PLAIN_FUZZ is a count of seeds."""

import io
import os
from contextlib import suppress
from random import Random

import pytest

from minterm.gameplay.desk.register import words_in
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.plain.console import Leave, LineConsole
from minterm.ui.plain.run import PlainRun
from minterm.ui.shared.start import Start
from tests.ui.test_translation import OPENINGS

SEEDS = int(os.environ.get("PLAIN_FUZZ", "1"))
LINES = 150 if SEEDS == 1 else 600
ROLLING = ["roll", "again", "persist", "accept", "search", "stitch", "link", "yes", "take", "back"]


class Monkey:
    """Types verbs, general words and numbers, with words that it has lately heard."""

    def __init__(self, edition, seed):
        entry, self.chance, self.output = edition.words.entry, Random(seed), io.StringIO()
        tables = {**entry("plain.letters"), "menu": [], "quit": []}, entry("plain.verbs")
        tables += entry("plain.phrases"), entry("plain.answers"), entry("plain.grammar")
        self.words = [word for table in tables for some in table.values() for word in some]
        self.typed, self.heard = [], ()

    def readline(self, _limit):
        if len(self.typed) == LINES:
            return b""
        pick = self.chance.choice
        self.heard = (*self.heard, *words_in(self.output.getvalue()))[-150:]
        self.output.seek(0)
        self.output.truncate()
        word, heard, number = pick(self.words), pick(self.heard), self.chance.randrange(21)
        longer = f"{word} {heard}", f"{word} {number % 9}", f"{word} {heard} to {pick(self.heard)}"
        self.typed.append(pick([word, heard, number, number % 4, 1, pick(ROLLING), *longer]))
        return f"{self.typed[-1]}\n".encode()


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("mode", OPENINGS)
def test_no_line_crashes_any_mode(edition, tmp_path, monkeypatch, mode, seed):
    monkeypatch.chdir(tmp_path)  # an audit may be exported
    store, monkey = SaveFolder(edition, tmp_path, background=True), Monkey(edition, seed)
    session = store.start(OPENINGS[mode], seed)
    run = PlainRun(store, session, LineConsole(edition, monkey, monkey.output, ascii_only=False))
    with suppress(Leave):
        run.run(Start(session))
    run.save()
    assert session.game.commands
