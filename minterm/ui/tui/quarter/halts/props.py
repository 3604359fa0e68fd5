"""The things that stand on the table in a halt's picture. None is more than 14 pixels tall."""

from minterm.gameplay.portraits import Picture as Pixels
from minterm.ui.tui import palette
from minterm.ui.tui.widgets.picture import pixel_art

INKS = {
    "k": palette.INK,
    "d": palette.BOARD,
    "w": "#6b4a2b",
    "n": palette.NIGHT,
    "N": "#33425a",
    "*": "#c9d0d4",
    "s": "#8d98a2",
    "S": "#59636b",
    "t": "#10141a",
    "y": palette.GLEAM,
    "g": "#2f5436",
    "G": "#4f7d4d",
    "b": palette.OLD_BRASS,
    "B": palette.BRASS,
    "L": "#fff1c4",
    "p": palette.PAPER,
    "P": palette.LIT_PAPER,
    "W": palette.BONE,
    "f": "#8f7a55",
    "r": palette.STAMP,
    "R": "#b5483f",
}


def drawn(rows: str) -> Pixels:
    return pixel_art(rows.split(), INKS)


LAMP = drawn("""
    ..GGGGGGGG...
    .GGGGGGgggg..
    GGgggggggggg.
    BBBBBBBbbbbbb
    ..LLLLLL....b
    ............b
    ............B
    ............B
    ...........Bb
    ........BBBbb
""")
WINDOW = drawn("""
    wwwwwwwwwwwwwwwww
    wnnnn*nnwnnnnn*nw
    wn*nnnnnwnn*nnnnw
    wnnnnn*nwnnnnnnnw
    wwwwwwwwwwwwwwwww
    wNtNNNNNwN*NNNNNw
    wNtNt*NNwNNNssNNw
    wssssssNwNssttssw
    wttyttttwsttyttsw
    w**sssssws*sss**w
    wwwwwwwwwwwwwwwww
    .................
    .................
""")
FILES = drawn("""
    ..pppprppp..
    ..PPPPrPPPf.
    .ffffffffff.
    .pppprpppp..
    .PPPPrPPPPP.
    ffffffffff..
    .rrrrrrrrrr.
    .PPPPPPPPPp.
    .rrrrrrrrrr.
""")
DOSSIER = drawn("""
    .pppp.........
    pppppppppppppP
    ppWWWWWWWWpppP
    ppWkkWkkkWpppP
    ppWWWWWWWWpppP
    pppppppppppppP
    ppppppprrrrrpP
    ppfffpprppprpP
    ppppppprrrrrpP
    ppffffpppppppP
    pppppppppppppP
""")
TELEPHONE = drawn("""
    .sssssssss.
    ssSSSSSSSSS
    SS.b...b.SS
    ..sssssSS..
    ..sSWWWSS..
    .sSSWkWSSS.
    .sSSWWWSSS.
    sSSSSSSSSSS
""")
TEA = drawn("""
    ..s...
    .s....
    ..s...
    *RR*..
    *RR*bb
    bBBb.b
    bBbbb.
""")
TYPEWRITER = drawn("""
    ....WWWWWWW....
    ....WffWffW....
    ....WWWWWWW....
    ....WfffWWW....
    sStttttttttttSs
    ..SSSSBBBSSSS..
    ..ttttttttttt..
    .ttWtWtWtWtWtt.
    ttWtWtWtWtWtWtt
""")
CLOCK = drawn("""
    ..wwwww..
    .wWWWWWw.
    wWWWkWWWw
    wWWWkWWWw
    wWWWkkkWw
    wWWWWWWWw
    .wWWWWWw.
    ..wwwww..
    ....b....
    ....b....
    ...BBb...
    .........
    .........
""")
SHELVES = drawn("""
    w.G..G.......PPP.w
    w.G..G..sss..PrP.w
    wGGgGGg.RRR..PPP.w
    wGPgGPg.sss..fff.w
    wwwwwwwwwwwwwwwwww
    w.............bb.w
    w.pprpp.rNrg.bWWbw
    w.pprpp.rNrg.bWWbw
    wwwwwwwwwwwwwwwwww
    w.tt.tt..........w
    w.tt.tt...sss.sssw
    w.tt.tt...BBB.RRRw
    wtttttt...sss.sssw
""")
SCALES = drawn("""
    .......B.......
    ..BBBBBBbbbbb..
    ..b....B....b..
    .b.b...B...b.b.
    .b.b...B..bsssb
    bPPPb..B..BBBbb
    BBBbb..B.......
    .......B.......
    .....BBBbb.....
""")
SAFE = drawn("""
    sssssssssssSS.....
    sSSSSSSSSSSSSss...
    sStttttttttSSsSss.
    sStPPPPtBBtSSsSSSs
    sStrrrrtBbtSSsSSSs
    sSSSSSSSSSSSSsSBSs
    sStttttttttSSsBbBs
    sSttpppppttSSsSBSs
    sStPPPrPPPtSSsSSSs
    sStpppppfftSSsSSSs
    sSSSSSSSSSSSSsSss.
    sSSSSSSSSSSSSss...
    .tt.......tt......
""")
SACK = drawn("""
    ...WW.W...
    ..pWWWWp..
    ...pppf...
    ....rr....
    ..ppppff..
    .ppppppff.
    pppkkkppff
    pppppppfff
    pppppppfff
    .pppfffff.
""")
SAMOVAR = drawn("""
    .....k.....
    ....BBb....
    ....Bbb....
    .BBBBBBbbb.
    kbBLBBBbbbk
    k.BLBBBbb.k
    .bBLBBBbbb.
    ..BLBBBbb..
    ..BBBBbbbBB
    ...BBbbb..b
    ....Bbb....
    ..BBBBbbb..
""")
BOOKS = drawn("""
    .rr.......
    .BB.gg....
    .rrNgg.p..
    .rrNBB.pp.
    .rrNgg..pp
    .BBNgg..pp
""")
BOTTLES = drawn("""
    .r......
    .G......
    .G....b.
    .G....*.
    GGg...*.
    GGg..**s
    PPp..**s
    PrP..RRr
    PPp..RRr
    Ggg..RRr
""")
STURGEON = drawn("""
    .......s..s..s.....s
    ...ssssSssSssSss..sS
    sssks*ssssssssSSSSS.
    .GG*******sssSGy..S.
    WWWWWWWWWWWWWWWWWWW*
""")
CANDLES = drawn("""
    ...y...
    y..L..y
    L..W..L
    W..W..W
    W..W..W
    B..B..b
    BBBBbbb
    ...B...
    ...B...
    ..BBb..
""")
