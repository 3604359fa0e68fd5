"""The public side of a citizen's card."""

import re
from collections.abc import Iterator

from textual.content import Content

from minterm.gameplay.desk.register import Entry, finds, words_in
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.palette import FADED, STAMP
from minterm.ui.tui.typesetting.inset import LARGE, SHORT, WHOLE, Inset, stamped
from minterm.ui.tui.widgets.picture import face_of


def card_forms(say: Wording, entry: Entry, query: str) -> Iterator[Inset]:
    """The fullest first. Short of room, the words matter more than the photograph."""
    fields = entry._asdict() | {
        "standing": say(f"terms.standing.{entry.standing}"),
        "district": say(f"terms.district.{entry.district}"),
    }
    head = [
        Content.styled(entry.name, "bold"),
        Content.styled(say("table.citizen.particulars", **fields), FADED),
    ]
    numbers = Content.styled(say("table.citizen.numbers", **fields), STAMP)
    if entry.whereabouts:
        head.append(stamped(say(f"reader.notebook.where.{entry.whereabouts}")))
    detained = _with_finds(entry.detained, query)
    face = face_of(say.edition, entry.id)
    airy = Content("\n").join([*head, Content(), detained, Content(), numbers])
    tight = Content("\n").join([*head, detained, numbers])
    yield from (Inset(airy, face, frame) for frame in (LARGE, WHOLE))
    yield from (Inset(tight, face, frame) for frame in (WHOLE, SHORT))
    yield Inset(tight)


def _with_finds(text: str, query: str) -> Content:
    """The words that the search has found stand out, to show why this card came up."""
    content, asked = Content(text), [word for word in words_in(query) if len(word) > 2]
    for word in re.finditer(r"\w+", text):
        if any(finds(each, word[0]) for each in asked):
            content = content.stylize("bold underline", *word.span())
    return content
