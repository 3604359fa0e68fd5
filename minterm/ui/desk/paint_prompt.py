"""A prompt, as a sheet of paper laid over the middle of the table."""

from collections.abc import Iterator

from textual.geometry import Region

from minterm.ui.desk.layout import Layout
from minterm.ui.drawing import colours, props
from minterm.ui.drawing.canvas import Canvas, below
from minterm.ui.drawing.colours import BRASS, FADED, INK, STAMP, Pen
from minterm.ui.drawing.lines import (
    BLANK,
    BODY,
    HEAD,
    NEWS,
    VOICE,
    Line,
    hanging,
    paint_lines,
    set_lines,
    set_within,
)
from minterm.ui.keys import LAST_DIGIT, Key, Press
from minterm.ui.shared.card_terms import card_terms
from minterm.ui.shared.desk.seat import Option, Prompt, Seat

SHEET_WIDTH, WIDE_SHEET = 72, 80
WARE_WIDTH, WARE_HEIGHT = 24, 13
# A sheet's edge and margin, at the two sides together.
_MARGINS = 6
_BESIDE_THE_PHOTOGRAPH = props.PHOTO_WIDTH + 2


def paint_prompt(canvas: Canvas, layout: Layout, seat: Seat, prompt: Prompt) -> None:
    table = layout.area.shrink((1, 0, 2, 0))
    canvas.shade(table)
    canvas.hotspot(table, None)
    wares = [option for option in prompt.options if option.card]
    tallest = max((len(_ware_lines(seat, ware)) + 3 for ware in wares), default=0)
    submenu = max(WARE_HEIGHT, tallest) if wares else 0
    # Short of room the sheet widens, then loses the photograph, and last its blank lines.
    inset = _BESIDE_THE_PHOTOGRAPH * bool(prompt.citizen)
    settings = (SHEET_WIDTH, inset), (WIDE_SHEET, inset), (WIDE_SHEET, 0)
    for width, indent in settings[bool(wares) :]:
        measure = width - _MARGINS - indent
        options = {
            place: _option_lines(seat, prompt, place, measure)
            for place in range(len(wares), len(prompt.options))
        }
        room = table.height - 2 - sum(map(len, options.values())) - max(0, submenu - 1)
        if len(set_lines(_passages(seat, prompt), measure)) <= room:
            break
    lines = set_within(_passages(seat, prompt), measure, room)
    rows = len(lines) + submenu + sum(map(len, options.values()))
    height = min(max(rows, props.PHOTO_HEIGHT * bool(indent)) + 4, table.height)
    top = table.y + (table.height - height) // 2
    sheet = Region(table.x + (table.width - width) // 2, top, width, height)
    face = props.card(canvas, sheet, colours.LIT_PAPER).shrink((int(rows + 4 <= height), 2, 0, 2))
    if prompt.citizen and indent:
        canvas.paste(face.x, face.y, props.photograph(seat.edition, prompt.citizen))
    rest = face.shrink((0, 0, 0, indent))
    paint_lines(canvas, rest.crop_size((rest.width, max(0, room))), lines)
    rest = below(rest, min(len(lines), room))
    if wares:
        rest = rest.grow((int(lines[-1] == BLANK), 0, 0, 0))
        submenu = min(submenu, rest.height - sum(map(len, options.values())))
        for place, option in enumerate(wares):
            area = Region(rest.x + (WARE_WIDTH + 1) * place, rest.y, WARE_WIDTH, submenu)
            _ware(canvas, area, seat, option, place, chosen=place == prompt.chosen)
        rest = below(rest, submenu)
    for place, texts in options.items():
        _option(canvas, rest.crop_size((rest.width, len(texts))), prompt, place, texts)
        rest = below(rest, len(texts))


def _passages(seat: Seat, prompt: Prompt) -> Iterator[Line]:
    yield from ((prompt.title.upper(), NEWS), BLANK)
    if prompt.quote:
        yield from ((seat.say("terms.quoted", text=prompt.quote), VOICE), BLANK)
    for text in prompt.text:
        yield from ((text, BODY), BLANK)


def _key_of(prompt: Prompt, place: int) -> Press:
    if place < len(prompt.options) - 1:
        return place + 1
    return Key.BACK if place else Key.ENTER


def _option_lines(seat: Seat, prompt: Prompt, place: int, width: int) -> list[str]:
    key = _key_of(prompt, place)
    cap = seat.say.cap(key) if isinstance(key, Key) else str(key) if key <= LAST_DIGIT else ""
    mark = "▸" if place == prompt.chosen else " "
    return hanging(f"{mark}{cap:>3}  ", prompt.options[place].label, width)


def _option(canvas: Canvas, area: Region, prompt: Prompt, place: int, texts: list[str]) -> None:
    if chosen := place == prompt.chosen:
        canvas.fill(area, BRASS)
    pen = Pen(FADED if prompt.options[place].dimmed else INK, bold=chosen)
    paint_lines(canvas, area, [(text, pen) for text in texts])
    canvas.hotspot(area, _key_of(prompt, place))


def _ware_lines(seat: Seat, option: Option, lead: str = "▸1 ", rows: int = 0) -> list[Line]:
    card = option.card
    assert card is not None
    terms, story = card_terms(seat.say, card), (card.text, Pen(FADED, italic=True))
    paragraphs = [(lead + card.name, HEAD), (terms, Pen(STAMP)), (card.rule, BODY), BLANK, story]
    return set_within(paragraphs, WARE_WIDTH - 2, rows)


def _ware(
    canvas: Canvas, area: Region, seat: Seat, option: Option, place: int, chosen: bool
) -> None:
    assert option.card is not None
    face = props.card(canvas, area, colours.CARBON, BRASS if chosen else None)
    text = face.shrink((0, 0, 1, 0))
    paint_lines(canvas, text, _ware_lines(seat, option, f"{'▸' * chosen}{place + 1} ", text.height))
    price = seat.say("table.price", price=option.card.price)
    props.stamp(canvas, face, -1, price, FADED if option.dimmed else STAMP)
    canvas.hotspot(area, place + 1)
