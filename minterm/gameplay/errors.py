"""The one error that reaches a player, as a plain message and never a traceback."""


class UnusableError(Exception):
    """Something cannot be opened, read or stored. The message says what, and why."""
