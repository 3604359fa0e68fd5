import fcntl
import gc
import os
from functools import wraps

import pytest
from textual.widget import Widget

from minterm.storage.content import load_edition
from minterm.storage.overlay import Overlay
from tests.ui.pseudo_edition import write_pseudo_edition
from tests.ui.shortcuts import take_shortcuts


@pytest.fixture(scope="session")
def translated_folder(tmp_path_factory):
    """The first worker to want it writes it for all."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "pseudo"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            write_pseudo_edition(own / "unfinished").rename(folder)
    return folder


@pytest.fixture(scope="session")
def translation(translated_folder):
    return load_edition(Overlay(translated_folder))


@pytest.fixture(scope="session", autouse=True)
def _shortcuts():
    with pytest.MonkeyPatch.context() as patch:
        take_shortcuts(patch)
        yield


@pytest.fixture(scope="session")
def _widgets_made():
    made, begin = [], Widget.__init__

    @wraps(begin)
    def noting(widget, *children, **options):
        made.append(widget)
        begin(widget, *children, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Widget, "__init__", noting)
        yield made


@pytest.fixture(autouse=True)
def _collect_only_afterwards(_widgets_made):
    """An app's objects mostly live as long as it does. What it leaves in Textual's caches would
    slow every later collection."""
    usual = gc.get_threshold()
    gc.set_threshold(1_000_000)
    yield
    # What a widget holds is freed far more cheaply now than if the collector has to find it.
    while _widgets_made:
        vars(_widgets_made.pop()).clear()
    gc.set_threshold(*usual)
    gc.collect()
    gc.freeze()
