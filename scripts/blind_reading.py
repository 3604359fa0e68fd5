"""Can a reader pick out the underground? docs/figures.md describes the trial.

python -m scripts.blind_reading public     the cards alone, to give to a reader
python -m scripts.blind_reading score      marks the names on standard input, one a line
"""

import sys
from collections.abc import Iterator
from dataclasses import astuple
from random import Random

from minterm.rules.people import Citizen
from minterm.storage.content import shipped_edition


def card(citizen: Citizen) -> Iterator[str]:
    yield f"## {citizen.name}, {citizen.age}, {citizen.job}, {citizen.district}"
    numbers = f"alibi {citizen.alibi}, fear {citizen.fear}, resistance {citizen.resistance}"
    looks = " ".join(f for f in astuple(citizen.portrait) if f not in ("none", "plain"))
    yield f"{citizen.standing} standing, {numbers}; {looks}"
    yield citizen.detained


def main(task: str) -> None:
    cast = list(shipped_edition().scenario.cast.values())
    if task == "score":
        named = {line.strip() for line in sys.stdin if line.strip()}
        members = {citizen.name for citizen in cast if citizen.cell}
        print(f"{len(named & members)} of {len(named)} named are members")
        return
    Random(0).shuffle(cast)
    for citizen in cast:
        print(*card(citizen), "", sep="\n")


if __name__ == "__main__":
    if sys.argv[1:] not in (["public"], ["score"]):
        sys.exit(__doc__)
    main(sys.argv[1])
