"""Gathers lines of prose into paragraphs, with their line breaks and their conditions."""

import re

from minterm.rules.inquiry.conditions import all_of, negated, read_condition
from minterm.rules.inquiry.findings import Finding
from minterm.rules.inquiry.markup import ESCAPE, emphasis_stars, pieces_of
from minterm.rules.inquiry.names import Names
from minterm.rules.inquiry.scanner import ARROW, BULLET, HEADER, LineError, Scanner, folded
from minterm.rules.inquiry.story import Condition, Prose, Scene, Story

SCENE_BREAK = re.compile(r"\*(?: ?\*){2,}")
# Each @else tests everything above it again.
LONGEST_CHAIN = 50

_SPECIAL = re.compile(f"@|{HEADER.pattern}|{BULLET.pattern}|{ARROW.pattern}")
_STRESSED_START = re.compile(r"\*[^\s*]")
_NOT_CLOSED = (
    'a line that starts with * is a choice, as in * "Label" -> scene, or opens emphasis, '
    "which a second * must close. Write \\* for the star itself"
)


def is_prose(text: str) -> bool:
    """Whether a line that is not a comment belongs to a paragraph."""
    if not _SPECIAL.match(text):
        return bool(text)
    return bool(_STRESSED_START.match(text)) and not ARROW.search(text)


def find_numbers(story: Story) -> None:
    """Note which of the story's numbers each paragraph shows, now that all are known."""
    for scene in story.scenes:
        for place, step in enumerate(scene.steps):
            if isinstance(step, Prose) and step.pieces:
                names = dict.fromkeys(folded(piece.name) for piece in step.pieces if piece.name)
                shows = tuple((name, story.values[name]) for name in names if name in story.values)
                scene.steps[place] = step._replace(shows=shows)


class Paragraphs:
    def __init__(self, names: Names, findings: list[Finding]) -> None:
        self._names, self._findings = names, findings
        self._scene = Scene("")
        # Of the paragraph that is open: each line's number, and its text up to the next line.
        self._lines: list[tuple[int, str]] = []
        self._condition: Condition | None = None
        self._starred: set[int] = set()
        # The tests that an @else here would follow, if one could stand here.
        self._chain: list[Condition] | None = None

    def add(self, scene: Scene, text: str) -> None:
        """A line of prose."""
        if self._condition is None:
            self._chain = None
        if text.startswith("*"):
            self._starred.add(self._names.line)
        self._add(scene, text if ESCAPE.match(text) else text.removeprefix("\\"))

    def add_break(self, scene: Scene, condition: Condition | None = None) -> None:
        scene.steps.append(Prose(self._names.line, "* * *", condition, is_break=True))

    def when(self, scene: Scene, line: Scanner) -> None:
        self._chain = []  # so that a bad line here is not blamed on its @else as well
        self._chain.append(condition := read_condition(line, self._names))
        self._begin(scene, line, condition, "a colon and a paragraph")

    def otherwise(self, scene: Scene, line: Scanner) -> None:
        if (chain := self._chain) is None:
            raise LineError(
                "this @else has no @when. Put it straight after a @when or an @else when"
            )
        if len(chain) >= LONGEST_CHAIN:
            raise LineError(f"a @when and its @else lines make at most {LONGEST_CHAIN} paragraphs")
        tests = list(map(negated, chain))
        if line.keyword("when"):
            chain.append(read_condition(line, self._names))
            self._begin(scene, line, all_of([*tests, chain[-1]]), "a colon and a paragraph")
        else:
            self._begin(scene, line, all_of(tests), "a colon and a paragraph, or the word when")
            self._chain = None

    def end_chain(self) -> None:
        self._chain = None

    def close(self) -> None:
        """The paragraph that is open, if any, joins its scene."""
        if not self._lines:
            return
        written = "".join(text for _, text in self._lines)
        if self._starred:
            self._check_stars(written)
        if written := written.strip():
            pieces = pieces_of(written)
            text = "".join(piece.text for piece in pieces) if pieces else written
            self._scene.steps.append(Prose(self._lines[0][0], text, self._condition, pieces))
        self._lines, self._condition, self._starred = [], None, set()

    def _begin(self, scene: Scene, line: Scanner, condition: Condition, wanted: str) -> None:
        if not line.symbol(":") or line.finished:
            line.fail(wanted)
        if SCENE_BREAK.fullmatch(text := line.rest()):
            self.add_break(scene, condition)
        else:
            self._condition = condition
            self._add(scene, text)

    def _add(self, scene: Scene, text: str) -> None:
        """A paragraph with a condition ends with its line, unless that ends in a line break."""
        breaks = (len(text) - len(text.rstrip("\\"))) % 2
        self._scene = scene
        self._lines.append((self._names.line, f"{text[:-1].rstrip()}\n" if breaks else f"{text} "))
        if self._condition and not breaks:
            self.close()

    def _check_stars(self, written: str) -> None:
        """A choice that has lost its arrow must not pass for prose."""
        stars, start = emphasis_stars(written), 0
        for number, text in self._lines:
            if number in self._starred and start not in stars:
                self._findings.append(Finding(number, "syntax", _NOT_CLOSED))
                self._scene.broken = True
            start += len(text)
