"""The question that comes before anything that cannot be undone, on screen and in plain play."""

from collections.abc import Callable
from typing import NamedTuple


class Confirmation(NamedTuple):
    """`label` names the button that calls `do`. The other button is the harmless one.

    That one says "Not now" unless there is a `cancel_label`, and calls `cancel`.
    `citizen` is the id of somebody whose photograph goes beside the question.
    """

    title: str
    text: tuple[str, ...]
    label: str
    do: Callable[[], object]
    citizen: str | None = None
    cancel_label: str = ""
    cancel: Callable[[], object] = lambda: None
