"""Runs every check on a content folder."""

from pathlib import Path

from minterm.storage.checks.cards import check_cards
from minterm.storage.checks.citizen import check_citizens
from minterm.storage.checks.city import check_city
from minterm.storage.checks.folder import Folder
from minterm.storage.checks.spoilers import check_spoilers
from minterm.storage.checks.tells import check_tells
from minterm.storage.checks.wording import check_wording
from minterm.storage.faults import Fault


def check_folder(path: Path) -> list[Fault]:
    folder = Folder(path)
    checks = [check_cards, check_citizens, check_city, check_spoilers, check_wording]
    if not folder.unreadable:  # shares of a cast with holes in it mean nothing
        checks.append(check_tells)
    faults = [*folder.unreadable, *(fault for check in checks for fault in check(folder))]
    return sorted(dict.fromkeys(faults), key=lambda fault: (fault.file, fault.place, fault.cause))
