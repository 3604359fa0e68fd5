"""Numbers a story's names as they are met, since anything may be used before it is defined."""

from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches

from minterm.rules.inquiry.findings import Finding
from minterm.rules.inquiry.scanner import LineError
from minterm.rules.inquiry.story import Scene, Story

# Each fact is a bit of one number, which every state carries.
MOST_FACTS = 2000
# Looking for a near name takes time in proportion to the story, so only the first few get one.
SUGGESTIONS = 10
CLUES_LISTED = 10

_UNKNOWN = {
    "scene": ("unknown-scene", "there is no scene called {}"),
    "clue": ("unknown-clue", 'no @clue_add gives the clue "{}"'),
    "value": ("unknown-name", "no @set gives {} a value"),
    "version": ("unknown-name", 'no @board_link forms the version "{}"'),
}


class Names:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.line = 0
        self._scenes: dict[str, int] = {}
        self._defined: dict[str, set[str]] = {kind: set() for kind in _UNKNOWN}
        self._spots: Counter[str] = Counter()
        self._used: dict[tuple[int, str, str], None] = {}

    def scene(self, name: str, *, defines: bool = False) -> int:
        self._note("scene", name, defines)
        if name not in self._scenes:
            self._scenes[name] = len(self.story.scenes)
            self.story.scenes.append(Scene(name))
        return self._scenes[name]

    def value(self, name: str, *, defines: bool = False) -> int:
        self._note("value", name, defines)
        return self.story.values.setdefault(name, len(self.story.values))

    def clue(self, name: str, *, defines: bool = False) -> int:
        fact = self._fact(self.story.clues, name)
        self._note("clue", name, defines)
        self.story.all_clues |= fact
        return fact

    def version(self, name: str, *, defines: bool = False) -> int:
        self._note("version", name, defines)
        return self._fact(self.story.versions, name)

    def spot(self, scene: Scene) -> int:
        """Named by its place among the scene's spots, so that rewording it breaks no save."""
        self._spots[scene.name] += 1
        return self._fact(self.story.spots, f"{scene.name}/{self._spots[scene.name]}")

    def unknown(self, unreadable: set[tuple[str, str]]) -> Iterator[Finding]:
        """`unreadable` has the kinds and names that bad lines may have been meant to define."""
        missing = [use for use in self._used if use[2] not in self._defined[use[1]]]
        for count, (line, kind, name) in enumerate(missing):
            if (kind, name) not in unreadable:
                code, message = _UNKNOWN[kind]
                known = sorted(self._defined[kind]) if count < SUGGESTIONS else []
                hint = self._clue_hint(name, known) if kind == "clue" else did_you_mean(name, known)
                yield Finding(line, code, message.format(name) + hint)

    def _clue_hint(self, name: str, given: list[str]) -> str:
        if name in self.story.cards:
            return f'. Add the line @clue_add "{name}" to the scene where the reader finds it'
        listed = ", ".join(f'"{clue[:40]}"' for clue in given[:CLUES_LISTED])
        more = " and more" if len(given) > CLUES_LISTED else ""
        return (listed and f". The story gives {listed}{more}") + did_you_mean(name, given)

    def _note(self, kind: str, name: str, defines: bool) -> None:
        if defines:
            self._defined[kind].add(name)
        else:
            self._used[self.line, kind, name] = None

    def _fact(self, table: dict[str, int], name: str) -> int:
        if name not in table:
            count = len(self.story.clues) + len(self.story.versions) + len(self.story.spots)
            if count >= MOST_FACTS:
                raise LineError(f"a story holds at most {MOST_FACTS} clues, versions and spots")
            table[name] = 1 << count
        return table[name]


def nearest(name: str, known: list[str], cutoff: float = 0.6) -> str | None:
    short = [other for other in known[:500] if len(other) <= 40]
    return next(iter(get_close_matches(name[:40], short, n=1, cutoff=cutoff)), None)


def did_you_mean(name: str, known: list[str], cutoff: float = 0.6) -> str:
    return f". Did you mean {near}?" if (near := nearest(name, known, cutoff)) else ""
