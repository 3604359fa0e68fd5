"""Names a pack for a fault that it has caused in one of the game's own files."""

from minterm.storage.faults import Fault
from minterm.storage.overlay import Overlay


def blame_a_pack(content: Overlay, fault: Fault) -> Fault:
    """The pack's file is one that the cause names, or else the pack as a whole."""
    fault = content.blame(fault)
    if not (content.packs and fault.file.is_relative_to(content.root)):
        return fault
    files = (file for pack in reversed(content.packs) for file in pack.files.items())
    named = (file.path for name, file in files if f" {_id(name)}" in fault.cause)
    where = f"with this, the game's {fault.file.relative_to(content.root).as_posix()}"
    place = f"{where}: {fault.place}" if fault.place else where
    return Fault(next(named, content.packs[-1].path), place, fault.cause)


def _id(name: str) -> str:
    return name.rpartition("/")[2].rpartition(".")[0]
