"""Text from a file or a player, made safe to print."""

import re

# Control characters, line separators, whatever changes the direction of text, and stray surrogates.
_UNSAFE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)


def printable(text: str) -> str:
    """Spell out control characters, so that a hostile file cannot drive the terminal."""
    return _UNSAFE.sub(lambda found: ascii(found.group())[1:-1], text)


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))
