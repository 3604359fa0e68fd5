import gc
import os
import sys

import pytest

from minterm.cli.garbage import resume_collecting
from minterm.storage.content import shipped_edition

# A translator's own edition would fail every test that reads English.
os.environ.pop("MINTERM_CONTENT", None)
# Many containers set this. Each game that a test starts would then compile itself from source.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

pytest.register_assert_rewrite(
    "tests.case_rig",
    "tests.contract",
    "tests.lamp_room",
    "tests.rig",
    "tests.route",
    "tests.players",
    "tests.stories",
)


def pytest_collection_finish():
    """As in the game. Drawing makes many objects, and collecting by default is slow."""
    resume_collecting()


@pytest.fixture(scope="module", autouse=True)
def _leave_the_caches_out_of_later_collections():
    yield
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def _own_home_and_terminal(tmp_path, monkeypatch):
    monkeypatch.setenv("MINTERM_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.fixture(scope="session")
def edition():
    return shipped_edition()
