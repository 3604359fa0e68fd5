"""Each layer has one table of modes, and a mode that is not in play is not imported."""

import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import pytest

from minterm.rules.state import Mode

LAYERS = ("rules", "gameplay", "storage", "bots", "cli", "ui.plain", "ui.shared", "ui.tui")
RULEBOOKS = {mode: f"minterm.rules.{mode}.rulebook" for mode in Mode}
PACKAGE = Path(__file__).parents[1] / "minterm"
# Beside the tables and the modes' own files, only these may name a mode.
NAMING_MODES = {
    "rules/state.py",  # `Mode` itself
    "storage/player/format_1.py",  # a released format
}


def test_shared_code_asks_the_tables_and_names_no_mode():
    names = "|".join(Mode)
    naming = re.compile(rf'(?<!id=)"({names})"|\bMode\.[A-Z]|isinstance\(.*(?i:{names})(Game|View)')
    files = {
        file.relative_to(PACKAGE).as_posix()
        for file in PACKAGE.rglob("*.py")
        if naming.search(file.read_text(encoding="utf-8"))
    }
    assert {name for name in files if not re.search(f"modes|{names}", name)} == NAMING_MODES


@pytest.mark.parametrize("layer", LAYERS)
def test_a_table_has_a_row_for_each_mode_and_names_only_code_that_exists(layer):
    table = import_module(f"minterm.{layer}.modes").MODES
    assert list(table) == list(Mode)
    for row in table.values():
        for cell in row if isinstance(row, tuple) else [row]:
            if isinstance(cell, str):
                resolve_name(cell)


@pytest.mark.parametrize(
    ("args", "unplayed"),
    [
        (["desk", "--json"], {Mode.INQUIRY, Mode.MINCITY, Mode.QUARTER}),
        (["desk", "--plain"], {Mode.INQUIRY, Mode.MINCITY, Mode.QUARTER}),
        (["quarter", "--json"], {Mode.MINCITY}),
    ],
)
def test_a_mode_that_is_not_in_play_is_not_imported(args, unplayed):
    code = (
        f"import sys, minterm.cli.main as m; m.main({['new', *args]}); "
        "print(*sys.modules, file=sys.stderr)"
    )
    done = subprocess.run([sys.executable, "-c", code], input="", capture_output=True, text=True)
    imported = {mode for mode, module in RULEBOOKS.items() if module in done.stderr.split()}
    assert imported == set(Mode) - unplayed
