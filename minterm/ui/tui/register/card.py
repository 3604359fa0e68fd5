"""The public side of a citizen's card."""

from collections.abc import Iterator

from textual.content import Content

from minterm.gameplay.desk.register import Entry
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.palette import BONE, FADED, STAMP
from minterm.ui.tui.typesetting.inset import LARGE, SHORT, WHOLE, Inset
from minterm.ui.tui.widgets.picture import face_of


def card_forms(say: Wording, entry: Entry) -> Iterator[Inset]:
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
        where = say(f"reader.notebook.where.{entry.whereabouts}").upper()
        head[0] = Content.assemble(head[0], " ", (f" {where} ", f"bold {BONE} on {STAMP}"))
    face = face_of(say.edition, entry.id)
    airy = Content("\n").join([*head, Content(), Content(entry.detained), Content(), numbers])
    tight = Content("\n").join([*head, Content(entry.detained), numbers])
    yield from (Inset(airy, face, frame) for frame in (LARGE, WHOLE))
    yield from (Inset(tight, face, frame) for frame in (WHOLE, SHORT))
    yield Inset(tight)
