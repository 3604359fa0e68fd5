"""What the key bar shows during a story."""

from minterm.gameplay.inquiry.game import InquiryGame
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.widgets.sheet import Sheet


def page_hints(
    say: Wording, game: InquiryGame, page: Sheet, board: Key = Key.BOARD, notes: Key = Key.NOTEBOOK
) -> list[Hint]:
    if page.has_more:
        hints = [_hint(say, Key.READ_ON, "read_on")]
    elif game.over:
        hints = [_hint(say, Key.ENTER, "go_on" if game.is_part_of_a_campaign else "close")]
    else:
        hints = [_hint(say, Key.DOWN, "choose", "↑↓")]
    if game.reread:
        hints.append(_hint(say, Key.RELOAD, "reload"))
    if game.view.clues and not game.over:
        hints.append(_hint(say, board, "board"))
    if page.scroll_y:
        hints.append(_hint(say, Key.READ_BACK, "read_back"))
    return [*hints, _hint(say, notes, "story_so_far")]


def hints_at_a_lock(say: Wording, game: InquiryGame, page: Sheet) -> list[Hint]:
    """None of them is a letter, since that would be typed."""
    hints = page_hints(say, game, page, board=Key.RIGHT, notes=Key.LEFT)
    return [*hints, Hint(Key.BACK, say("advice.key.menu")), *_help_and_leave(say)]


def typing_hints(say: Wording, page: Sheet) -> list[Hint]:
    hints = [_hint(say, Key.ENTER, "try"), _hint(say, Key.BACK, "back")]
    if page.max_scroll_y:
        hints.append(_hint(say, Key.DOWN, "read_on", "↑↓"))
    return [*hints, *_help_and_leave(say)]


def _help_and_leave(say: Wording) -> list[Hint]:
    return [
        Hint(key, say(f"advice.key.{key}"), say(f"inquiry.lock.cap.{key}"))
        for key in (Key.HELP, Key.QUIT)
    ]


def _hint(say: Wording, key: Key, name: str, cap: str = "") -> Hint:
    return Hint(key, say(f"inquiry.key.{name}"), cap)
