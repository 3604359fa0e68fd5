"""The game's words, with plain play's own wherever the screen's would speak of keys or places."""

from minterm.gameplay.edition import Edition
from minterm.ui.shared.wording import Wording

OVERLAY = "plain.instead"


def plain_wording(edition: Edition) -> Wording:
    return Wording(edition).within(OVERLAY)
