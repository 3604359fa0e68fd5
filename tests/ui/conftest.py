import gc

import pytest

from minterm.storage.content import load_edition
from tests.ui.pseudo_edition import write_pseudo_edition


@pytest.fixture(scope="session")
def translated_folder(tmp_path_factory):
    return write_pseudo_edition(tmp_path_factory.mktemp("pseudo") / "content")


@pytest.fixture(scope="session")
def translation(translated_folder):
    return load_edition(translated_folder)


@pytest.fixture(autouse=True)
def _forget_old_apps():
    """What a closed app leaves in Textual's caches would slow every later collection."""
    yield
    gc.collect()
    gc.freeze()
