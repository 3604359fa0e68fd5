"""The rules and the keys, as pages to read. Their numbers are the ones that play uses."""

from minterm.gameplay.document import Entry, Figures, Page
from minterm.ui.keys import YES_LETTER, Key
from minterm.ui.reader import Reader
from minterm.ui.shared.topics import topics
from minterm.ui.shared.wording import Wording


def rules_help(say: Wording, first: Entry | None = None) -> Reader:
    """`first` explains the thing under the cursor."""
    words = say.edition.words
    keys = [
        (say(f"rules.keys.{name}.cap", letter=YES_LETTER), say(f"rules.keys.{name}.does"))
        for name in ("arrows", "digits", "yes")
    ]
    keys += [(say.cap(Key(name)), say(f"rules.key.{name}")) for name in words.entry("rules.key")]
    key_table = Entry(say("rules.keys.title"), (Figures((), tuple(keys)),))
    entries = tuple(dict.fromkeys(filter(None, (first, *topics(say, "rules.topics"), key_table))))
    return Reader(say.edition, [Page("rules", say("rules.title"), entries)])
