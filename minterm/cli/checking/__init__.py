"""The kinds of thing that `minterm check` checks."""

Report = list[tuple[str, bool]]
"""Things to print, each with whether it is an error."""
