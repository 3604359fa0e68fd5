"""Where a player's files are."""

import os
from pathlib import Path
from typing import NamedTuple


class Home(NamedTuple):
    saves: Path
    records: Path
    archive: Path
    settings: Path
    audits: Path
    packs: Path
    stories: Path

    @classmethod
    def at(cls, folder: Path) -> "Home":
        names = "saves", "records", "archive.toml", "settings.toml", "audits", "packs", "stories"
        return cls(*(folder / name for name in names))

    @property
    def pack_list(self) -> Path:
        return self.settings.with_name("packs.toml")


def home_folder() -> Path:
    if home := os.environ.get("MINTERM_HOME"):
        return Path(os.path.expanduser(home))  # noqa: PTH111 (never raises)
    from platformdirs import user_data_path  # slow to import, and often not needed

    return user_data_path("minterm", appauthor=False)
