"""The Quarter's content."""

from collections.abc import Callable, Container, Iterable
from functools import partial
from pathlib import Path
from typing import TypeVar

from minterm.gameplay.portraits import PortraitArt
from minterm.rules.quarter.passages import Acts
from minterm.rules.quarter.script import (
    Chest,
    Conditions,
    Indictment,
    Numbers,
    Patron,
    Ranks,
    RosterNames,
    Script,
)
from minterm.rules.quarter.triggers.written import Keepsake, Opponent
from minterm.rules.quarter.zones import ZoneTable, zone_faults
from minterm.storage.checks.adjustments import conditions_findings, patron_findings, rank_findings
from minterm.storage.checks.indictments import indictment_findings
from minterm.storage.checks.triggers import keepsake_findings, opponent_findings
from minterm.storage.content_files import LazyFolder, read_content
from minterm.storage.faults import Fault, FileError, Finding
from minterm.storage.stories import SUFFIX, read_story

T = TypeVar("T")


def read_script(folder: Path, cards: Container[str], art: PortraitArt) -> Script:
    """`cards` are the ids of the boosts and result cards."""
    keepsake_check = partial(keepsake_findings, cards=cards)
    opponent_check = partial(opponent_findings, art=art)
    return Script(
        zones=read_zones(folder / "zones.toml"),
        numbers=read_content(folder / "numbers.toml", Numbers),
        conditions=_read_sound(folder / "conditions.toml", Conditions, conditions_findings),
        ranks=_read_sound(folder / "ranks.toml", Ranks, rank_findings).ranks,
        patrons=_read_sound(folder / "patrons.toml", dict[str, Patron], patron_findings),
        chests=read_content(folder / "chests.toml", dict[str, Chest]),
        indictments=_read_sound(
            folder / "indictments.toml", dict[str, Indictment], indictment_findings
        ),
        keepsakes=_read_sound(folder / "keepsakes.toml", dict[str, Keepsake], keepsake_check),
        opponents=_read_sound(folder / "opponents.toml", dict[str, Opponent], opponent_check),
        roster=read_content(folder / "roster.toml", RosterNames),
        events=LazyFolder(folder / "events", read_story, SUFFIX),
        acts=read_content(folder / "acts.toml", Acts).acts,
    )


def read_zones(file: Path) -> ZoneTable:
    return _read_sound(file, ZoneTable, zone_faults)


def _read_sound(file: Path, kind: type[T], check: Callable[[T], Iterable[Finding]]) -> T:
    """Play stops at once for a mistake that would otherwise break it later, or never show."""
    content = read_content(file, kind)
    if faults := [Fault(file, *finding) for finding in check(content)]:
        raise FileError(faults)
    return content
