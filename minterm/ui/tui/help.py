"""The rules and the keys, as pages to read. Their numbers are the ones that play uses."""

from collections.abc import Sequence

from minterm.gameplay.document import Entry, Figures, Page
from minterm.ui.shared.keys import YES_LETTER, Hint, Key
from minterm.ui.shared.topics import topics
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.reader import Reader


def keys_entry(say: Wording, hints: Sequence[Hint]) -> Entry:
    """Every hint of a screen, since its key bar may not have room for them all."""
    keys = tuple((hint.cap or say.cap(hint.key), hint.label) for hint in hints)
    return Entry(say("rules.keys.title"), (Figures((), keys),))


def rules_help(say: Wording, first: Entry | None = None) -> Reader:
    """For the card table. `first` explains the thing under the cursor."""
    words = say.edition.words
    keys = [
        (say(f"rules.keys.{name}.cap", letter=YES_LETTER), say(f"rules.keys.{name}.does"))
        for name in ("arrows", "digits", "yes")
    ]
    keys += [(say.cap(Key(name)), say(f"rules.key.{name}")) for name in words.entry("rules.key")]
    key_table = Entry(say("rules.keys.title"), (Figures((), tuple(keys)),))
    entries = tuple(dict.fromkeys(filter(None, (first, *topics(say, "rules.topics"), key_table))))
    return Reader([Page("rules", say("rules.title"), entries)])
