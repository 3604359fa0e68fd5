"""Plain play through the real command, by somebody who has only its lines to go by."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest

from minterm.bots.play import play_out
from minterm.gameplay.desk.first_case import guided_seed
from minterm.gameplay.desk.game import DeskGame
from minterm.rules.mystery.written import concerned_by
from minterm.storage.saves.folder import read_game
from minterm.ui.plain.desk_model import OVERLAY
from minterm.ui.shared.topics import topic, topics
from minterm.ui.shared.wording import Wording
from tests.pseudo_terminal import PseudoTerminal
from tests.ui.player import taught

SAMPLES = Path(__file__).parents[2] / "saves"
MINTERM = [sys.executable, "-m", "minterm"]
IN_BRIEF = re.compile(r"(?m)^((Same choices|The rest as before)\.|What now\?)\n\Z")
ASKED = re.compile(
    r"(Choose (one|\d+( to \d+)?)|Same choices|The rest as before)\.$"
    r"|What now\?|Type the answer,|Type Y for yes|.*Type a name"
)
# Control characters, arrows, box art, signs, and a key of the screen such as [s].
UNSPEAKABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2190-\u28ff×·|]|\+\d|\[\w+\]")
MOST_MOVES = 4000


class Listener:
    def __init__(self, process):
        self.process = process
        self.transcript = ""
        self.hear()

    def hear(self):
        """If the choices were not all read, it asks for them."""
        self.heard = listed = self._to_the_question()
        self.transcript += self.heard
        if IN_BRIEF.search(listed) or ("Choose" in listed and not re.search(r"(?m)^\d", listed)):
            print(file=self.process.stdin, flush=True)
            listed = self._to_the_question()
        self.choices = dict(re.findall(r"(?m)^(\d+|Y)\. (.*)", listed))
        return self.heard

    def _to_the_question(self):
        heard = ""
        for line in self.process.stdout:
            heard += line
            if ASKED.match(line):
                return heard
        pytest.fail(f"it ended after:\n{heard}")

    def type(self, entry):
        print(entry, file=self.process.stdin, flush=True)
        self.transcript += f"> {entry}"
        return self.hear()

    def choose(self, *beginnings):
        for start in beginnings:
            self.type(next(n for n, label in self.choices.items() if label.startswith(start)))
        return self.heard

    def wander(self, seed, until):
        """By chance, but slow to give things up, and with a letter now and then."""
        chance = Random(seed)
        for _ in range(MOST_MOVES):
            if re.search(until, self.heard):
                return
            weights = [appeal(label) for label in self.choices.values()]
            if "Type a name or a word" in self.heard.splitlines()[-1]:
                self.type(chance.choice(["0", "0", "", "the"]))
            elif not weights or chance.random() < 0.03:
                self.type(chance.choice(["l", "n", "f", "h", ""]))
            else:
                self.type(*chance.choices(list(self.choices), weights))
        pytest.fail(f"it never said {until!r}")


def appeal(label):
    if label.startswith(("Hand over", "Yes.", "Work on", "Press", "Roll", "Take it on")):
        return 8
    return (
        0.2 if label.startswith(("Pin", "Submit", "Close the case", "Release", "Hand the")) else 1
    )


@contextmanager
def listening(*args):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*MINTERM, *map(str, args)], **pipes) as process:
        listener = Listener(process)
        yield listener
        process.stdin.close()
        assert process.wait(timeout=10) == 0
    assert not UNSPEAKABLE.findall(listener.transcript)


def piped(*args, typed=b"", python=(), **environment):
    command = [sys.executable, *python, "-m", "minterm", *map(str, args)]
    return subprocess.run(
        command, input=typed, capture_output=True, env=os.environ | environment, timeout=60
    )


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.toml"


@pytest.mark.parametrize(
    "opening",
    [["desk"], ["inquiry"], ["mincity"], ["mincity", "--role", "oneil"], ["quarter", "--acts", 1]],
    ids=str,
)
def test_each_mode_is_played_to_its_end_by_numbers(opening, save, edition):
    with listening("new", *opening, "--seed", 3, "--save", save) as player:
        player.wander(1, until="Stop reading|The game is over")
        while player.choices.get("1") == "Read on":
            player.type(1)
        if "Keep the rest sealed" in player.heard:
            player.choose("Keep the rest sealed")
        if "Stop reading" in player.heard:
            player.choose("Stop reading")
        assert "What was true." in player.choose("Replay")
        assert ".md" in player.choose("Close", "Save the audit as Markdown")
        assert "Sit down at the Desk" in player.choose("Back to the menu")
    game = read_game(save, edition)
    assert game.over
    assert (game.short_ending() or game.audit()).pages[-1].title in player.transcript


def test_the_whole_file_is_opened_only_by_a_yes_and_the_blank_hours_are_read(save, edition):
    session = taught(edition).start(seed=1, path=save)
    play_out(session.game, "forger")
    session.close()
    with listening("resume", save) as player:
        assert "cannot unread" in player.choose("Stop reading", "Open the whole file")
        player.type(0)
        assert "The game is over" in player.choose("Keep the rest sealed")
        assert "What happened" not in player.transcript
        assert "It was a Tuesday" in player.choose("Open the whole file", "Yes.", "Read on")
        assert "Read the whole file" in player.choose("Stop reading")
        assert "(blank)" in player.choose("Back to the menu", "Saves", "The archive", "The blank")
    assert not read_game(save, edition).is_sealed


def test_the_menu_opens_a_store_and_goes_back_to_a_game():
    with listening("new", "mincity") as player:
        assert "seats" in player.choices["1"]
        assert "Agata" in player.type(1)
        player.type("m")
        assert "You are " in player.choose("Go on in MinCity")


def test_what_cannot_be_undone_asks_first_by_name():
    with listening("new", "desk", "--seed", 1) as player:
        name = player.choose("Take a citizen").split("1. ")[1].split(".")[0]
        assert f"Release {name}?" in player.choose(name, "Release")
        assert "goes home" not in player.choose("No.")
        assert f"{name.split()[-1]} goes home" in player.choose("Release", "Yes.")


def test_a_mark_in_the_notebook_is_kept(save, edition):
    with listening("new", "desk", "--seed", 1, "--save", save) as player:
        for entry in (1, 1, "N", 1, 1):
            player.type(entry)
        player.choose("A thief")
    assert [note.guess for note in read_game(save, edition).notebook()] == ["thief"]


def test_the_file_can_be_heard_in_the_middle_of_a_case():
    with listening("new", "quarter", "--seed", 1) as player:
        assert "It leads on to" in player.choose("Go on without", "Yes.")
        assert "2 months to the end of the quarter" in player.choose("Case")
        player.type("f")
        assert "In this district" in player.choose("In force")


@pytest.mark.parametrize("scene", ["banquet", "mid-roll", "mincity", "roster", "story"])
def test_a_campaign_goes_on_from_any_scene(scene, save, edition):
    shutil.copy(SAMPLES / f"quarter-1-{scene}.toml", save)
    with listening("resume", save) as player:
        player.wander(1, until="Stop reading|The game is over")
    assert read_game(save, edition).over


def test_a_roster_is_marked_hinted_and_handed_in(save):
    shutil.copy(SAMPLES / "quarter-1-roster.toml", save)
    with listening("resume", save) as player:
        player.choose("Mark when a man")
        player.type(2)
        player.type(2)
        assert "Yes: " in player.choose("Tick")
        while "Everybody has a place" not in player.heard:
            player.choose("Ask for a hint")
        assert "Everybody is accounted for" in player.choose("Hand the roster in", "Yes.")


def test_a_wrong_entry_says_why_and_changes_nothing(save, edition):
    wrong = {
        b"99": "no choice with that number",
        b"-1": "no choice with that number",
        b"tkae": "Did you mean take",
        b"\x1b[2J": "Nothing here goes by that",
        b"\xff\xfe1": "could not be read",
        b"1" * 100_000: "too long",
        b"f": "only during the Quarter",
    }
    done = piped("new", "desk", "--save", save, typed=b"\n".join(wrong))
    assert (done.returncode, done.stderr) == (0, b"")
    assert re.search(".*".join(wrong.values()), done.stdout.decode(), re.DOTALL)
    assert read_game(save, edition).commands == 0


@pytest.mark.parametrize("way", ["end of input", "q", "SIGINT", "SIGHUP", "SIGTERM"])
def test_every_way_out_saves_and_the_game_resumes_there(way, save):
    with listening("new", "desk", "--seed", 1, "--save", save) as player:
        for entry in (1, 1, 1):
            player.type(entry)
        if way == "q":
            print(way, file=player.process.stdin, flush=True)
        elif way.startswith("SIG"):
            player.process.send_signal(getattr(signal, way))
        if way != "end of input":
            player.process.wait(timeout=10)
    with listening("resume", save) as resumed:
        assert resumed.choices == player.choices
        assert "Needs 1 and 3, or 2 and 4" in resumed.heard


def test_a_failed_write_is_told_and_play_goes_on(save):
    with listening("new", "desk", "--seed", 1, "--save", save) as player:
        save.unlink()
        save.mkdir()
        player.type(1)
        player.type(1)
        assert "NOT SAVED" in player.heard or "NOT SAVED" in player.process.stdout.readline()
        save.rmdir()
        assert "Needs" in player.choose("Search")


@pytest.mark.parametrize(
    ("flags", "environment"), [(["--ascii"], {}), ([], {"PYTHONIOENCODING": "latin-1"})]
)
def test_only_ascii_is_printed_when_asked_or_needed(flags, environment):
    done = piped("new", "mincity", "--seed", 1, *flags, **environment)
    assert done.stdout.isascii()
    assert b'Agata: "' in done.stdout


def test_textual_is_not_imported():
    done = piped("new", "quarter", python=["-X", "importtime"])
    assert b"minterm.ui.plain" in done.stderr
    assert b"textual" not in done.stderr


@pytest.mark.parametrize(("flags", "term"), [(["--plain"], "xterm"), ([], "dumb")])
def test_a_terminal_gets_plain_play_when_asked_or_dumb(flags, term):
    with PseudoTerminal([*MINTERM, *flags], {"TERM": term}) as terminal:
        terminal.wait_for("Choose 1 to")
        terminal.send(b"q\r")
        assert terminal.wait_for_exit() == 0
        assert b"\x1b" not in terminal.received


def test_help_names_no_key_of_the_screen(edition):
    say = Wording(edition).within("case").within(OVERLAY)
    texts = str(edition.words.entry("route.help")) + str(edition.words.entry("lamp_room.help"))
    names = re.findall(r"{((?!key_)\w+)}", texts + str(edition.words.entry("case")))
    figures = dict.fromkeys(names, 0)
    entries = [topic(say, "inquiry.help")]
    for key in ("rules.topics", "route.help.topics", "lamp_room.help.topics"):
        entries += topics(say, key, **figures)
    assert not UNSPEAKABLE.findall(re.sub(r"\d\+\d", "", str(entries)))


def test_the_first_case_is_taught_aloud_until_it_is_skipped():
    with listening("new", "desk", "--seed", 1) as player:
        assert "Stroyev. “" in player.heard
        assert "no more lessons" in player.type("s")
        assert "Stroyev" not in player.choose("Take a citizen") + player.type(1)


def test_a_new_players_bare_game_is_dealt_the_guided_case(edition):
    scenario = edition.scenario
    exhibit = scenario.exhibits[scenario.first_case().exhibit]
    assert exhibit.name in piped("new", "desk").stdout.decode()


def test_a_first_game_is_guided_from_the_folder_to_the_choice(edition):
    written = edition.scenario.first_case()
    with listening("new", "desk", "--seed", guided_seed(edition, 0)) as player:
        player.choose("Send for")
        player.type(edition.scenario.cast[written.witness].job)
        assert "Everybody makes a statement" in player.type(1)
        while "Now you have heard the surveyor" not in player.transcript:
            player.choose(("Go on", "Persist", "Develop a link"))
        game = DeskGame.new(edition, guided_seed(edition, 0))
        for citizen in (written.witness, suspect := concerned_by(written.version)):
            game.do("send_for", citizen=citizen)
        quotes = {detail.id: detail.quote for detail in game.details()}
        this, that = (quotes[id] for id in edition.scenario.version(written.version).pairs[0])
        player.choose("Pin one of")
        player.type(next(n for n, label in player.choices.items() if that in label))
        player.type(edition.surname(suspect))
        player.type(next(n for n, label in player.choices.items() if this in label))
        assert "That is a version" in player.heard
        player.type(0)
        assert "with thread" in player.choose("Work on", edition.name(suspect), "Confront")
        while "your signature" not in player.transcript:
            player.choose(("Go on", "Persist", "Stitch"))
        assert "one dealt with" in player.choose("Release", "Yes")


def test_the_seed_the_settings_and_the_archive_are_reached_by_numbers(save, edition):
    shutil.copy(SAMPLES / "desk-1-finished.toml", save)
    piped("resume", save, "--json")
    with listening("--plain") as player:
        player.choose("Seed")
        print(2, "many", 1937, sep="\n", file=player.process.stdin, flush=True)
        assert "whole number" in player.hear()
        assert "Seed. 1937." in player.heard
        assert "Animation. off" in player.choose("Settings", "Animation")
        assert "You have met" in player.choose("Back", "Saves", "The archive")
        assert "Sealed" in player.type(2)
        assert "Sealed" not in player.choose("Break the seal", "Yes.")
