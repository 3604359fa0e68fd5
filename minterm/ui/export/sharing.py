"""A finished game's audit as a file to share."""

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.game import AnyGame
from minterm.gameplay.player.profile import Profile
from minterm.ui.export.markdown import pages_markdown
from minterm.ui.export.web_page import pages_html

KINDS = ("html", "md")


def audit_as(kind: str, game: AnyGame) -> str:
    audit, words = game.audit(), game.edition.words
    assert audit is not None
    note = words("replay.export.seed", seed=game.view.seed)
    if kind == "html":
        return pages_html(audit.pages, game.edition, note)
    return pages_markdown(audit.pages, words, note)


def share(kind: str, game: AnyGame, profile: Profile) -> str:
    """Write it, and return what to tell the player."""
    try:
        file = profile.export(f"{game.view.mode}-{game.view.seed}.{kind}", audit_as(kind, game))
    except UnusableError as error:
        return str(error)
    return game.edition.words("replay.export.saved", file=file)
