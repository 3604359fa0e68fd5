"""How the officer stands: the meters, and the cards and conditions held."""

from textual.geometry import Region

from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.views import QuarterView
from minterm.ui.drawing.canvas import Canvas, below
from minterm.ui.drawing.colours import ALARM, BRASS, CHALK, DUST, Pen
from minterm.ui.drawing.lines import paint_lines, run_in, set_lines
from minterm.ui.shared.wording import Wording, wording_of

METERS = ("kpi", "reputation", "suspicion", "clock", "tips")


def meters_of(view: QuarterView, say: Wording) -> list[tuple[str, str, Pen]]:
    return [
        (
            say(f"route.meter.{meter}.name"),
            say(f"route.meter.{meter}.reading", count=getattr(view, meter)),
            Pen(ALARM if meter == "suspicion" and view.suspicion else BRASS, bold=True),
        )
        for meter in METERS
    ]


def paint_officer(game: QuarterGame, canvas: Canvas, area: Region) -> None:
    """In a column, beside a story whose choices cost something."""
    view, say, text = game.view, wording_of(game.edition), area.shrink((1, 1, 0, 1))
    for row, (name, reading, pen) in enumerate(meters_of(view, say)):
        canvas.line(text, row, name, Pen(DUST))
        canvas.line(text, row, reading, pen, "right")
    paint_holdings(canvas, below(text, len(METERS) + 1), view)


def paint_holdings(canvas: Canvas, area: Region, view: QuarterView) -> None:
    lines = [(card.name, CHALK) for card in view.boosts] + [
        (c.name, DUST) for c in view.result_cards
    ]
    tones = {"reprimand": ALARM, "favour": BRASS}
    lines += [(each.name, tones[each.source]) for each in view.conditions if each.source in tones]
    names = [(name, Pen(colour)) for name, colour in lines]
    listed = set_lines(names, area.width)
    if len(listed) > area.height >= len(rows := run_in(names, area.width, " · ")):
        canvas.paste(area.x, area.y, rows)
    else:
        paint_lines(canvas, area, listed)
