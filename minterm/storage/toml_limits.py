"""Refuses TOML that would take the parser too long or too much memory, without parsing it.

tomllib is quadratic in the parts of a dotted key, spends a hundred bytes on each digit of a
number, and needs a kilobyte for a table that takes four bytes to write. Size alone bounds none
of these.
"""

import re

MAX_DEPTH = 50
MAX_DIGITS = 500
MAX_KEYS = 250_000
# A save may hold a story of a million empty lines, and a history beside it.
MAX_VALUES = 1_500_000
_KEY_COST = MAX_VALUES // MAX_KEYS

TOO_DEEP = f"is nested more than {MAX_DEPTH} levels deep"

# Closing quotes are optional, so that no attempt fails and no character is read twice.
_TEXT_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'''
    r"""|'''(?:[^']++|'(?!''))*+'{0,5}"""
    r"""|"(?:[^"\\\n]++|\\.)*+"?"""
    r"""|'[^'\n]*+'?"""
    r"|#[^\n]*+",
    re.DOTALL,
)
_LONG_DOTTED_KEY = re.compile(rf"""\.(?:[\w" \t-]++\.){{{MAX_DEPTH - 1}}}""")
_LONG_NUMBER = re.compile(rf"(?<![0-9a-fA-F_])[0-9a-fA-F_]{{{MAX_DIGITS + 1}}}")


def excess(text: str) -> str | None:
    """The limit that the text goes over, in words."""
    bare, texts = _TEXT_OR_COMMENT.subn('"', text, count=MAX_VALUES + 1)
    values, keys = max(texts, bare.count(",")), sum(map(bare.count, "=[{."))
    if values > MAX_VALUES:
        return f"holds more than the limit of {MAX_VALUES:,} values and comments"
    # Each dot may begin a run of fifty, so too many of them are refused below, unsearched.
    if bare.count(".") <= MAX_KEYS and _LONG_DOTTED_KEY.search(bare):
        return TOO_DEEP
    if keys > MAX_KEYS:
        return f"holds more than the limit of {MAX_KEYS:,} keys, tables and lists"
    if values + keys * _KEY_COST > MAX_VALUES:
        return f"holds more than the limit of {MAX_VALUES:,} values, counting {_KEY_COST} for a key"
    if number := _LONG_NUMBER.search(bare):
        line = text.count("\n", 0, text.index(number[0])) + 1
        return f"has a number of more than {MAX_DIGITS} digits, at line {line}"
    return None
