"""How the history names a paragraph that was shown, and how it is found again.

`hall:2` is the second paragraph of the scene `hall`, and `hall:2:tins=5` is that paragraph when
`{tins}` was 5. An edit to the story can shift such a name but never break it.
"""

import re
from collections.abc import Iterable

from minterm.rules.inquiry.markup import Printed, printed
from minterm.rules.inquiry.story import Prose, Shown, Story

_ID = re.compile(r"[^:]*:[^:]*")
_NUMBER = re.compile(r":([^:=]+)=(-?[0-9]{1,2})(?![^:])")


def scene_of(id: str) -> str:
    return id.partition(":")[0]


def as_read(shown: Shown) -> Printed:
    return printed(shown.prose, dict(shown.numbers))


def each_once(shown: Iterable[Shown]) -> list[Printed]:
    """Scene breaks all read alike, so they are told apart by their lines."""
    read = ((as_read(each), each.prose.is_break and each.prose.line) for each in shown)
    return [paragraph for paragraph, _ in dict.fromkeys(read)]


class PassageIds:
    def __init__(self, story: Story) -> None:
        self._paragraphs = {
            f"{scene.name}:{nth}": prose
            for scene in story.scenes
            for nth, prose in enumerate((s for s in scene.steps if isinstance(s, Prose)), 1)
        }
        self._ids = {prose.line: id for id, prose in self._paragraphs.items()}

    def of(self, shown: Shown) -> str:
        return self._ids[shown.prose.line] + "".join(f":{k}={v}" for k, v in shown.numbers)

    def find(self, id: str) -> Shown | None:
        if not (place := _ID.match(id)) or place[0] not in self._paragraphs:
            return None
        numbers = tuple((name, int(value)) for name, value in _NUMBER.findall(id, place.end()))
        return Shown(self._paragraphs[place[0]], numbers)
