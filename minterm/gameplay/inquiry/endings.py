"""Which endings of a story the player's records hold."""

from collections.abc import Mapping

from minterm.gameplay.player.record import Record
from minterm.rules.state import Mode


def ending_title(record: Record, titles: Mapping[str, str]) -> str:
    """As it is worded now, by `titles` for each id, or else as it was when it was reached."""
    return titles.get(record.ending or "", record.outcome)


def endings_found(records: list[Record], story: str, titles: Mapping[str, str] | None) -> set[str]:
    """The titles of those that the story still has, or of all if its `titles` are not known."""
    of_story = (each for each in records if (each.mode, each.variant) == (Mode.INQUIRY, story))
    if titles is None:
        return {record.outcome for record in of_story if record.outcome}
    return {ending_title(record, titles) for record in of_story}.intersection(titles.values())
