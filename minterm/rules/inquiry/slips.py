"""Warns of prose that was probably meant as something else, and so would be shown to the reader.

A line that starts with a backslash is meant as it stands. No pattern here goes back over a line
more than a few times, so a long line costs no more than its length.
"""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from minterm.rules.inquiry.findings import Finding
from minterm.rules.inquiry.markup import ANY_EMPHASIS
from minterm.rules.inquiry.paragraphs import is_prose
from minterm.rules.inquiry.scanner import ARROW, SCENE, folded
from minterm.rules.inquiry.story import Story

MOST_SLIPS = 100

_NAME = rf"(?>{SCENE.pattern})"
_QUOTES = '"“”„«»'
_QUOTED = rf"[{_QUOTES}][^{_QUOTES}]*+[{_QUOTES}]"
_ANY_ARROW = rf"(?:{ARROW.pattern}|==?>|- >|>>)"
_WITH_TEXT = "title|blurb|author|clue|clue_add|board_link|interrogate|says|lie|rebuff|cipher|end"
_WITH_TEXT += "|examine|map_move|accuse"

_MARKER = re.compile(r"(?:[-–—+*·◦>]|\d{1,3}[.)]|[a-z]\)) ?")
_LEADS_TO = re.compile(rf"{_ANY_ARROW} ?({_NAME})(?: if [^.!?]{{1,200}})?$")
_LABEL = re.compile(rf"{_QUOTED}|\[[^\]]*+\]")
_NO_ARROW = re.compile(rf"[+*] ?({_LABEL.pattern})(?:[ :>-]++({_NAME}))?")
_LINK = re.compile(rf"\[\[(?:([^\]|>]*?)(?:\||->))?({_NAME})\]\]|\[([^\]]*+)\]\(#({_NAME})\)")
_HEADING = re.compile(rf"(?:= ?|:: ?)({_NAME})(?: ?=+)?")
_MAYBE_HEADING = re.compile(rf"\[ ?({_NAME}) ?\]|({_NAME}):")
_CLOSES_A_SCENE = re.compile(r"\* \"|->|@end")
_DIRECTIVE = re.compile(
    rf"[!$%&/.:*]?((?:{_WITH_TEXT}) {_QUOTED}(?: ?(?:{_QUOTED}|=|answer|bypass|-> ?{_NAME}))*+"
    rf"|set {_NAME} ?[-+]?= ?[-+\w ]++|else:.*)",
    re.IGNORECASE,
)
_SUM = re.compile(rf"(~ ?(?:temp )?|VAR |\$)?(({_NAME}) ?[-+]?= ?[-+\w ]++)")
_TEST = re.compile(rf"(if|when) (?:not )?({_NAME})")
_INK_TEST = re.compile(r"\{[^{}:]{1,100}+:|<<(?:if|set|else)\b")
_INSIDE = re.compile(rf" (@(?:{_WITH_TEXT}|set|if|when|else))\b")
_THE_END = re.compile(
    r"^\W*+(?:(?:[Tt]he )?(?:End|END)|The end|end|(?i:ending|fin|finis|game over))(?::.*|\W*+)$"
    r"|\b(?:THE END|The End)(?::.*|\W*+)$"
)
_COMMENT = re.compile(r"//|/\*|<!--|XXX(?::| [a-z]|$)|(?i:todo|fixme):")
_GUARDED = re.compile(r"@(?:when|else)\b[^:]*+:", re.IGNORECASE)
_UNFINISHED = re.compile(r"[\w,;]")


def slips(lines: list[str], story: Story) -> list[Finding]:
    return list(islice(_slips(lines, story), MOST_SLIPS))


def _slips(lines: list[str], story: Story) -> Iterator[Finding]:
    last_written = ""
    for number, (above, line) in enumerate(pairwise(["", *lines]), 1):
        is_suspect = is_prose(line) and not line.startswith(("#", "\\"))
        slip = _slip(line, above, last_written, story) if is_suspect else None
        if is_suspect and not slip and _THE_END.search(line[-80:]) and _is_last(lines, number):
            slip = "looks-like-directive", 'To end the story write @end "Title"'
        if slip:
            code, advice = slip
            message = f"the reader is shown this as prose. {advice}, or start it with \\ to keep it"
            yield Finding(number, code, message)
        elif ("_" in line or "*" in line[1:]) and (remedy := _emphasis(line)):
            yield Finding(number, "looks-like-emphasis", remedy)
        last_written = line or last_written


def _is_last(lines: list[str], number: int) -> bool:
    """Whether nothing follows that line in its scene."""
    below = (lines[index] for index in range(number, len(lines)))
    return next((line for line in below if line[:1] not in ("", "#")), "==").startswith("==")


def _emphasis(line: str) -> str | None:
    if line.startswith(("#", "\\")):
        return None
    if (guard := _GUARDED.match(line)) or is_prose(line):
        marked = ANY_EMPHASIS.finditer(line, guard.end() if guard else 0)
        if found := next((each[0] for each in marked if each[1] != "*"), None):
            meant = _short(found.strip("*_"))
            return f"{_short(found)} is printed with its marks. For emphasis, write *{meant}*"
    elif quoted := next(filter(None, map(ANY_EMPHASIS.search, re.findall(_QUOTED, line))), None):
        return f"{_short(quoted[0])} is printed with its marks. Text in quotes has no emphasis"
    return None


def _slip(line: str, above: str, last_written: str, story: Story) -> tuple[str, str] | None:
    if _COMMENT.match(line) or "TODO" in line or "FIXME" in line:
        return "note-in-prose", "Put a note on a line that starts with #"
    # In the middle of a sentence, `says "Come in."` is only where the line happened to break.
    is_mid_sentence = _UNFINISHED.match(above[-1:]) and is_prose(above) and above[0] != "#"
    if meant := None if is_mid_sentence else _directive(line, story):
        return "looks-like-directive", f"Write {meant}"
    if "@" in line and (inside := _INSIDE.search(line)):
        return "looks-like-directive", f"Put {inside[1]} on a line of its own"
    if meant := _choice(line, story):
        return "looks-like-choice", f"Write {meant}"
    if name := _heading(line, last_written, story):
        return "looks-like-scene", f"Write == {_short(name)}"
    return None


def _directive(line: str, story: Story) -> str | None:
    if bare := _DIRECTIVE.fullmatch(line):
        return f"@{_short(bare[1])}"
    if (sum := _SUM.fullmatch(line)) and (sum[1] or folded(sum[3]) in story.values):
        return f"@set {_short(sum[2])}"
    if (test := _TEST.match(line)) and (":" in line or ">" in line):
        reads_a_fact = test[2] in ("has", "version") and line.startswith(' "', test.end())
        if reads_a_fact or test[2] == "clues" or folded(test[2]) in story.values:
            return "@if COND -> scene" if _LEADS_TO.search(line) else "@when COND: Prose"
    if _INK_TEST.match(line):
        return "@set NAME = 1" if line.startswith("<<set") else "@when COND: Prose"
    return None


def _choice(line: str, story: Story) -> str | None:
    if link := _LINK.fullmatch(line):
        return _as_a_choice(link[1] or link[3] or link[2], link[2] or link[4])
    # An arrow is looked for only near the end, where a scene's name and a condition would be.
    if not (arrow := _LEADS_TO.search(line, max(0, len(line) - 320)) if _may_point(line) else None):
        bare = _NO_ARROW.fullmatch(line)
        return bare and _as_a_choice(bare[1], bare[2] or "scene")
    marker = _MARKER.match(line, 0, arrow.start())
    label = line[marker.end() if marker else 0 : arrow.start()].strip()
    if not label:
        return f"-> {_short(arrow[1])}"
    is_listed = marker and (marker[0][0] in "+*" or _LABEL.fullmatch(label))
    if is_listed or story.scene_named(folded(arrow[1])) is not None:
        return _as_a_choice(label, arrow[1])
    return None


def _may_point(line: str) -> bool:
    return ">" in line or not line.isascii()


def _as_a_choice(label: str, scene: str) -> str:
    return f'* "{_short(label.strip(_QUOTES + "[] "))}" -> {_short(scene)}'


def _heading(line: str, last_written: str, story: Story) -> str | None:
    if heading := _HEADING.fullmatch(line):
        return None if heading[1].isdigit() else heading[1]
    if not (maybe := _MAYBE_HEADING.fullmatch(line)):
        return None
    # `[illegible]` and `Witnesses:` are prose, unless a scene of that name is missing, or the
    # scene above looks complete.
    name = maybe[1] or maybe[2]
    number = story.scene_named(folded(name))
    is_missing = number is not None and not story.scenes[number].line
    return name if is_missing or (maybe[1] and _CLOSES_A_SCENE.match(last_written)) else None


def _short(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:60]}…"
