"""A finished game's audit as a file to share."""

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.game import AnyGame
from minterm.gameplay.player.profile import Profile
from minterm.ui.export.markdown import pages_markdown
from minterm.ui.export.web_page import pages_html

KINDS = ("html", "md")


def audit_as(kind: str, game: AnyGame, sealed: bool = False) -> str:
    """With `sealed`, the short ending, in a mode that has one."""
    audit, words = (sealed and game.short_ending()) or game.audit(), game.edition.words
    assert audit is not None
    note = f"{game.seed_note()} {game.packs_note()}".strip()
    if kind == "html":
        return pages_html(audit.pages, game.edition, note)
    return pages_markdown(audit.pages, words, note)


def share(kind: str, game: AnyGame, profile: Profile) -> str:
    """Write as much as the player has opened, and return what to tell the player."""
    text = audit_as(kind, game, game.is_sealed)
    try:
        file = profile.export(f"{game.view.mode}-{game.view.seed}.{kind}", text)
    except UnusableError as error:
        return str(error)
    return game.edition.words("replay.export.saved", file=file)
