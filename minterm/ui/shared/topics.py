"""Topics of help, each as an entry to read. Their numbers are the ones that play uses."""

from minterm.gameplay.document import Entry, Paragraph
from minterm.ui.shared.wording import Wording


def topic(say: Wording, key: str, /, **figures: object) -> Entry:
    paragraphs = say.paragraphs(f"{key}.text", **figures)
    return Entry(say(f"{key}.title"), tuple(map(Paragraph, paragraphs)))


def topics(say: Wording, key: str, /, **figures: object) -> list[Entry]:
    return [topic(say, f"{key}.{name}", **figures) for name in say.edition.words.entry(key)]


def rule(say: Wording, name: str) -> Entry:
    return topic(say, f"rules.topics.{name}")
