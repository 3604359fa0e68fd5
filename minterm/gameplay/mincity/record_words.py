"""The record of a finished game of MinCity, in words."""

from minterm.gameplay.edition import Edition
from minterm.gameplay.player.record import Record


def title(edition: Edition, record: Record) -> str:
    setup = edition.scenario.mincity().setups.get(record.variant)
    return setup.title if setup else record.variant


def outcome(edition: Edition, record: Record) -> str:
    return edition.words(f"player.records.{record.outcome}")
