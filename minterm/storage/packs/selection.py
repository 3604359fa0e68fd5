"""The packs in use for one run, and the edition that they make."""

import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from minterm.gameplay.edition import Edition
from minterm.storage.content import load_edition, shipped_edition, shipped_folder
from minterm.storage.faults import Fault, FileError
from minterm.storage.home import Home
from minterm.storage.overlay import Overlay
from minterm.storage.packs.proving import prove

if TYPE_CHECKING:
    from minterm.storage.packs.pack import Pack

CONTENT_VARIABLE = "MINTERM_CONTENT"
IGNORED_SHOWN = 5


class Selection:
    """From the bottom up: the environment's folder, the packs that are turned on in `home`, and
    those `given` for this run. Nothing is read until it is asked for."""

    def __init__(self, given: Sequence[Path] = (), home: Home | None = None) -> None:
        self.given = given
        self.home = home
        # A broken pack of the player's own is left off, or they could not reach the menu.
        self.left_off: list[Fault] = []
        self._told: set[Fault] = set()

    @property
    def content(self) -> Overlay:
        return self._loaded[0]

    @property
    def edition(self) -> Edition:
        return self._loaded[1]

    @property
    def has_packs(self) -> bool:
        return "_loaded" in vars(self) and bool(self.content.packs)

    def reload(self) -> None:
        vars(self).pop("_loaded", None)

    def warnings(self) -> Iterator[str]:
        """Each is given once. They grow as more of a large pack is read."""
        ignored = self.content.ignored if self.has_packs else ()
        off, fresh = ([f for f in some if f not in self._told] for some in (self.left_off, ignored))
        self._told.update(off, fresh)
        yield from (f"{fault} (the pack is left off)" for fault in off)
        yield from (f"{fault} (warning: it is ignored)" for fault in fresh[:IGNORED_SHOWN])
        if more := len(fresh[IGNORED_SHOWN:]):
            yield f"{more} more are ignored. To see them all, run minterm check on the pack"

    @cached_property
    def _loaded(self) -> tuple[Overlay, Edition]:
        packs = list(from_environment())
        for path in self._turned_on():
            try:
                laid_over([*packs, pack := _open(path)])
            except FileError as error:
                self.left_off += error.faults[:1]
            else:
                packs.append(pack)
        return laid_over([*packs, *map(_open, self.given)])

    def _turned_on(self) -> list[Path]:
        if not (self.home and os.path.lexists(self.home.pack_list)):
            return []
        from minterm.storage.packs.installed import turned_on

        try:
            return turned_on(self.home)
        except FileError as error:
            self.left_off += error.faults[:1]
            return []


def laid_over(packs: Sequence["Pack"]) -> tuple[Overlay, Edition]:
    """Of two packs with one name, such as a draft and its installed copy, the later is used."""
    content = Overlay(shipped_folder(), list({pack.name: pack for pack in packs}.values()))
    if not packs:
        return content, shipped_edition()
    prove(content, edition := load_edition(content))
    return content, edition


def from_environment() -> Iterator["Pack"]:
    if not (named := os.environ.get(CONTENT_VARIABLE)):
        return
    from minterm.storage.packs.pack import open_content_folder

    folder = Path(named).absolute()
    if not os.path.exists(folder):  # noqa: PTH110 (never raises)
        raise FileError.about(folder, f"is named by {CONTENT_VARIABLE}, but does not exist")
    pack = open_content_folder(folder)
    if not any(map(Overlay(shipped_folder()).is_content, pack.files)):
        cause = f"is named by {CONTENT_VARIABLE}, but holds nothing in the layout of content/"
        raise FileError.about(folder, cause)
    yield pack


def _open(path: Path) -> "Pack":
    from minterm.storage.packs.pack import open_pack  # a start with no pack does without it

    return open_pack(path)
