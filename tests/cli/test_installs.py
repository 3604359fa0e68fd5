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
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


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
        "--no-build-isolation",
        "--target",
        site,
        source(tmp_path),
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", os.fspath(site))
    if source is wheel:
        assert run("-m", "minterm", "check") == f"{site}/minterm/content: ok\n"
    else:  # the same content, whose stories take long to prove
        assert files_in(site / "minterm/content") == committed_content()
    record = run("-m", "minterm", "simulate", "desk", "--bot", "honest", "--games", 1, "--json")
    assert json.loads(record)["kpi"] == 6
    with PseudoTerminal([os.fspath(site / "bin/minterm")]) as terminal:
        terminal.wait_for("Sit down at the Desk")
        terminal.send(b"\r")
        terminal.wait_for("2 months to the end of the quarter")
