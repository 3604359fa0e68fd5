"""The game as a command, with its timing altered so that a busy machine cannot decide a test."""

import sys


def minterm_after(code: str) -> list[str]:
    return [sys.executable, "-c", f"{code}\nimport minterm.__main__"]


# After a signal the game gives its screen a second to close, and then leaves without it.
PATIENT_MINTERM = minterm_after("""
from minterm.ui.tui import run
assert run.GRACE_SECONDS
run.GRACE_SECONDS = 600
""")
