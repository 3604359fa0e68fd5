"""The record of a finished inquiry, in words."""

from minterm.gameplay.edition import Edition
from minterm.gameplay.inquiry.endings import ending_title
from minterm.gameplay.player.record import Record


def title(edition: Edition, record: Record) -> str:
    story = edition.scenario.stories.get(record.variant)
    return story.title if story else record.variant


def outcome(edition: Edition, record: Record) -> str:
    story = edition.scenario.stories.get(record.variant)
    return ending_title(record, story.ending_titles if story else {})
