"""What the route is drawn over: the town from above, on a winter night."""

from functools import lru_cache
from random import Random

from minterm.ui.drawing import colours
from minterm.ui.drawing.canvas import NO_PEN, Canvas, Rows
from minterm.ui.drawing.pixels import pixel_art

_INKS = {
    "s": "#8d98a2",
    "S": "#66727f",
    "w": "#313c4b",
    "k": "#0e1218",
    "y": "#a87c30",
    "r": colours.STAMP,
    "m": "#3b4859",
}
_NUMBER_TWENTY = """
...r....
...S....
.ssssss.
ssssssss
wywwkwyw
wwwwwwww
wkwywywk
wwwkkwww
"""
_CATHEDRAL = """
...S...
..sss..
..sSs..
...w...
.s.w.s.
sswwwss
wwwywww
wkwwwkw
"""
_WORKS = """
.mm..mm.
m...m...
k...k...
k...k...
ksssksss
wwwwwwww
wywywkyw
wwwwwwww
"""
_HEADFRAME = """
..SS....
.S..S...
.SSSS...
.w..ww..
.wwww.w.
.w..w..w
.wwwwsss
.w..wkyw
"""
_SPOIL_HEAP = """
........
....s...
...sss..
..ssSSk.
.ssSSkkk
ssSSkkkk
"""
_COTTAGES = """
.....m..
..s.....
.sss.ss.
.wywssss
.wwwwkyw
....wwww
"""
# Each stands in a corner that the streets leave empty: by a floor, and at the top or the bottom.
_LANDMARKS = (
    (_NUMBER_TWENTY, 0.35, True),
    (_COTTAGES, 0.35, False),
    (_CATHEDRAL, 7.5, True),
    (_WORKS, 7.5, False),
    (_HEADFRAME, 14, True),
    (_SPOIL_HEAP, 14, False),
)


@lru_cache(4)
def city(width: int, height: int, left: int, across: int) -> Rows:
    """`left` and `across` are those of the chart that will lie on it."""
    canvas = Canvas(_blocks(width, height))
    scale = 2 if height > 24 else 1
    for picture, floor, is_on_top in _LANDMARKS:
        rows = [
            "".join(ink * scale for ink in row) for row in picture.split() for _ in range(scale)
        ]
        x = max(0, min(round(left + floor * across - len(rows[0]) / 2), width - len(rows[0])))
        canvas.paste(x, 0 if is_on_top else height - len(rows) // 2, pixel_art(rows, _INKS))
    return canvas.rows


def _blocks(width: int, height: int) -> Rows:
    """Roofs among the snow, faint enough to draw over. They thin out towards the mine."""
    grounds, random = [[colours.NIGHT[0]] * width for _ in range(height)], Random(1937)
    for _ in range(width * height // 22):
        x, y = int(random.triangular(0, width, width / 3)), random.randrange(height)
        shade, across = random.choice(colours.ROOFS), random.randint(2, 5)
        for row in grounds[y : y + random.randint(1, 2)]:
            row[x : x + across] = [shade] * len(row[x : x + across])
    return [[(" ", NO_PEN, ground) for ground in row] for row in grounds]
