"""The small pictures on the cards of a halt, each 13 pixels by 8."""

from minterm.gameplay.portraits import Picture as Pixels
from minterm.ui.tui.quarter.halts.props import TELEPHONE, drawn

_PIPS = {
    1: "WWW WrW WWW",
    2: "kWW WWW WWk",
    3: "kWW WkW WWk",
    4: "kWk WWW kWk",
    5: "kWk WkW kWk",
    6: "kWk kWk kWk",
}


def _die_and(face: int, sign: str) -> Pixels:
    """A die, and beside it a sign of 5 pixels by 7."""
    blank = "W" * 7
    top, middle, bottom = (f"W{'W'.join(row)}W" for row in _PIPS[face].split())
    die = (blank, top, blank, middle, blank, bottom, blank)
    rows = (f"{left}.{right}" for left, right in zip(die, sign.split(), strict=True))
    return drawn(f"{' '.join(rows)} fffffff......")


_AGAIN = ".BB.B B..BB B.BBB B.... B...B B...B .BBB."

# By a card's effect.
EFFECTS = {
    "shift": _die_and(3, "..B.. .BBB. BBBBB ..... BBBBB .BBB. ..B.."),
    "twice": _die_and(5, ".BBB. B...B ....B ...B. ..B.. .B... BBBBB"),
    "mix": _die_and(6, "..... WW.WW WW.WW ..... ff.ff ff.ff ....."),
    "flip": _die_and(1, "bbbbb bkbkb bbbbb bkbkb bbbbb bkbkb bbbbb"),
    "copy": _die_and(4, "..... ..... BBBBB ..... BBBBB ..... ....."),
    "pattern": _die_and(2, "..... ..B.. ..B.. BBBBB ..B.. ..B.. ....."),
    "reroll_one": _die_and(1, _AGAIN),
    "reroll_both": _die_and(2, _AGAIN),
    "rewrite": _die_and(6, "...RR ...BB ..BB. ..BB. .BB.. .PP.. .W..."),
    "annul": _die_and(4, "..... R...R .R.R. ..R.. .R.R. R...R ....."),
    "press_on": _die_and(5, ".RRR. .RRR. .RRR. ..R.. ..R.. ..... ..R.."),
}
UNKNOWN_EFFECT = _die_and(5, "..... " * 7)

REPRIMAND = drawn("""
    ..PPPPPPPP...
    ..PffffffPp..
    ..PPPPPPPPP..
    ..PfffPffPP..
    ..PPPPPPPPP..
    ..PPPPrrrrP..
    ..PffPrrrrP..
    ..PPPPPPPPP..
""")
SUSPICION = drawn("""
    .............
    ....fffff....
    ..ffWWWWWff..
    .fWWWNNNWWWf.
    fWWWWNtNWWWWf
    .fWWWNNNWWWf.
    ..ffWWWWWff..
    ....fffff....
""")
FAVOUR = drawn("""
    PPPPPPPPPPPPP
    PffPPPPPPPffP
    PPPffPPPffPPP
    PPPPPrrrPPPPP
    PPPPPrRrPPPPP
    PPPfPrrrPfPPP
    PffPPPPPPPffP
    ppppppppppppp
""")
TOAST = drawn("""
    ......L......
    ....L...L....
    *...*...*...*
    *RRR*...*RRR*
    .*R*.....*R*.
    ..*.......*..
    ..*.......*..
    .***.....***.
""")

# By the camp's verb.
SPENDS = {
    "upgrade": _die_and(6, "..B.. .BBB. BB.BB ..B.. .BBB. BB.BB B...B"),
    "copy": drawn("""
        .sssssss.....
        .sSSSSSs.....
        .sss*******..
        .sSS*SSSSS*..
        .sss*******..
        .sss*SSS***..
        ....*****r*..
        ....*******..
    """),
    "lift": SUSPICION,
    "take_patron": TELEPHONE,
}

# By a keepsake's family: a lens, a stamp and its print, a bare bulb, and a door left open.
FAMILIES = {
    "detective": drawn("""
        ...BBBB......
        ..B*WssB.....
        .B*WssssB....
        .B*sssssB....
        ..BssssB.....
        ...BBBBbw....
        ........www..
        ..........ww.
    """),
    "forger": drawn("""
        ..BBB........
        ..BBb..PPPPPP
        ...b...PffffP
        ...b...PPPPPP
        .wwwww.PPrrrP
        wwwwwwwPPrPrP
        RRRRRRRPPrrrP
        .......PPPPPP
    """),
    "butcher": drawn("""
        ......S......
        .....sss.....
        .y...sSs...y.
        ....LLLLL....
        yy.LLLyLLL.yy
        ...LLyLyLL...
        ....LLLLL....
        .y...LLL...y.
    """),
    "protector": drawn("""
        ..wwwwwwwww..
        ..wLLLLbbbw..
        ..wLLLLbbbw..
        ..wLLLLbbbw..
        ..wLLLLBbbw..
        ..wLLLLbbbw..
        ..wLLLLbbbw..
        .yyyyyyyb....
    """),
}
