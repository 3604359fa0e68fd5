"""What the reader of a story is told. A scene's name is left out, since it may be a spoiler."""

from minterm.gameplay.news import News


class Moved(News):
    verb: str


class ClueFound(News):
    clue: str


class VersionFormed(News):
    version: str


class Missed(News):
    """A wrong link, challenge or answer. `statement` is the one challenged, if it has a rebuff."""

    verb: str
    statement: int | None


class Ended(News):
    pass


InquiryNews = Moved | ClueFound | VersionFormed | Missed | Ended
