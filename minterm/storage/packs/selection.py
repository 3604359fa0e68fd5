"""The packs in use for one run, and the edition that they make."""

import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from minterm.gameplay.edition import Edition
from minterm.storage.content import load_edition, shipped_edition, shipped_folder
from minterm.storage.faults import Fault, FileError
from minterm.storage.home import Home
from minterm.storage.overlay import Overlay

if TYPE_CHECKING:
    from minterm.storage.packs.pack import Pack

CONTENT_VARIABLE = "MINTERM_CONTENT"
IGNORED_SHOWN = 5


class _Loaded(NamedTuple):
    content: Overlay
    edition: Edition
    for_this_run: list["Pack"]


class Selection:
    """From the bottom up: the environment's folder, the packs that are turned on in `home`, and
    those `given` for this run. Nothing is read until it is asked for."""

    def __init__(
        self, given: Sequence[Path] = (), home: Home | None = None, *, hides_paths: bool = False
    ) -> None:
        self.given = given
        self.home = home
        self._hides_paths = hides_paths
        # A broken pack of the player's own is left off, or they could not reach the menu.
        self._left_off: list[str] = []
        self._told: set[Fault] = set()

    @property
    def content(self) -> Overlay:
        return self._loaded.content

    @property
    def edition(self) -> Edition:
        return self._loaded.edition

    @property
    def for_this_run(self) -> list["Pack"]:
        """Those that the command line or the environment named."""
        return self._loaded.for_this_run

    @property
    def has_packs(self) -> bool:
        return "_loaded" in vars(self) and bool(self.content.packs)

    def reload(self) -> None:
        """If this raises, the packs stay as they were."""
        self._loaded = self._load()

    def take_left_off(self) -> list[str]:
        """Why packs that the player had turned on are not in use. Each is given once."""
        untold, self._left_off = self._left_off, []
        return untold

    def warnings(self) -> Iterator[str]:
        """Each is given once. They grow as more of a large pack is read."""
        yield from self.take_left_off()
        ignored = self.content.ignored if self.has_packs else ()
        fresh = [fault for fault in ignored if fault not in self._told]
        self._told.update(fresh)
        yield from (f"{fault} (warning: it is ignored)" for fault in fresh[:IGNORED_SHOWN])
        if more := len(fresh[IGNORED_SHOWN:]):
            yield f"{more} more are ignored. To see them all, run minterm check on the pack"

    @cached_property
    def _loaded(self) -> _Loaded:
        return self._load()

    def _load(self) -> _Loaded:
        under, over = list(from_environment()), list(map(_open, self.given))
        if self._hides_paths and (under or over):
            from minterm.storage.packs.unplaced import unplaced

            under, over = list(map(unplaced, under)), list(map(unplaced, over))
        own = self._turned_on()
        try:
            laid = laid_over([*under, *map(_open, own), *over])
        except FileError:
            laid = laid_over([*self._with_the_sound(under, own), *over])
        return _Loaded(*laid, under + over)

    def _with_the_sound(self, under: list["Pack"], own: list[Path]) -> list["Pack"]:
        """Tries the player's packs one at a time, which is slower."""
        laid_over(packs := [*under])
        for path in own:
            try:
                laid_over([*packs, pack := _open(path)])
            except FileError as error:
                self._left_off.append(f"{error.faults[0]} (the pack is left off)")
            else:
                packs.append(pack)
        return packs

    def _turned_on(self) -> list[Path]:
        if not (self.home and os.path.lexists(self.home.pack_list)):
            return []
        from minterm.storage.packs.installed import turned_on

        try:
            return turned_on(self.home)
        except FileError as error:
            advice = "every pack is off, until you choose again under Packs in the menu"
            self._left_off.append(f"{error.faults[0]} ({advice})")
            return []


def laid_over(packs: Sequence["Pack"]) -> tuple[Overlay, Edition]:
    """Of two packs with one name, such as a draft and its installed copy, the later is used."""
    content = Overlay(shipped_folder(), list({pack.name: pack for pack in packs}.values()))
    if not packs:
        return content, shipped_edition()
    from minterm.storage.packs.proving import prove  # a start with no pack does without it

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
