"""The Quarter's content."""

from collections.abc import Container
from functools import partial
from pathlib import Path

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
from minterm.storage.overlay import Overlay
from minterm.storage.stories import SUFFIX, story_in


def read_script(content: Overlay, cards: Container[str], art: PortraitArt) -> Script:
    """`cards` are the ids of the boosts and result cards. Play stops at once for a mistake that
    would otherwise break it later, or never show."""
    keepsake_check = partial(keepsake_findings, cards=cards)
    opponent_check = partial(opponent_findings, art=art)
    read = content.read
    return Script(
        zones=zones_in(content),
        numbers=read("quarter/numbers.toml", Numbers),
        conditions=read("quarter/conditions.toml", Conditions, conditions_findings),
        ranks=read("quarter/ranks.toml", Ranks, rank_findings).ranks,
        patrons=read("quarter/patrons.toml", dict[str, Patron], patron_findings),
        chests=read("quarter/chests.toml", dict[str, Chest]),
        indictments=read("quarter/indictments.toml", dict[str, Indictment], indictment_findings),
        keepsakes=read("quarter/keepsakes.toml", dict[str, Keepsake], keepsake_check),
        opponents=read("quarter/opponents.toml", dict[str, Opponent], opponent_check),
        roster=read("quarter/roster.toml", RosterNames),
        events=content.folder("quarter/events", partial(story_in, content), SUFFIX),
        acts=read("quarter/acts.toml", Acts).acts,
    )


def zones_in(content: Overlay) -> ZoneTable:
    return content.read("quarter/zones.toml", ZoneTable, zone_faults)


def read_zones(file: Path) -> ZoneTable:
    return Overlay(file.parent).read(file.name, ZoneTable, zone_faults)
