"""The rules' numbers by name, so that help can quote the ones that play uses."""

from dataclasses import asdict

from minterm.gameplay.desk.faces import pair_text
from minterm.gameplay.edition import Edition
from minterm.rules.tuning import Tuning


def public_figures(edition: Edition, tuning: Tuning | None = None) -> dict[str, object]:
    """`table.slots` becomes `table_slots`, and dice become text such as `1+3, 2+4 or 3+6`."""
    tuning = tuning or edition.scenario.tuning
    figures: dict[str, object] = {
        f"{section}_{name}": value
        for section, values in asdict(tuning).items()
        for name, value in values.items()
        if isinstance(value, int)
    }
    for name, dice in asdict(tuning.rolls).items():
        if isinstance(dice, tuple):
            pairs = dice if not dice or isinstance(dice[0], tuple) else (dice,)
            figures[f"rolls_{name}"] = edition.words.series(map(pair_text, pairs), "or")
    figures["assignment_multiplier"] = edition.words.tenths(tuning.officer.assignment_tenths)
    return figures


def signed(points: int) -> str:
    return f"{points:+d}".replace("-", "−") if points else "0"


def score_text(points: int) -> str:
    return signed(points).removeprefix("+")
