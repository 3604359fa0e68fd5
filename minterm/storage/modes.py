"""The table of modes for storage. Rows name their code, so only the mode in play is imported."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple

from minterm.rules.audit.verdict import Fate
from minterm.rules.state import GameState, Mode

if TYPE_CHECKING:
    from minterm.gameplay.game import AnyGame
    from minterm.storage.overlay import Overlay

MOST_IN_A_LIST = 5000


class ModeStorage(NamedTuple):
    # A function of a loaded state and the scenario, which lists the faults of this mode's part.
    save_check: str
    # A function of a content folder, for a mode that has a subfolder of its own name there.
    content_check: str | None = None
    # What a record's `outcome` may be, and its `variant`, with what that means. None allows any.
    outcomes: tuple[str, ...] | None = None
    variants: tuple[tuple[str, ...], str] | None = None
    # Whether a player can go on making moves for ever, so that its history has no bound.
    is_endless: bool = False
    # The longest that a list in its activity may be, and whether a number there may be below zero.
    most_in_a_list: int = MOST_IN_A_LIST
    has_negative_numbers: bool = False
    # Whether the officer meets citizens in it.
    has_citizens: bool = False
    # How the names begin of the content that it reads, besides the wording and the citizens'.
    reads: tuple[str, ...] = ()
    # What `allow_reloading` calls, for a mode whose text can be read again in play.
    reloading: str | None = None


MODES = {
    Mode.DESK: ModeStorage(
        save_check="minterm.storage.saves.event_soundness:desk_event_findings",
        outcomes=tuple(Fate),
        is_endless=True,
        has_citizens=True,
    ),
    Mode.INQUIRY: ModeStorage(
        save_check="minterm.storage.saves.inquiry_soundness:inquiry_findings",
        is_endless=True,
        most_in_a_list=200_000,
        reads=("stories/{activity.story}.story",),
        reloading="minterm.storage.reloading:follow_pack",
        has_negative_numbers=True,
    ),
    Mode.MINCITY: ModeStorage(
        save_check="minterm.storage.saves.mincity_soundness:mincity_findings",
        content_check="minterm.storage.checks.mincity:check_mincity",
        outcomes=("won", "lost"),
        reads=("mincity/",),
        has_negative_numbers=True,
    ),
    Mode.QUARTER: ModeStorage(
        save_check="minterm.storage.saves.quarter_soundness:campaign_findings",
        content_check="minterm.storage.checks.quarter:check_quarter",
        outcomes=tuple(Fate),
        variants=(("1", "2", "3"), "the number of acts"),
        reads=("quarter/", "mincity/", "stories/"),
        has_citizens=True,
    ),
}
# The folders of content that only some modes read.
MODE_FOLDERS = tuple({part.partition("/")[0] for mode in MODES.values() for part in mode.reads})


def mode_of_activity(kind: str) -> ModeStorage | None:
    """None for an activity that is not a mode by itself, such as a campaign's halt."""
    return MODES[Mode(kind)] if kind in MODES else None


def allow_reloading(game: "AnyGame", state: GameState, content: "Overlay | None") -> None:
    """Tells a game where in the packs its text can be read again, or why it cannot."""
    if reloading := MODES[state.mode].reloading:
        resolve_name(reloading)(game, state, content)
