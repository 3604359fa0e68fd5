"""The one error that reaches a player, as a plain message and never a traceback."""


class UnusableError(Exception):
    """Something cannot be opened, read or stored. The message says what, and why."""


class MissingPackError(UnusableError):
    """A save is sound, but not with the packs in use. It lacks those with these `names`."""

    names: tuple[str, ...] = ()
