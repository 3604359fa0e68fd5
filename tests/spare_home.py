"""A home for the games that tests and scripts play in another process."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from minterm.storage.content import shipped_edition
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.shared.lessons import EVERY_LESSON


@contextmanager
def spare_home() -> Iterator[dict[str, str]]:
    """An environment that keeps games out of the player's records, and lessons off screen."""
    with tempfile.TemporaryDirectory() as home:
        saves = SaveFolder(shipped_edition(), Path(home), background=False)
        saves.profile.remember("lessons", EVERY_LESSON)
        yield {"MINTERM_HOME": home}
