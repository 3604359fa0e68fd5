"""The town's buildings on a winter night. Each letter is a pixel, and two rows make a cell."""

from typing import NamedTuple

from minterm.gameplay.portraits import Picture
from minterm.ui.tui.palette import STAMP
from minterm.ui.tui.widgets.picture import pixel_art

_INKS = {
    "s": "#a9b4bf",
    "S": "#74818f",
    "w": "#3a4657",
    "k": "#10151c",
    "y": "#d9a441",
    "r": STAMP,
    "m": "#2f3a49",
    # Houses are dark, so that the streets stand out from them.
    "h": "#313c4b",
    "d": "#141a22",
    "l": "#5c4520",
}


class Landmark(NamedTuple):
    """It stands as near as it can to a point, given as shares of the map's width and height."""

    across: float
    down: float
    sizes: tuple[Picture, ...]


def _drawn(*pictures: str) -> tuple[Picture, ...]:
    return tuple(pixel_art(picture.split(), _INKS) for picture in pictures)


HOUSES = _drawn(
    "..hhh.. hhhhhhh dlddldd ddddddd",
    ".hhhh. hhhhhh ddlddd dddddd",
    ".hh. hhhh dldd dddd",
    ".h. hhh dld ddd",
    "hhhh ddld",
)
_NUMBER_TWENTY = _drawn(
    """
    ....Srr..
    ....Srr..
    ....S....
    ...sss...
    .sssssss.
    sssssssss
    wwwwwwwww
    wywkwkwyw
    wwwwwwwww
    wkwywywkw
    wwwwwwwww
    wywwkwwkw
    wwwwkwwww
    SSSSSSSSS
    """,
    """
    ...rr..
    ...S...
    .sssss.
    sssssss
    wywkwyw
    wwwwwww
    wkwywkw
    wwwkwww
    """,
    """
    ..rr.
    ..S..
    .sss.
    sssss
    wywyw
    wwwww
    wywkw
    wwwkw
    """,
)
_CATHEDRAL = _drawn(
    """
    .....y.....
    .....s.....
    ....sss....
    ...ssssS...
    ....sSS....
    .s..wyw..s.
    ssS.www.ssS
    .w.sssss.w.
    swssssssSwS
    wwwwwwwwwww
    wkwywkwywkw
    wwwwwkwwwww
    """,
    """
    ...y...
    ..sss..
    ..sSS..
    .s.w.s.
    sSwywsS
    wwwkwww
    """,
    "..y.. .ssS. swwwS wwyww",
)
_WORKS = _drawn(
    """
    ..mmm..mmm.
    .mm...mm...
    .S...S.....
    .w...w.....
    .r...r.....
    .w...w.....
    .w.s.w.s..s
    swssswssSss
    wwwwwwwwwww
    wywywkwywyw
    """,
    """
    .mm.mm.
    w..w...
    w..w...
    wsswsss
    wwwwwww
    wywywyw
    """,
    "w.mm. w.... wssss wywyw",
)
_HEADFRAME = _drawn(
    """
    ..SSS.....
    .S.w.S....
    .SwrwS....
    .S.w.S....
    ..SSS.....
    .sssss....
    .w...ww...
    .wwwww.w..
    .w...w..w.
    .ww.ww..w.
    .w.w.sssss
    .ww.wwwwww
    .w...wywkw
    SSSSSSSSSS
    """,
    """
    ..SS...
    .S..S..
    .SSSS..
    .w..ww.
    .wwww.w
    .w..w.w
    .wwssss
    .w.wkyw
    """,
    ".SS.. S..S. SSSS. w..ww wwsss w.wyw",
)
_SPOIL_HEAP = _drawn(
    """
    .....s.....
    ....ssS....
    ...sssSw...
    ...ssSSw...
    ..sssSwww..
    .sssSSwwkw.
    .ssSSwwkkk.
    sSSSwwkkkkk
    """,
    "...s... ..ssS.. ..sSSw. .ssSww. .sSSwkk sSSwkkk",
    "..s.. .ssS. .sSww sSwkk",
)
_COTTAGES = _drawn(
    """
    ...mm...
    ..m.....
    ..w.....
    .sss....
    sssss...
    wywwwss.
    wwwkssss
    ....wkyw
    """,
    "..m.. ..w.. .sss. sssss wywkw wwwkw",
)
LANDMARKS = (
    Landmark(0, 0.3, _NUMBER_TWENTY),
    Landmark(1, 0.3, _HEADFRAME),
    Landmark(0.54, 0, _CATHEDRAL),
    Landmark(0.54, 1, _WORKS),
    Landmark(1, 0.85, _SPOIL_HEAP),
    Landmark(0, 0.85, _COTTAGES),
)
