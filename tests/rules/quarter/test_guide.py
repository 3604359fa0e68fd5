"""The guide's tables of moments, facts, effects and limits say what the code does."""

import re
from pathlib import Path

from minterm.rules.quarter.script import Pattern
from minterm.rules.quarter.triggers.effects import EFFECTS
from minterm.rules.quarter.triggers.facts import FACTS
from minterm.rules.quarter.triggers.moments import AFTER_LEAVING, AWAY_FROM_THE_TABLE, SCOPES
from minterm.storage.checks.adjustments import ADJUSTABLE
from minterm.storage.checks.folder import Folder
from minterm.storage.checks.quarter_keepsakes import (
    LONGEST,
    LONGEST_FOR_AN_OPPONENT,
    check_keepsakes,
)
from minterm.storage.content import shipped_folder
from minterm.storage.overlay import Overlay

GUIDE = (Path(__file__).parents[3] / "docs/writing-the-quarter.md").read_text(encoding="utf-8")


def section(heading):
    return GUIDE.split(f"# {heading}\n")[1].split("\n#")[0]


def names_in(cell):
    return re.findall(r"`(\w+)`", cell)


def table(heading, columns):
    """Each name in the first column, with so many of the cells after it."""
    lines = (line.split("|")[1:] for line in section(heading).splitlines() if line[:3] == "| `")
    rows = ([cell.strip() for cell in cells] for cells in lines)
    return {name: cells[:columns] for first, *cells in rows for name in names_in(first)}


def test_the_moments():
    leaves = dict.fromkeys(AWAY_FROM_THE_TABLE, "no table")
    leaves |= dict.fromkeys(AFTER_LEAVING, "no sitter")
    assert table("Moments", 2) == {
        moment: [scope.name.lower(), leaves.get(moment, "")] for moment, scope in SCOPES.items()
    }


def test_the_facts():
    needs = {name: [fact.scope.name.lower()] for name, fact in FACTS.items()}
    assert table("What a trigger can ask", 1) == needs


def test_the_effects_in_their_order():
    def cells(effect):
        place = ", sitter" if effect.seated else ", table" if effect.at_table else ""
        amount = f"±{effect.most}" if effect.signed else f"1 to {effect.most}".removesuffix(" to 1")
        return [effect.scope.name.lower() + place, amount, ("", "+", "−")[effect.costs]]

    told = table("What a trigger can do", 3)
    assert [*told.items()] == [(name, cells(effect)) for name, effect in EFFECTS.items()]


def test_the_numbers_that_can_be_adjusted(edition):
    told = set()
    for part, (cell,) in table("Numbers that can be adjusted", 1).items():
        names = set(names_in(cell))
        if cell.startswith("All"):
            every = set(getattr(edition.scenario.tuning, part).__slots__)
            names = every - names if cell.startswith("All but") else every
        told |= {f"{part}.{name}" for name in names}
    assert told == set(ADJUSTABLE)


def test_the_patterns_and_the_lengths():
    assert [*table("An indictment", 0)] == [*Pattern]
    assert "At most {name}, {rule} and {text} characters".format(**LONGEST) in GUIDE
    assert f"at most {LONGEST['says']} characters" in section("A trigger")
    assert f"at most {LONGEST['office']} characters" in section("An opponent")
    assert "{rule} characters and their `text` {text}".format(**LONGEST_FOR_AN_OPPONENT) in GUIDE


def test_the_examples_pass_the_check(edition, tmp_path):
    (tmp_path / "quarter").mkdir()
    for heading in ("A keepsake", "An opponent", "An indictment"):
        name = f"quarter/{heading.split()[1]}s.toml"
        example = section(heading).split("```toml")[1].split("```")[0]
        shipped = (shipped_folder() / name).read_text(encoding="utf-8")
        (tmp_path / name).write_text(shipped + example, encoding="utf-8")
    folder = Folder(Overlay(tmp_path))
    folder.art, folder.unreadable = edition.art, []
    assert [*check_keepsakes(folder), *folder.unreadable] == []
