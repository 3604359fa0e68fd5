"""The table of modes for the menu, the rules pages and the lessons."""

from collections.abc import Callable, Collection, Iterator
from typing import TYPE_CHECKING, NamedTuple, assert_never, cast

from minterm.gameplay.document import Entry, Page
from minterm.gameplay.game import AnyGame
from minterm.ui.shared.desk.coach import FIRST_CASE as FIRST_CASE
from minterm.ui.shared.desk.coach import Stage, stage_of
from minterm.ui.shared.menu.menu import Item, Menu, Submenu
from minterm.ui.shared.modes import desk, inquiry, mincity, quarter
from minterm.ui.shared.modes.lesson_table import due_in
from minterm.ui.shared.wording import Wording

if TYPE_CHECKING:
    from minterm.gameplay.desk.game import DeskGame


class ModeUi(NamedTuple):
    rules: Callable[[Wording], list[Entry]]
    lessons: Collection[str]
    # The games that can be started, as a submenu, or else one item for the front of the menu.
    submenu: Submenu | None = None
    item: Callable[[Menu], Item] | None = None
    # Whether the archive learns about citizens from it.
    has_citizens: bool = False
    # Whether its own lessons are given when it is a part of a campaign.
    is_taught_in_a_campaign: bool = False
    # Whether chance has a part in it, so that its submenu shows the seed.
    is_seeded: bool = True


MODES = {
    "desk": ModeUi(desk.rules, desk.LESSONS, item=desk.new_game, has_citizens=True),
    "inquiry": ModeUi(inquiry.rules, inquiry.LESSONS, inquiry.stories, is_seeded=False),
    "mincity": ModeUi(mincity.rules, mincity.LESSONS, mincity.setups, is_taught_in_a_campaign=True),
    "quarter": ModeUi(quarter.rules, quarter.LESSONS, quarter.postings, has_citizens=True),
}


def lessons_due(game: AnyGame) -> Iterator[str]:
    """Whether or not they have been given."""
    view, offers = game.view, game.offers
    match view.mode:
        case "desk":
            return due_in(desk.LESSONS, view, offers)
        case "inquiry":
            return due_in(inquiry.LESSONS, view, offers)
        case "mincity":
            return due_in(mincity.LESSONS, view, offers)
        case "quarter":
            return due_in(quarter.LESSONS, view, offers)
        case _:
            assert_never(view)


def first_case_stage(game: AnyGame, slot: int | None, tries: int) -> Stage | None:
    """Only the Desk guides a newcomer step by step."""
    return stage_of(cast("DeskGame", game), slot, tries) if game.view.mode == "desk" else None


def all_the_rules(say: Wording) -> list[Page]:
    """A page for each mode."""
    return [
        Page(name, say(f"menu.{name}.title"), tuple(mode.rules(say)))
        for name, mode in MODES.items()
    ]
