"""What every stored file shares: a format number, migrations, and a pointer to its backup.

To change a format, add the step from the old number to its `Format`, and put a sample of the new
one in saves/. A released sample is never regenerated.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from minterm.gameplay.errors import MissingPackError
from minterm.storage.faults import Fault, FileError
from minterm.storage.writing import backup_of

Document = dict[str, Any]

FAULTS_SHOWN = 5


class UndamagedError(FileError):
    """The file needs a later release, or a pack. It must not be taken for a damaged one."""


class Format(NamedTuple):
    """The first migration takes a document in format 1 and returns one in format 2, and so on."""

    noun: str
    migrations: tuple[Callable[[Document], Document], ...] = ()

    @property
    def number(self) -> int:
        return len(self.migrations) + 1

    def up_to_date(self, file: Path, document: Document) -> Document:
        """The document in the present format, without its number."""
        number = document.pop("format", None)
        if number is None:
            raise FileError.about(file, f"is not a minterm {self.noun}: it has no format number")
        if type(number) is not int or number < 1:
            raise FileError.about(file, "should be a whole number from 1", "format")
        if number > self.number:
            cause = f"needs a newer minterm: this one reads formats up to {self.number}"
            raise UndamagedError.about(file, cause, "format")
        for migrate in self.migrations[number - 1 :]:
            document = migrate(document)
        return document

    @contextmanager
    def naming_the_backup(self, file: Path) -> Iterator[None]:
        try:
            yield
        except MissingPackError:
            raise
        except FileError as error:
            faults = list(error.faults[:FAULTS_SHOWN])
            if backup_of(file).is_file():
                advice = f"was left untouched. The {self.noun} before it is {backup_of(file)}"
                faults.append(Fault(file, "", advice))
            raise type(error)(faults) from None


def _add_answers(document: Document) -> Document:
    """Format 1 sealed nothing. Its reader works out the id of an inquiry's ending."""
    return document | {"opened": True, "answers": {}}


def _add_notebook(document: Document) -> Document:
    """Its folder is dealt once the rest has loaded. A game that is over has told everything."""
    notebook = {"folder": [], "warrants": 0, "versions": [], "answers": {}}
    return document | {"notebook": notebook, "opened": document.get("over") is True}


def _update_campaign(document: Document) -> Document:
    """A campaign of format 1 had no rank or keepsakes, and counted the hours of its rolls."""
    if isinstance(campaign := document.get("campaign"), dict):
        campaign.pop("clock", None)
        campaign |= {"rank": 1, "marks": [], "suspicion_floor": 0}
        campaign |= {"keepsakes": [], "answered": 0, "fired": {}}
        if isinstance(summons := campaign.get("summons"), dict):
            summons |= {"mysteries": [], "reworded": [], "ties": []}
            summons |= {"alibis": {}, "padding": {}, "docking": {}}
    return document


def _escape_prose(document: Document) -> Document:
    """In format 1, the prose of a story from outside the game had no markup."""
    activity = document.get("activity")
    if isinstance(activity, dict) and isinstance(lines := activity.get("source"), list):
        from minterm.rules.inquiry.old_prose import without_markup  # no other save needs it

        activity["source"] = [without_markup(x) if isinstance(x, str) else x for x in lines]
    return document


SAVE = Format("save", (lambda document: _escape_prose(_update_campaign(_add_notebook(document))),))
RECORD = Format("record", (_add_answers,))
ARCHIVE = Format("archive")
SETTINGS = Format("settings file")
PACK_LIST = Format("list of packs")


def without_none(value: Any) -> Any:
    """TOML has no None."""
    if isinstance(value, dict):
        return {key: without_none(item) for key, item in value.items() if item is not None}
    if isinstance(value, list | tuple):
        return [item if type(item) is str else without_none(item) for item in value]
    return value
