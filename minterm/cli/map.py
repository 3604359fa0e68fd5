"""`minterm map --seed N`"""

import json
import sys
from argparse import Namespace

from minterm.cli.seeds import seeds_asked_for
from minterm.rules.chance import Chance
from minterm.rules.quarter.act_map import roll_map
from minterm.storage.quarter import read_zones, zones_in
from minterm.ui.export.chart import chart_text
from minterm.ui.shared.glyphs import asciified


def run(options: Namespace) -> int:
    zones = read_zones(options.zones) if options.zones else zones_in(options.packs.content)
    encode = json.JSONEncoder(check_circular=False).encode
    for seed in seeds_asked_for(options.seed, options.count):
        floors = roll_map(Chance(seed, {}), zones)
        if options.json:
            nodes = [[{"kind": node.kind, "next": node.next} for node in floor] for floor in floors]
            sys.stdout.write(encode({"seed": seed, "floors": nodes}) + "\n")
        else:
            text = chart_text(floors, seed, options.packs.edition.words)
            print(text if "utf" in sys.stdout.encoding and not options.ascii else asciified(text))
    return 0
