"""An installed copy carries its own content, and plays far from the checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.pseudo_terminal import PseudoTerminal

CHECKOUT = Path(__file__).parents[2]


def run(*args, **options):
    command = [sys.executable, *map(str, args)]
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def wheel(folder):
    run("-m", "build", "--no-isolation", "--outdir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


def git_url(_):
    if not (CHECKOUT / ".git").exists():
        pytest.skip("not a git checkout")
    return f"git+{CHECKOUT.as_uri()}"


def files_in(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def committed_content():
    command = ["git", "-C", CHECKOUT, "ls-tree", "-r", "--name-only", "HEAD:content"]
    return set(subprocess.check_output(command, text=True).splitlines())


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_plays_from_elsewhere(source, tmp_path, monkeypatch):
    site = tmp_path / "site"
    run(
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-compile",
        "--no-build-isolation",
        "--target",
        site,
        source(tmp_path),
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", os.fspath(site))
    content = site / "minterm/content"
    if source is wheel:
        assert files_in(content) == files_in(CHECKOUT / "content")
        assert files_in(content.with_name("examples")) == files_in(CHECKOUT / "examples")
    else:
        assert set(files_in(content)) == committed_content()
    assert os.fspath(content) in run("-m", "minterm", "paths")
    record = run("-m", "minterm", "simulate", "desk", "--bot", "honest", "--games", 1, "--json")
    assert json.loads(record)["kpi"] == 6
    with PseudoTerminal([os.fspath(site / "bin/minterm")]) as terminal:
        terminal.wait_for("Sit down at the Desk")
        terminal.send(b"\r")
        terminal.wait_for("2 months to the end of the quarter")
