"""Says in plain words how to mend what the TOML parser refuses, for as many lines as it can."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator

MOST_SLIPS = 10
# Each further slip costs another parse, so a longer file is told only its first.
_LONGEST_REREAD = 50_000

_PLACE = re.compile(r"line (\d+), column (\d+)")
_SAID_AT = re.compile(r"(.*) \(at ([^()]+)\)", re.DOTALL)
_KEY = re.compile(r"\s*[\w.-]+\s*=\s*")
_CURLY = "“”„«»‘’"
_LONG = '"""'

_STRAIGHT = 'Put straight double quotes round text, like "this", and turn off smart quotes'
_INNER = 'For a quote inside quotes, write \\" or use single quotes: "He said \'no\'."'
_UNCLOSED = f'Close the text with " on the same line, or put {_LONG} round text of several lines'
_UNCLOSED_LONG = f"A text that starts with {_LONG} must end with {_LONG}"
_UNQUOTED = 'Text needs straight double quotes round it, as in job = "cook"'
_TWICE = "This key is given twice under one heading. Delete one of them"
_HEADING_TWICE = (
    "This heading is given twice. Put its keys together under the first, "
    "or use double brackets if it repeats, as [[contacts]] does"
)
_BACKSLASH = "Inside quotes, write \\\\ for a backslash, or use / in a path"
_NO_EQUALS = 'A line needs a key with no spaces, an equals sign and a value, as in job = "cook"'
_LIST = 'A list needs commas between its items and a ] at the end, as in ["one", "two"]'
_BRACKETS = "A heading is one word in square brackets, on a line of its own, such as [find]"
_LEFT_OVER = "Put each key on a line of its own, and quotes round anything but a whole number"
# How the parser's message begins, and the remedy.
_REMEDIES = {
    ("Illegal character '\\n'", "Unterminated string", 'Expected "\'"'): _UNCLOSED,
    ("Found invalid character '\\n'",): _UNCLOSED,
    ("Unescaped '\\'", "Invalid hex value", "Escaped character"): _BACKSLASH,
    ("Cannot overwrite", "Duplicate inline"): _TWICE,
    ("Cannot declare",): _HEADING_TWICE,
    ("Expected '='", "Invalid statement"): _NO_EQUALS,
    ("Invalid value",): _UNQUOTED,
    ("Unclosed array",): _LIST,
    ("Expected ']",): _BRACKETS,
    ("Expected newline",): _LEFT_OVER,
}


def slips(text: str, error: ValueError) -> Iterator[str]:
    """`error` is what the parser said of `text`. Each bad line is set aside to find the next."""
    lines, message = text.split("\n"), str(error)
    for _ in range(MOST_SLIPS):
        place = _PLACE.search(message)
        number = int(place[1]) - 1 if place else len(lines) - 1
        at = int(place[2]) - 1 if place else len(lines[-1])
        in_long_text = sum(line.count(_LONG) for line in lines[:number]) % 2 == 1
        remedy = _remedy(message, lines[number], at, in_long_text)
        yield _told(message, _culprit(lines[number][at : at + 1]), remedy)
        if in_long_text or len(text) > _LONGEST_REREAD or not _set_aside(lines, number, remedy):
            return
        try:
            tomllib.loads("\n".join(lines))
        except (ValueError, RecursionError) as further:
            message = str(further)
        else:
            return


def _told(message: str, *plain: str) -> str:
    """The place, then our own words, and last the parser's."""
    if not (any(plain) and (parts := _SAID_AT.fullmatch(message))):
        return message
    advice = " ".join(each if each.endswith('."') else f"{each}." for each in plain if each)
    return f"{parts[2]}: {advice} (The parser says: {parts[1]})"


def _culprit(char: str) -> str:
    """Names the character that the parser stopped at, if it only looks like a space or a quote."""
    if char.isascii() or char.isalnum():
        return ""
    return f"There is a {unicodedata.name(char, 'strange character').lower()} there"


def _remedy(message: str, line: str, at: int, in_long_text: bool) -> str:
    remedy = next((each for starts, each in _REMEDIES.items() if message.startswith(starts)), "")
    if in_long_text and remedy != _BACKSLASH:
        return _UNCLOSED_LONG
    char = line[at : at + 1]
    if char and char in _CURLY and remedy != _LEFT_OVER:
        return _STRAIGHT
    if remedy == _UNCLOSED and line.rstrip().endswith(tuple(_CURLY)):
        return _STRAIGHT
    if remedy == _LEFT_OVER and line[:at].rstrip().endswith(('"', "'")):
        return _LEFT_OVER if _KEY.match(line, at) else _INNER
    return "" if char.isspace() and not char.isascii() else remedy


def _set_aside(lines: list[str], number: int, remedy: str) -> bool:
    """Blanks a bad entry, unless it is unclear where that ends."""
    line = lines[number]
    key = _KEY.match(line)
    if not (key or remedy == _NO_EQUALS) or _LONG in line or line.count("[") != line.count("]"):
        return False
    lines[number] = ""
    for below in range(number + 1, len(lines)):  # the rest of a text that runs over several lines
        if _KEY.match(lines[below]) or lines[below].lstrip().startswith("["):
            break
        lines[below] = ""
    return True
