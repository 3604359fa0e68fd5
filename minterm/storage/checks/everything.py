"""Runs every check on a content folder."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pkgutil import resolve_name

from minterm.gameplay.edition import NARRATORS
from minterm.gameplay.portraits import Face
from minterm.storage.checks.cards import check_cards
from minterm.storage.checks.citizen import check_citizens
from minterm.storage.checks.city import check_city
from minterm.storage.checks.conditions import check_kits
from minterm.storage.checks.deaths import check_deaths
from minterm.storage.checks.details import check_details
from minterm.storage.checks.emphasis import check_emphasis
from minterm.storage.checks.fields import portrait_findings
from minterm.storage.checks.first_case import check_first_case
from minterm.storage.checks.folder import Folder
from minterm.storage.checks.mystery import check_mystery
from minterm.storage.checks.stand_ins import check_unreadable_citizens
from minterm.storage.checks.tells import check_tells
from minterm.storage.checks.town import check_town
from minterm.storage.checks.wording import check_wording
from minterm.storage.faults import Advice, Fault
from minterm.storage.modes import MODES
from minterm.storage.overlay import Overlay
from minterm.storage.packs.blame import blame_a_pack
from minterm.storage.packs.naming import misnamed

Check = Callable[[Folder], Iterator[Fault]]

# How the names begin of the files that the checks of the cast read, and those of every mode.
PEOPLE = ("citizens/", "exhibits/", "groups/", "questions/", "versions/", "portraits", "newcomer")
_SHARED = ("boosts", "result_cards", "portraits", "town")


def check_content(content: Overlay) -> list[Fault]:
    """With packs, the game's own files are taken to be sound until a pack bears on them."""
    folder = Folder(content)
    is_whole = not folder.unreadable
    has_people = not content.packs or content.touches(*PEOPLE)
    checks: list[Check] = [check_cards, check_first_case, check_kits, check_narrators, check_town]
    checks += (check_citizens, check_city, check_details) if has_people else ()
    checks += [check_deaths, check_emphasis] if content.packs else []
    checks += [check_unreadable_citizens] if content.packs and not is_whole else []
    checks += [check_wording] if not content.packs or content.touches("words/", "town") else []
    for name, mode in MODES.items():
        if mode.content_check and (not content.packs or content.touches(f"{name}/", *_SHARED)):
            checks.append(resolve_name(mode.content_check))
    faults = [*misnamed(content), *(fault for check in checks for fault in check(folder))]
    is_sound = not content.packs or all(fault.is_advice for fault in faults)
    if has_people and is_whole and is_sound:  # shares of a cast with holes in it mean nothing
        of_the_whole = (*check_tells(folder), *check_mystery(folder))
        faults += (replace(fault, cause=Advice(fault.cause)) for fault in of_the_whole)
    blamed = dict.fromkeys(blame_a_pack(content, fault) for fault in faults + folder.unreadable)
    return sorted(blamed, key=lambda fault: (fault.file, fault.place, fault.cause))


def check_narrators(folder: Folder) -> Iterator[Fault]:
    for name in (f"{narrator}.toml" for narrator in NARRATORS):
        if (face := folder.read(name, Face)) and folder.art:
            yield from (Fault(folder.path / name, *f) for f in portrait_findings(folder.art, face))
