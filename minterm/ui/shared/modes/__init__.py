"""The table of modes for the menu, the rules pages and the lessons."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from minterm.gameplay.document import Entry, Page
from minterm.ui.shared.menu.menu import Item, Menu, Submenu
from minterm.ui.shared.modes import desk, inquiry, mincity, quarter
from minterm.ui.shared.wording import Wording


class ModeUi(NamedTuple):
    rules: Callable[[Wording], list[Entry]]
    # Whether each is due in a game of this mode. Its words are under the same name in `lessons`.
    lessons: Mapping[str, Callable[[Any], object]]
    # The games that can be started, as a submenu, or else one item for the front of the menu.
    submenu: Submenu | None = None
    item: Callable[[Menu], Item] | None = None
    # Whether the archive learns about citizens from it.
    has_citizens: bool = False
    # Whether its own lessons are given when it is a part of a campaign.
    is_taught_in_a_campaign: bool = False


MODES = {
    "desk": ModeUi(desk.rules, desk.LESSONS, item=desk.new_game, has_citizens=True),
    "inquiry": ModeUi(inquiry.rules, inquiry.LESSONS, inquiry.stories),
    "mincity": ModeUi(mincity.rules, mincity.LESSONS, mincity.setups, is_taught_in_a_campaign=True),
    "quarter": ModeUi(quarter.rules, quarter.LESSONS, quarter.postings, has_citizens=True),
}


def all_the_rules(say: Wording) -> list[Page]:
    """A page for each mode."""
    return [
        Page(name, say(f"menu.{name}.title"), tuple(mode.rules(say)))
        for name, mode in MODES.items()
    ]
