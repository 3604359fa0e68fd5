"""How a mode lists its lessons. The words of each are under the same name in `lessons`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar

from minterm.gameplay.game import Offer

V = TypeVar("V")

Lessons = Mapping[str, Callable[[V, Sequence[Offer]], object]]
"""Whether each is due, given the mode's view and the offers."""


def due_in(lessons: Lessons[V], view: V, offers: Sequence[Offer]) -> Iterator[str]:
    return (name for name, is_due in lessons.items() if is_due(view, offers))
