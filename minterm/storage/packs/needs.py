"""Which packs a game cannot go on without: those that do more than reword what it reads."""

from collections.abc import Iterator

from minterm.rules.inquiry.progress import Inquiry
from minterm.rules.state import GameState
from minterm.storage.modes import MODE_FOLDERS, MODES
from minterm.storage.overlay import Overlay
from minterm.storage.packs.merging import mark_keys
from minterm.storage.packs.prose import with_prose

_NEVER_NEEDED = ("words/", "town.toml", "portraits.toml", "stroyev.toml")


def needed_packs(content: Overlay, state: GameState) -> Iterator[str]:
    for count, pack in enumerate(content.packs):
        under, over = content.up_to(count), content.up_to(count + 1)
        names = (name for name in pack.files if _is_read(name, state))
        if not all(_only_rewords(under, over, name) for name in names):
            yield pack.name


def may_be_needed(content: Overlay) -> bool:
    """Whether a save of some mode would need the uppermost pack."""
    under = content.up_to(len(content.packs) - 1)
    names = (name for name in content.packs[-1].files if not name.startswith(_NEVER_NEEDED))
    return not all(_only_rewords(under, content, name) for name in names)


def _is_read(name: str, state: GameState) -> bool:
    mode = MODES[state.mode]
    if isinstance(state.activity, Inquiry) and state.activity.source is not None:
        return False  # the save holds its own story, whatever a pack has of that name
    if name.partition("/")[0] in MODE_FOLDERS:
        return name.startswith(tuple(part.format(activity=state.activity) for part in mode.reads))
    return mode.has_citizens and not name.startswith(_NEVER_NEEDED)


def _only_rewords(under: Overlay, over: Overlay, name: str) -> bool:
    if not under.has(name):
        return not over.is_content(name)
    return under.text(name) == over.text(name) or _shape(under, name) == _shape(over, name)


def _shape(content: Overlay, name: str) -> object:
    """All of a file but its text."""
    if name.endswith(".toml"):
        document = content.document(name)
        if name.startswith("mincity/people/"):  # a line is picked as it is shown, from any number
            document = document | {"lines": {}}
        return with_prose(name, document, mark_keys)
    from minterm.rules.inquiry.workings import workings
    from minterm.storage.stories import story_in  # the Desk starts sooner without the parser

    return workings(story_in(content, name))
