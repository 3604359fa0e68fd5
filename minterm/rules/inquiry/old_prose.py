"""Keeps a story that was written before prose had markup reading as it did."""

from minterm.rules.inquiry.conditions import read_condition
from minterm.rules.inquiry.markup import escaped
from minterm.rules.inquiry.names import Names
from minterm.rules.inquiry.paragraphs import is_prose
from minterm.rules.inquiry.scanner import LineError, Scanner
from minterm.rules.inquiry.story import Story


def without_markup(text: str) -> str:
    """One line, with a backslash before each sign in its prose."""
    if is_prose(text) and not text.startswith("#"):
        kept = escaped(text.removeprefix("\\"))
        return f"\\{kept}" if text.startswith("\\") and not kept.startswith("\\") else kept
    line = Scanner(text, limited=False)
    if not (line.symbol("@") and line.keyword("when")) or escaped(text) == text:
        return text
    try:
        read_condition(line, Names(Story()))
    except LineError:
        return text  # the parser will say what is wrong with it
    prose = line.rest()
    return text.rstrip().removesuffix(prose) + escaped(prose)
