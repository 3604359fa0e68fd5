"""Pages as Markdown."""

import re
from collections.abc import Iterable, Iterator

from minterm.gameplay.document import Block, Consequence, Entry, Figures, Page
from minterm.gameplay.words import Words


def pages_markdown(pages: Iterable[Page], words: Words, note: str = "") -> str:
    parts = [f"# {_text(words('menu.full_title'))}"]
    parts += [_text(note)] * bool(note)
    for page in pages:
        parts.append(f"## {_text(page.title)}")
        for entry in page.entries:
            if entry.title != page.title:
                parts.append(f"### {_text(entry.title)}")
            parts += _entry(entry, words)
    return "\n\n".join(parts) + "\n"


def _entry(entry: Entry, words: Words) -> Iterator[str]:
    marked = (("*", entry.subtitle), ("**", entry.stamp))
    if caption := [f"{mark}{_text(text)}{mark}" for mark, text in marked if text]:
        yield " · ".join(caption)
    yield from (_block(block, words) for block in entry.blocks)


def _block(block: Block, words: Words) -> str:
    if isinstance(block, Figures):
        width = len(block.rows[0])
        rows = [map(_text, block.head or [""] * width), ["---"] * width]
        rows += [map(_text, row) for row in block.rows]
        if block.foot:
            rows.append(f"**{_text(cell)}**" for cell in block.foot)
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)
    if isinstance(block, Consequence):
        cause = f"**{_text(words(f'terms.cause.{block.cause}'))}.** {_text(block.decision)}"
        return f"{_text(block.text)}\n\n{cause.rstrip()}"
    if block.tone == "quote":
        return f"> {_text(block.text)}"
    return (
        f"**{_text(block.lead)}** {_text(block.text)}".rstrip() if block.lead else _text(block.text)
    )


def _text(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|#])", r"\\\1", " ".join(text.split()))
