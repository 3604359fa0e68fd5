"""Runs every check on a content folder."""

from collections.abc import Iterator
from pathlib import Path
from pkgutil import resolve_name

from minterm.gameplay.edition import NARRATORS
from minterm.gameplay.portraits import Face
from minterm.storage.checks.cards import check_cards
from minterm.storage.checks.citizen import check_citizens
from minterm.storage.checks.city import check_city
from minterm.storage.checks.conditions import check_kits
from minterm.storage.checks.details import check_details
from minterm.storage.checks.fields import portrait_findings
from minterm.storage.checks.first_case import check_first_case
from minterm.storage.checks.folder import Folder
from minterm.storage.checks.mystery import check_mystery
from minterm.storage.checks.tells import check_tells
from minterm.storage.checks.town import check_town
from minterm.storage.checks.wording import check_wording
from minterm.storage.faults import Fault
from minterm.storage.modes import MODES
from minterm.storage.overlay import Overlay

_PARTS = {
    "assignments",
    "boosts",
    "citizens",
    "exhibits",
    "first_case",
    "groups",
    "kits",
    "materials",
    "memos",
    "portraits",
    "result_cards",
    "questions",
    "stroyev",
    "town",
    "tuning",
    "versions",
    "visitors",
    "words",
    *(name for name, mode in MODES.items() if mode.content_check),
}


def is_part_of(folder: Path, path: Path) -> bool:
    """Whether `folder` holds content, and checking it would read `path`."""
    is_content = (folder / "tuning.toml").exists() or (folder / "citizens").is_dir()
    if not is_content or path == folder:
        return is_content
    read = path.is_dir() or path.suffix in (".toml", ".story")
    return read and path.relative_to(folder).parts[0].removesuffix(".toml") in _PARTS


def check_content(content: Overlay) -> list[Fault]:
    folder = Folder(content)
    checks = [
        check_cards,
        check_citizens,
        check_city,
        check_details,
        check_first_case,
        check_kits,
        _check_narrators,
        check_town,
        check_wording,
        *(resolve_name(mode.content_check) for mode in MODES.values() if mode.content_check),
    ]
    if not folder.unreadable:  # shares of a cast with holes in it mean nothing
        checks += (check_tells, check_mystery)
    faults = [
        content.blame(fault) for check in checks for fault in check(folder)
    ] + folder.unreadable
    return sorted(dict.fromkeys(faults), key=lambda fault: (fault.file, fault.place, fault.cause))


def _check_narrators(folder: Folder) -> Iterator[Fault]:
    for name in (f"{narrator}.toml" for narrator in NARRATORS):
        if (face := folder.read(name, Face)) and folder.art:
            yield from (Fault(folder.path / name, *f) for f in portrait_findings(folder.art, face))
