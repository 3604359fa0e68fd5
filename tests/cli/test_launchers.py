"""`./play` finds its clone through a link, and after the clone is moved or copied."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
# The venv is real. In place of a download, this pip leaves a game that says which clone it is
# from, with the same absolute paths in it as a real editable install has.
PIP = """
import pathlib, shlex, sys
if "install" in sys.argv:
    game = pathlib.Path(sys.prefix, "bin", "minterm")
    said = shlex.quote(f"{pathlib.Path.cwd()} {sys.argv[-1]}")
    game.write_text(f"#!/bin/sh\\necho {said}\\n")
    game.chmod(0o755)
"""


@pytest.fixture
def clone(tmp_path, monkeypatch):
    clone = tmp_path / "first"
    (clone / "scripts").mkdir(parents=True)
    for name in ("play", "scripts/install", "pyproject.toml"):
        shutil.copy(CHECKOUT / name, clone / name)
    (tmp_path / "pip.py").write_text(PIP)
    python = tmp_path / "python"
    python.write_text(
        f'#!/bin/sh\n[ "$2" = venv ] && set -- "$@" --without-pip\nexec "{sys.executable}" "$@"\n'
    )
    python.chmod(0o755)
    monkeypatch.setenv("PYTHON", os.fspath(python))
    monkeypatch.setenv("PYTHONPATH", os.fspath(tmp_path))
    return clone


def run(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True, cwd="/")


def test_a_link_to_play_starts_the_game_and_installs_it_once(clone, tmp_path):
    (tmp_path / "link").symlink_to("first/play")
    assert run(tmp_path / "link").stdout == f"{clone} .\n"
    assert run(tmp_path / "link").stderr == run(clone / "play").stderr == ""


@pytest.mark.parametrize("how", [["mv"], ["cp", "-a"]], ids=["moved", "copied"])
def test_a_clone_in_a_new_place_plays_its_own_game_with_its_extras(clone, tmp_path, how):
    run(clone / "play")
    run(clone / "scripts/install", "[ssh]")
    (clone / ".venv/bin/pytest").touch()
    run(*how, clone, moved := tmp_path / "Ann's games")
    assert run(moved / "play").stdout == f"{moved} .[ssh]\n"
    assert not (moved / ".venv/bin/pytest").exists()  # its first line would name the old place
    assert run(moved / "play").stderr == ""
