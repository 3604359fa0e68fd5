"""Which of the people at the table a pronoun can mean."""

from fnmatch import fnmatchcase

from minterm.gameplay.edition import Edition


def pronouns(edition: Edition) -> set[str]:
    return {word for sex in ("man", "woman") for word in _entry(edition, sex)}


def pronouns_for(edition: Edition, citizen: str) -> set[str]:
    """A person's file does not give their sex, so it is told from the given name."""
    given = edition.given(citizen)
    is_woman = any(fnmatchcase(given, pattern) for pattern in _entry(edition, "women"))
    is_woman = is_woman and given not in _entry(edition, "men_all_the_same")
    return set(_entry(edition, "woman" if is_woman else "man"))


def _entry(edition: Edition, name: str) -> list[str]:
    entry: list[str] = edition.words.entry(f"plain.pronouns.{name}")
    return entry
