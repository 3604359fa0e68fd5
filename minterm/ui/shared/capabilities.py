"""What this terminal can show: how many colours, and whether anything beyond ASCII."""

import codecs
import locale
import os
import sys
from fnmatch import fnmatchcase

from rich.console import Console

# Terminals that Rich gets wrong, by TERM. These have no more, whatever COLORTERM says...
_AT_MOST = {"vt[0-9]*": "none", "*-m": "none", "*-mono": "none", "linux*": "16"}
# ...and these have more than it finds when COLORTERM is missing, as it is over SSH.
_AT_LEAST = {
    "*-direct*": "true",
    "*kitty": "true",
    "*ghostty": "true",
    "*256*": "256",
    "alacritty*": "256",
    "foot*": "256",
    "wezterm*": "256",
}
_FEW_GLYPHS = ("vt[0-9]*", "linux*")


def colours() -> str:
    """One of "true", "256", "16" and "none", as the themes are named."""
    if os.environ.get("NO_COLOR"):
        return "none"
    if sys.platform == "win32":  # every console that Textual runs on there has true colour
        return "true"
    if known := _listed_in(_AT_MOST):
        return known
    system = Console(force_terminal=True).color_system
    if system == "truecolor" and not _is_in_gnu_screen():
        return "true"
    return _listed_in(_AT_LEAST) or ("256" if system == "256" else "16")


def has_only_ascii() -> bool:
    if sys.platform == "win32":  # its console takes Unicode whatever the code page
        return False
    is_utf8 = codecs.lookup(locale.getencoding()).name == "utf-8"
    return not is_utf8 or any(map(_term_is, _FEW_GLYPHS))


def _is_in_gnu_screen() -> bool:
    """It passes on the outer terminal's COLORTERM, and then garbles true colour. tmux may go by
    the same TERM, and does not."""
    return "STY" in os.environ or (_term_is("screen*") and "TMUX" not in os.environ)


def _listed_in(table: dict[str, str]) -> str | None:
    return next((name for pattern, name in table.items() if _term_is(pattern)), None)


def _term_is(pattern: str) -> bool:
    return fnmatchcase(os.environ.get("TERM", ""), pattern)
