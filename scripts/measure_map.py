"""The share of each kind of node on each floor, beside its weight: python -m scripts.measure_map"""

from collections import Counter

from minterm.rules.chance import Chance
from minterm.rules.quarter.act_map import roll_map
from minterm.storage.content import shipped_edition

MAPS = 20_000
KINDS = ("case", "unknown", "elite", "shop", "camp", "chest")


def main() -> None:
    zones = shipped_edition().scenario.quarter().zones
    maps = [roll_map(Chance(seed, {}), zones) for seed in range(MAPS)]
    print(f"| Floor | Width | {' | '.join(KINDS)} |")
    for floor in range(1, zones.floors - 1):
        zone, kinds = zones.zone_of(floor), Counter(n.kind.value for m in maps for n in m[floor])
        assert zone is not None
        widths = "–".join(
            dict.fromkeys(str(pick(len(m[floor]) for m in maps)) for pick in (min, max))
        )
        cells = (
            f"{100 * kinds[kind] / kinds.total():.1f} ({zone.weights.get(kind, 0)})"
            * (kind in kinds)
            for kind in KINDS
        )
        print(f"| {floor} | {widths} | {' | '.join(cells)} |")
    shopless = sum(all(node.kind != "shop" for floor in each for node in floor) for each in maps)
    print(f"{shopless} of {MAPS} acts have no shop")


if __name__ == "__main__":
    main()
