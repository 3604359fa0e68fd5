"""No command passes on a control character, wherever it was hidden."""

import io
import json
import re
import sys

import pytest

from minterm.cli.main import main
from minterm.storage.home import home_folder

HOSTILE = "a\x1b[2J\x9b\x07\u202eb"
# A TOML file is refused for a control character, but not for a change of direction.
IN_TOML = json.dumps("a\u202eb")
UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
ROLES = 'roles = ["thug", "thug"' + ', "resident"' * 6 + "]"


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs one, sees that all it prints is safe, and returns that."""

    def run(*arguments, status=0):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO()))
        monkeypatch.setattr("signal.signal", lambda *_: None)
        assert main(list(map(str, arguments))) == status
        printed = "".join(capsys.readouterr())
        assert not UNSAFE.search(printed)
        return printed

    return run


def test_in_a_setup_and_its_name(command, tmp_path):
    file = tmp_path / f"{HOSTILE}.toml"
    file.write_text(f"title = {IN_TOML}\nopening = {IN_TOML}\n{ROLES}")
    setup = ("mincity", "--setup", file)
    assert "a\\x1b[2J" in command("check", file)
    assert "a\\x1b[2J" in command("new", *setup, "--role", "madman", status=2)
    assert "a\\x1b[2J" in command("simulate", *setup, "--bot", "random", "--games", 2)
    assert "a\\u202eb" in command("new", *setup, "--json")
    file.write_text(f"{json.dumps(HOSTILE)} = 1\n{ROLES}")
    assert "a\\x1b[2J" in command("check", file, status=1)


def test_in_a_story_and_its_name(command, tmp_path):
    file = tmp_path / f"{HOSTILE}.story"
    file.write_text(f'== a\n* "{HOSTILE}" -> b\n== b\n@end "{HOSTILE}"\n== c\n@end "{HOSTILE}!"')
    assert "a␛[2J" in command("check", file, status=1)
    assert "a␛" in command("check", "--graph", file)
    assert "a␛[2J" in command("simulate", "inquiry", "--story", file, "--bot", "random")


def test_in_an_edited_save_and_an_edited_record(command, tmp_path):
    file, save = tmp_path / "PLACE.story", tmp_path / "game.toml"
    file.write_text('== a\nPLACE\n@end "PLACE"')
    command("new", "inquiry", "--story", file, "--json", "--save", save)
    (record,) = (home_folder() / "records").glob("*.toml")
    for edited in (save, record):
        edited.write_text(edited.read_text().replace("PLACE", IN_TOML[1:-1]))
    for arguments in (["audit", save], ["audit", "--html", save], ["replay", save], ["records"]):
        assert "a\\u202eb" in command(*arguments).replace("\\\\", "\\")
