"""The record of a finished campaign, in words."""

from minterm.gameplay.edition import Edition
from minterm.gameplay.player.record import Record


def title(edition: Edition, record: Record) -> str:
    return edition.words("player.records.quarter", count=int(record.variant), rank=record.rank or 1)


def outcome(edition: Edition, record: Record) -> str:
    return edition.words(f"terms.fate.{record.outcome}")
