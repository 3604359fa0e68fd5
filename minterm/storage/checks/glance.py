"""The quick checks that play makes of a pack's file, as the file is first read."""

from collections.abc import Iterable, Iterator
from pkgutil import resolve_name

from minterm.gameplay.edition import NARRATORS, Edition
from minterm.rules.mystery.written import Exhibit, Question, Version
from minterm.rules.people import Citizen, Group
from minterm.storage.checks.cards import check_cards
from minterm.storage.checks.citizen import check_citizen
from minterm.storage.checks.city import group_findings
from minterm.storage.checks.details import check_details_of
from minterm.storage.checks.folder import Folder
from minterm.storage.faults import Fault, FileError
from minterm.storage.formats import FAULTS_SHOWN
from minterm.storage.overlay import Overlay
from minterm.storage.packs.blame import blame_a_pack

CARDS = ("materials", "boosts", "result_cards", "assignments", "tuning", "portraits")
_TABLES = ("numbers", "conditions", "ranks", "patrons", "chests", "roster")
_ROWS = ("keepsakes", "opponents", "indictments", "patrons")
# As this file is read, if a pack has one whose name begins so, this check is made.
_WHEN_READ: dict[str, tuple[tuple[str, ...], str]] = {
    "kits.toml": (("kits",), "conditions:check_kits"),
    "first_case.toml": (("first_case",), "first_case:check_first_case"),
    "visitors.toml": (("visitors", "memos"), "town:check_town"),
    "memos.toml": (("visitors", "memos"), "town:check_town"),
    "mincity/numbers.toml": (("mincity/numbers", "mincity/people"), "mincity:check_mincity"),
    "quarter/numbers.toml": (tuple(f"quarter/{n}" for n in _TABLES), "quarter:check_tables"),
    "quarter/keepsakes.toml": (tuple(f"quarter/{n}" for n in _ROWS), "quarter:check_rows"),
    "quarter/acts.toml": (("quarter/acts", "quarter/events"), "quarter:check_events"),
    **{f"{name}.toml": ((name,), "everything:check_narrators") for name in NARRATORS},
}


class Glance(Folder):
    """A `Folder` that reads only the files that a check asks for."""

    is_for_play = True

    def __init__(self, content: Overlay, edition: Edition) -> None:
        self._edition = edition
        # What a check reads is not checked in its turn, or one citizen would bring in the town.
        super().__init__(content.up_to(len(content.packs)))

    def _read_the_parts(self) -> None:
        scenario, content = self._edition.scenario, self.content
        self.town, self.tuning, self.art = None, scenario.tuning, self._edition.art
        self.materials, self.boosts = dict(scenario.materials), dict(scenario.boosts)
        self.result_cards = dict(scenario.result_cards)
        self.assignments = dict(scenario.assignments)
        self.cast = content.folder_of("citizens", Citizen)
        self.groups = content.folder_of("groups", Group)
        self.exhibits = content.folder_of("exhibits", Exhibit)
        self.versions = content.folder_of("versions", dict[str, Version])
        self.questions = content.folder_of("questions", Question)
        self.words = content.folder("words", content.document)

    def at_the_cards(self) -> None:
        self._refuse(check_cards(self))

    def at(self, name: str) -> None:
        """Raises `FileError` for whatever in a file could stop play."""
        self._refuse(self._faults(name))

    def _faults(self, name: str) -> Iterator[Fault]:
        part, _, id = name.removesuffix(".toml").rpartition("/")
        if name in _WHEN_READ:
            beginnings, check = _WHEN_READ[name]
            if self.content.touches(*beginnings):
                yield from resolve_name(f"minterm.storage.checks.{check}")(self)
        elif part == "groups" and self.content.layers(name):
            yield from (Fault(self.path / name, *found) for found in group_findings(self, id))
        elif part in ("citizens", "exhibits", "versions", "questions"):
            # A person's details are marked in both of their files.
            pair = (f"citizens/{id}.toml", f"versions/{id}.toml")
            if part == "versions" and id in self.cast and self.content.touches(*pair):
                yield from check_details_of(self, "citizens", id)
            if self.content.layers(name):
                yield from check_details_of(self, part, id)
                yield from check_citizen(self, id) if part == "citizens" else ()

    def _refuse(self, found: Iterable[Fault]) -> None:
        self.unreadable = []
        errors = [fault for fault in found if not fault.is_advice] + self.unreadable
        if errors:
            raise FileError(blame_a_pack(self.content, fault) for fault in errors[:FAULTS_SHOWN])
