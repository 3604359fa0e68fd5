"""Which moves away from the card table ask first, and what they ask. The table's are in desk/."""

from collections.abc import Callable

from minterm.ui.confirmation import Confirmation
from minterm.ui.voice import Voice

Action = Callable[[], object]


def unsealing(say: Voice, citizen: str, do: Action) -> Confirmation:
    title = say("player.archive.unseal_title", citizen=say.edition.name(citizen))
    text, label = say("player.archive.unseal_text"), say("player.archive.unseal_label")
    return Confirmation(title, (text,), label, do, citizen)
