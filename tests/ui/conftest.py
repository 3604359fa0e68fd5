import pytest

from minterm.storage.content import load_edition
from tests.ui.pseudo_edition import write_pseudo_edition


@pytest.fixture(scope="session")
def translated_folder(tmp_path_factory):
    return write_pseudo_edition(tmp_path_factory.mktemp("pseudo") / "content")


@pytest.fixture(scope="session")
def translation(translated_folder):
    return load_edition(translated_folder)
