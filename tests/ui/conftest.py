import gc

import pytest
from textual.css import stylesheet

from minterm.storage.content import load_edition
from tests.ui.pseudo_edition import write_pseudo_edition


@pytest.fixture(scope="session")
def translated_folder(tmp_path_factory):
    return write_pseudo_edition(tmp_path_factory.mktemp("pseudo") / "content")


@pytest.fixture(scope="session")
def translation(translated_folder):
    return load_edition(translated_folder)


@pytest.fixture(scope="session", autouse=True)
def _parse_each_stylesheet_once():
    """Textual keeps what it has parsed only for as long as one app lasts."""
    parse, parsed = stylesheet.parse, {}

    def parse_once(*source, variable_tokens, **options):
        variables = tuple((name, *tokens) for name, tokens in variable_tokens.items())
        if (key := (source, variables, *options.items())) not in parsed:
            parsed[key] = list(parse(*source, variable_tokens=variable_tokens, **options))
        return parsed[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stylesheet, "parse", parse_once)
        yield


@pytest.fixture(autouse=True)
def _collect_only_afterwards():
    """An app's objects mostly live as long as it does. What it leaves in Textual's caches would
    slow every later collection."""
    usual = gc.get_threshold()
    gc.set_threshold(1_000_000)
    yield
    gc.set_threshold(*usual)
    gc.collect()
    gc.freeze()
