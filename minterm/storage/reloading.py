"""Which file a story in play is reloaded from, or why there is none."""

import os
from functools import partial
from pathlib import Path

from minterm.gameplay.game import AnyGame
from minterm.rules.inquiry.parser import tidy_lines
from minterm.rules.inquiry.progress import Inquiry
from minterm.rules.state import GameState
from minterm.storage.faults import FileError
from minterm.storage.overlay import Overlay
from minterm.storage.packs.files import PackFile
from minterm.storage.packs.pack import Pack
from minterm.storage.stories import SUFFIX, read_story_lines


def follow_pack(game: AnyGame, state: GameState, content: Overlay | None) -> None:
    """Lets an inquiry be reloaded from its pack's folder, unless the player has named a file."""
    if game.reread or not (inquiry := _inquiry(state)):
        return
    if found := _in_a_pack(inquiry, content):
        pack, file = found
        if os.path.isdir(pack.path):  # noqa: PTH112 (never raises)
            game.reread = partial(_lines, file)
        else:
            game.why_no_reload = "story_zipped"
    elif inquiry.source is None:
        game.why_no_reload = "story_built_in"


def check_story_file(story: Path, save: Path, state: GameState, content: Overlay | None) -> None:
    """Raises unless the game in `save` could be reloaded from `story`."""
    inquiry = _inquiry(state)
    if not inquiry or (inquiry.source is None and not _in_a_pack(inquiry, content)):
        cause = "is not a game of a story from a file or a pack, so it takes no --story"
        raise FileError.about(save, cause)
    read_story_lines(story)


def _inquiry(state: GameState) -> Inquiry | None:
    """A story within a campaign does not count."""
    return state.activity if isinstance(state.activity, Inquiry) and not state.campaign else None


def _in_a_pack(inquiry: Inquiry, content: Overlay | None) -> tuple[Pack, PackFile] | None:
    name = f"stories/{inquiry.story}{SUFFIX}"
    packs = reversed(content.packs if content else ())
    return next(((pack, pack.files[name]) for pack in packs if name in pack.files), None)


def _lines(file: PackFile) -> list[str]:
    return tidy_lines(file.text())
