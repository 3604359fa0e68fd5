"""Pages as one HTML file that needs nothing else: no script, font or picture from outside."""

import html
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, starmap
from math import cos, pi, sin

from minterm.gameplay.document import (
    Block,
    Consequence,
    Entry,
    Figures,
    Network,
    Page,
    Paragraph,
    lines_of,
)
from minterm.gameplay.edition import Edition
from minterm.gameplay.portraits import HEIGHT, WIDTH, Picture
from minterm.gameplay.printable import printable
from minterm.ui.shared.arrangement import along_links

_STYLE = """
body { background: #1a140f; color: #221810; margin: 0 auto; max-width: 46em; padding: 1em;
  font: 17px/1.5 Georgia, serif }
h1, h2, nav a, header p { color: #d9b25f; font-family: "Courier New", monospace }
h1, h2, h3, .stamp { text-transform: uppercase; letter-spacing: .06em }
h2 { margin-top: 2.5em } h3 { margin: 0 } nav a { display: block }
article, details { background: #e2d2a8; margin: 1em 0; padding: 1.2em 1.6em; overflow: auto }
details { padding: .4em 1.6em; margin: .2em 0 } summary { cursor: pointer }
article > svg { float: left; width: 6em; margin: 0 1.2em .6em 0 }
figure { clear: both; margin: 1em 0; text-align: center } figure > svg { width: 100% }
text { font: 2.4px "Courier New", monospace; text-anchor: middle; paint-order: stroke;
  stroke: #e2d2a8; stroke-width: .8 } text.taken { fill: #7c1f26; font-weight: bold }
line { stroke: #5c4a30; stroke-width: .2; stroke-dasharray: .8 }
line.found { stroke: #7c1f26; stroke-width: .6; stroke-dasharray: none }
.stamp { float: right; border: 3px double; color: #7c1f26; padding: 0 .5em; font-weight: bold;
  transform: rotate(-3deg) }
.aside, .independent small { color: #5c4a30 }
.direct, .indirect, .independent { border-left: 3px solid #7c1f26; padding-left: 1em; clear: left }
.indirect { border-left-style: dashed } .independent { border-color: #968463 }
small { display: block; color: #7c1f26 } blockquote { font-style: italic }
table { width: 100%; border-collapse: collapse; margin: 1em 0; clear: both }
th { text-align: left } td, th { border-bottom: 1px solid #b9a77c; padding: .1em .4em }
"""


def pages_html(pages: Sequence[Page], edition: Edition, note: str) -> str:
    title = _text(edition.words("menu.full_title"))
    links = "".join(f'<a href="#{page.id}">{_text(page.title)}</a>' for page in pages)
    parts = [
        f'<!doctype html>\n<html lang="{_text(edition.words("language.code"))}">',
        '<meta charset="utf-8">\n<meta name="viewport" content="width=device-width">',
        f"<title>{title}</title>\n<style>{_STYLE}</style>",
        f"<header><h1>{title}</h1>{_tag('p', note)}<nav>{links}</nav></header>",
    ]
    for page in pages:
        parts.append(f'<h2 id="{page.id}">{_text(page.title)}</h2>')
        parts += ("\n".join(_entry(entry, edition)) for entry in page.entries)
    return "\n".join([*parts, "</html>\n"])


def _text(text: str) -> str:
    return html.escape(printable(" ".join(text.split())))


def _tag(name: str, text: str, kind: str = "") -> str:
    opening = f'{name} class="{kind}"' if kind else name
    return f"<{opening}>{_text(text)}</{name}>" if text else ""


def _entry(entry: Entry, edition: Edition) -> Iterator[str]:
    """One that is there only to be looked up is folded, and goes without its photograph."""
    yield f"<details>{_tag('summary', entry.title)}" if entry.optional else "<article>"
    if entry.citizen and not entry.optional:
        yield _photograph(edition.picture(entry.citizen))
    yield _tag("span", entry.stamp, "stamp") + _tag("h3", "" if entry.optional else entry.title)
    yield _tag("p", entry.subtitle, "aside")
    if entry.network:
        yield _network(entry.network, edition)
    links = entry.network.in_words(edition.words) if entry.network else ()
    yield from (_block(block, edition) for block in (*entry.blocks, *links))
    yield "</details>" if entry.optional else "</article>"


def _block(block: Block, edition: Edition) -> str:
    if isinstance(block, Figures):
        rows = [_row("th", block.head), *(_row("td", row) for row in block.rows)]
        return f"<table>{''.join(rows)}{_row('th', block.foot)}</table>"
    if isinstance(block, Consequence):
        cause = _tag("b", edition.words(f"terms.cause.{block.cause}"))
        blame = f"<small>{cause} {_text(block.decision)}</small>"
        return f'<p class="{block.cause}">{_text(block.text)}{blame}</p>'
    if block.tone == "quote":
        return _tag("blockquote", edition.words("terms.quoted", text=block.text))
    if block.tone == "break":
        return "<hr>"
    return f'<p class="{block.tone}">{_tag("b", block.lead)} {_prose(block)}</p>'


def _prose(paragraph: Paragraph) -> str:
    return "<br>".join("".join(starmap(_stretch, line)) for line in lines_of(paragraph))


def _stretch(text: str, is_stressed: bool) -> str:
    escaped = html.escape(printable(text))
    return f"<em>{escaped}</em>" if is_stressed else escaped


def _row(cell: str, texts: Iterable[str]) -> str:
    cells = "".join(f"<{cell}>{_text(text)}</{cell}>" for text in texts)
    return cells and f"<tr>{cells}</tr>"


def _network(network: Network, edition: Edition) -> str:
    """The photographs in a circle, with a line for each link."""
    people = [member.citizen for member in network.members]
    order = along_links(people, [link.citizens for link in network.links])
    radius, turn = max(28, 4 * len(order)), 2 * pi / max(1, len(order))
    at = {
        id: (round(radius * cos(place * turn)), round(radius * sin(place * turn)))
        for place, id in enumerate(order)
    }
    parts = []
    for (one, other), found in network.links:
        ends = 'x1="{}" y1="{}" x2="{}" y2="{}"'.format(*at[one], *at[other])
        parts.append(f'<line class="{"found" if found else "missed"}" {ends}/>')
    for member in network.members:
        (x, y), kind = at[member.citizen], "taken" if member.is_taken else "free"
        place = f' x="{x - WIDTH // 2}" y="{y - HEIGHT // 2}" width="{WIDTH}" height="{HEIGHT}"'
        parts.append(_photograph(edition.picture(member.citizen), place))
        for down, text in ((10, edition.surname(member.citizen)), (13, member.outcome)):
            parts.append(f'<text class="{kind}" x="{x}" y="{y + down}">{_text(text)}</text>')
    box = f"{-radius - 16} {-radius - 8} {2 * radius + 32} {2 * radius + 22}"
    found_key, missed_key = (edition.words(f"audit.networks.key.{k}") for k in ("found", "missed"))
    key = _tag("figcaption", f"━━ {found_key} ┄┄ {missed_key}", "aside")
    return f'<figure><svg viewBox="{box}">{"".join(parts)}</svg>{key}</figure>'


def _photograph(picture: Picture, place: str = "") -> str:
    strokes: dict[str, str] = {}
    for y, row in enumerate(picture):
        x = 0
        for colour, run in groupby(row):
            length = len(list(run))
            strokes[colour] = strokes.get(colour, "") + f"M{x} {y}.5h{length}"
            x += length
    paths = "".join(f'<path stroke="{_text(colour)}" d="{d}"/>' for colour, d in strokes.items())
    return f'<svg{place} viewBox="0 0 {WIDTH} {HEIGHT}" shape-rendering="crispEdges">{paths}</svg>'
