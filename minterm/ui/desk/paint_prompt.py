"""A prompt, as a sheet of paper laid over the middle of the table."""

from textual.geometry import Region

from minterm.ui.desk.describe import card_terms
from minterm.ui.desk.layout import Layout
from minterm.ui.desk.seat import Option, Prompt, Seat
from minterm.ui.drawing import colours, props
from minterm.ui.drawing.canvas import Canvas, below, wrapped
from minterm.ui.drawing.colours import BRASS, FADED, INK, STAMP, Pen
from minterm.ui.keys import LAST_DIGIT, Key

SHEET_WIDTH, SHOP_WIDTH = 72, 80
SHOP_CARD_HEIGHT = 13


def paint_prompt(canvas: Canvas, layout: Layout, seat: Seat, prompt: Prompt) -> None:
    table = layout.area.shrink((1, 0, 2, 0))
    canvas.shade(table)
    canvas.hotspot(table, None)
    wares = [option for option in prompt.options if option.card]
    width = SHOP_WIDTH if wares else SHEET_WIDTH
    indent = props.PHOTO_WIDTH + 2 if prompt.citizen else 0
    measure = width - 6 - indent
    passages = [(seat.say("terms.quoted", text=prompt.quote), Pen(INK, italic=True))] * bool(
        prompt.quote
    )
    passages += [(text, Pen(INK)) for text in prompt.text]
    rows = 2 + sum(len(wrapped(text, measure)) + 1 for text, _ in passages)
    rows += len(prompt.options) - len(wares) + (SHOP_CARD_HEIGHT if wares else 0)
    height = min(max(rows, props.PHOTO_HEIGHT * bool(prompt.citizen)) + 4, table.height)
    top = table.y + (table.height - height) // 2
    sheet = Region(table.x + (table.width - width) // 2, top, width, height)
    face = props.card(canvas, sheet, colours.LIT_PAPER).shrink((int(rows + 4 <= height), 2, 0, 2))
    if prompt.citizen:
        canvas.paste(face.x, face.y, props.photograph(seat.edition, prompt.citizen))
    rest = face.shrink((0, 0, 0, indent))
    canvas.line(rest, 0, prompt.title.upper(), Pen(STAMP, bold=True))
    rest = below(rest, 2)
    for text, pen in passages:
        rest = below(canvas.paragraph(rest, text, pen), 1)
    if wares:
        for place, option in enumerate(wares):
            area = Region(rest.x + 25 * place, rest.y - 1, 24, SHOP_CARD_HEIGHT)
            _ware(canvas, area, seat, option, place, chosen=place == prompt.chosen)
        rest = below(rest, SHOP_CARD_HEIGHT - 1)
    for place in range(len(wares), len(prompt.options)):
        _option(canvas, below(rest, place - len(wares)), seat, prompt, place)


def _option(canvas: Canvas, area: Region, seat: Seat, prompt: Prompt, place: int) -> None:
    option, chosen, count = prompt.options[place], place == prompt.chosen, len(prompt.options)
    key: Key | int = place + 1
    if place == count - 1:
        key = Key.BACK if count > 1 else Key.ENTER
    cap = seat.say.cap(key) if isinstance(key, Key) else str(key) if key <= LAST_DIGIT else ""
    row = area.crop_size((area.width, 1))
    if chosen:
        canvas.fill(row, BRASS)
    text = f"{'▸' if chosen else ' '}{cap:>3}  {option.label}"
    canvas.line(row, 0, text, Pen(FADED if option.dimmed else INK, bold=chosen))
    canvas.hotspot(row, key)


def _ware(
    canvas: Canvas, area: Region, seat: Seat, option: Option, place: int, chosen: bool
) -> None:
    card = option.card
    assert card is not None
    face = props.card(canvas, area, colours.CARBON, BRASS if chosen else None)
    canvas.line(face, 0, f"{'▸' if chosen else ''}{place + 1} {card.name}", Pen(INK, bold=True))
    rest = canvas.paragraph(
        below(face, 1).shrink((0, 0, 1, 0)), card_terms(seat.say, card), Pen(STAMP)
    )
    rest = canvas.paragraph(rest, card.rule, Pen(INK))
    story = len(wrapped(card.text, rest.width))
    if story <= rest.height:
        canvas.paragraph(below(rest, int(story < rest.height)), card.text, Pen(FADED, italic=True))
    price = seat.say("table.price", price=card.price)
    props.stamp(canvas, face, -1, price, FADED if option.dimmed else STAMP)
    canvas.hotspot(area, place + 1)
