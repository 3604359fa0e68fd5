"""The guided first case can be played as the major tells it."""

from collections.abc import Iterator

from minterm.rules.mystery.written import FirstCase, split_id
from minterm.storage.checks.folder import Folder
from minterm.storage.faults import Fault, Finding

_FILE = "first_case.toml"


def check_first_case(folder: Folder) -> Iterator[Fault]:
    # A file that cannot be read has been named already, and would be named here as missing.
    if (written := folder.read(_FILE, FirstCase)) and not folder.unreadable:
        yield from (Fault(folder.path / _FILE, *finding) for finding in _findings(folder, written))


def _findings(folder: Folder, written: FirstCase) -> Iterator[Finding]:
    suspect, key = split_id(written.version)
    if (exhibit := folder.exhibits.get(written.exhibit)) is None:
        yield "exhibit", "is not an exhibit"
    elif not any(written.witness in note.leads for note in exhibit.details.values()):
        hint = folder.whom_meant(written.witness)
        yield "witness", f"is not somebody whom the exhibit leads to{hint}"
    witness = folder.cast.get(written.witness)
    if witness and [contact.id for contact in witness.contacts] != [suspect]:
        yield "witness", "should have one contact: the person whom the version concerns"
    if key not in folder.versions.get(suspect, {}):
        yield "version", "is not a version"
    if suspect in folder.cast and folder.cast[suspect].alibi != 1:
        yield "version", "should concern somebody with alibi 1"
