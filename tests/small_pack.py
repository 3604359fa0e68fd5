"""A pack of a few files: a citizen, a story and some wording."""

import re
import shutil
from pathlib import Path

from minterm.storage.content import shipped_folder

NAME = "Harbour <b>[red]*"
CITIZEN = "pilot"
STORY = '@title "The Last Ferry"\n== pier\nIt is late.\n* "Wait" -> dawn\n== dawn\n@end "Dawn"\n'
WORDS = 'full_title = "The Harbour"\nplace = "On the pier"\nleave = "Cast off"\n'


def write_pack(folder: Path, name: str = NAME, files: dict[str, str] | None = None) -> Path:
    """With no `files`, it has all three."""
    if files is None:
        model = (shipped_folder() / "citizens" / "agapova-melania.toml").read_text(encoding="utf-8")
        # That detail is marked in the model's versions, which are not copied.
        model = re.sub(r"(?m)^deer = .*\n", "", model)
        files = {
            f"citizens/{CITIZEN}.toml": model.replace("Agapova", "Lotsmanova"),
            "stories/ferry.story": STORY,
            "words/menu.toml": WORDS,
        }
    manifest = f'name = "{name}"\nauthor = "Anna"\nabout = "People of the pier."\n'
    for file, text in (files | {"pack.toml": manifest}).items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text(text, encoding="utf-8")
    return folder


def zipped(folder: Path) -> Path:
    return Path(shutil.make_archive(str(folder), "zip", folder))
