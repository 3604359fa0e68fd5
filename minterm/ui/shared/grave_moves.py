"""The questions before moves that cannot be undone.

Each mode's package says which of its moves ask. A function there is given a move and the way to
make it, and returns None for an ordinary move.
"""

from collections.abc import Callable

from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.wording import Wording

Action = Callable[[], object]


def unsealing(say: Wording, citizen: str, do: Action) -> Confirmation:
    title = say("player.archive.unseal_title", citizen=say.edition.name(citizen))
    text, label = say("player.archive.unseal_text"), say("player.archive.unseal_label")
    return Confirmation(title, (text,), label, do, citizen)


def opening_the_whole_file(say: Wording, do: Action) -> Confirmation:
    title, text = say("ending.choice.confirm_title"), say("ending.choice.confirm_text")
    return Confirmation(title, (text,), say("ending.choice.confirm_label"), do)


def question_for(say: Wording, kind: str, label: str, do: Action) -> Confirmation:
    return Confirmation(say(f"confirm.{kind}.title"), (say(f"confirm.{kind}.text"),), label, do)
