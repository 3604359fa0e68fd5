"""The record of a finished game of the Desk, in words."""

from minterm.gameplay.edition import Edition
from minterm.gameplay.player.record import Record


def title(edition: Edition, record: Record) -> str:
    kit = edition.scenario.kits().get(record.variant)
    return kit.name if kit else edition.words("menu.desk.title")


def outcome(edition: Edition, record: Record) -> str:
    return edition.words(f"terms.fate.{record.outcome}")
