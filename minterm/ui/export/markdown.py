"""Pages as Markdown. Whatever the text holds, it is never read as markup."""

import re
from collections.abc import Iterable, Iterator
from itertools import starmap

from minterm.gameplay.document import Block, Consequence, Entry, Figures, Page, Paragraph, lines_of
from minterm.gameplay.printable import printable
from minterm.gameplay.words import Words

# Each match ends with the character that needs a backslash.
_MARKUP = re.compile(
    r"""
    [\\`*_\[\]<>|\#~&$@]         # inline markup, entities, and GitHub's maths and mentions
    | ^[-+=] | ^[0-9]+[.)](?!\S)  # lists and rules
    | :(?=\S) | [wW]{3}\.        # bare addresses, and emoji
    """,
    re.VERBOSE,
)


def pages_markdown(pages: Iterable[Page], words: Words, note: str = "") -> str:
    parts = [f"# {_text(words('menu.full_title'))}"]
    if note:
        parts.append(_text(note))
    for page in pages:
        parts.append(f"## {_text(page.title)}")
        for entry in page.entries:
            if entry.title != page.title:
                parts.append(f"### {_text(entry.title)}")
            parts += _entry(entry, words)
    return "\n\n".join(parts) + "\n"


def _entry(entry: Entry, words: Words) -> Iterator[str]:
    marked = (("*", entry.subtitle), ("**", entry.stamp))
    if caption := [_marked(mark, text) for mark, text in marked if text.strip()]:
        yield " · ".join(caption)
    links = entry.network.in_words(words) if entry.network else ()
    yield from (_block(block, words) for block in (*entry.blocks, *links))


def _block(block: Block, words: Words) -> str:
    if isinstance(block, Figures):
        width = len(block.rows[0])
        rows = [map(_text, block.head or [""] * width), ["---"] * width]
        rows += [map(_text, row) for row in block.rows]
        if block.foot:
            rows.append(_marked("**", cell) for cell in block.foot)
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)
    if isinstance(block, Consequence):
        cause = f"**{_text(words(f'terms.cause.{block.cause}'))}.** {_text(block.decision)}"
        return f"{_text(block.text)}\n\n{cause.rstrip()}"
    if block.tone == "quote":
        return f"> {_text(block.text)}"
    if block.tone == "break":
        return "* * *"
    return f"{_marked('**', block.lead)} {_prose(block)}".strip()


def _prose(paragraph: Paragraph) -> str:
    """Emphasis is in tags, since Markdown's stars fail between punctuation and a letter."""
    return "<br>".join("".join(starmap(_stretch, line)) for line in lines_of(paragraph))


def _stretch(text: str, is_stressed: bool) -> str:
    return f"<em>{_escaped(text)}</em>" if is_stressed else _escaped(text)


def _marked(mark: str, text: str) -> str:
    return f"{mark}{_text(text)}{mark}" if text.strip() else ""


def _text(text: str) -> str:
    return _escaped(" ".join(text.split()))


def _escaped(line: str) -> str:
    return _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", printable(line))
