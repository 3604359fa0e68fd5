"""Text to `Story`. A bad line becomes a finding, and reading goes on."""

import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches

from minterm.rules.inquiry import limits
from minterm.rules.inquiry import story as parts
from minterm.rules.inquiry.conditions import read_condition, read_value_name
from minterm.rules.inquiry.findings import Finding
from minterm.rules.inquiry.heading import BEFORE_THE_SCENES, Heading
from minterm.rules.inquiry.names import Names, did_you_mean
from minterm.rules.inquiry.paragraphs import SCENE_BREAK, Paragraphs, find_numbers, is_prose
from minterm.rules.inquiry.scanner import (
    BULLET,
    HEADER,
    SCENE,
    WORD,
    LineError,
    Scanner,
    folded,
    tidy,
)
from minterm.rules.inquiry.story import Condition, Scene, Story
from minterm.rules.inquiry.talks import Talk
from minterm.rules.inquiry.work import weigh

# A word processor has more ways than one of ending a line. A page break stands on a line already.
_LINE_BREAK = re.compile(r"\f?(?:\r\n|[\r\n\v\x85\u2028\u2029])\f?|\f")
_SIGN = re.compile(r"[-−–+]")
_CHANGE = re.compile(rf"{_SIGN.pattern}=")
_ELSE = re.compile(r"@ ?else\b", re.IGNORECASE)
_DEFINES = {"clue_add": "clue", "board_link": "version"}
_DEFINES |= dict.fromkeys(("set", "roll", "given"), "value")

LONGEST_ANSWER = 200
MOST_LOCKS = 200
MOST_ANSWERS = 10
MOST_BAD_LINES = 100

# Starting or opening a game asks for the same story several times, so the last one read is kept.
_latest: dict[tuple[str, ...], Story] = {}


def tidy_lines(text: str) -> list[str]:
    return [tidy(line) for line in _LINE_BREAK.split(text)]


def parse(lines: Sequence[str]) -> tuple[Story, list[Finding]]:
    """Takes `tidy_lines`. The findings are those that stop a story from being played."""
    count = len(lines) - 1 if lines and not lines[-1] else len(lines)
    if count > limits.MOST_LINES:
        message = f"there are {count} lines, and a story may have {limits.MOST_LINES}"
        return Story(), [Finding(limits.MOST_LINES + 1, "over-limit", message)]
    story, findings = _parse(lines, limited=True)
    if not findings:
        _keep(story)
    return story, findings


def parse_stored(lines: Sequence[str]) -> tuple[Story, list[Finding]]:
    """For a story that is already being played, and so is not held to `limits`."""
    if story := _latest.get(tuple(lines)):
        return story, []
    story, findings = _parse(lines, limited=False)
    if not findings:
        _keep(story)
    return story, findings


def _keep(story: Story) -> None:
    _latest.clear()
    _latest[story.lines] = story


def _parse(lines: Sequence[str], limited: bool) -> tuple[Story, list[Finding]]:
    parser = _Parser(limited)
    for number, text in enumerate(lines, 1):
        parser.read(number, text)
        if len(parser.findings) >= MOST_BAD_LINES:
            message = f"reading stopped here, after {MOST_BAD_LINES} bad lines"
            return Story(), [*parser.findings, Finding(number, "syntax", message)]
    story, findings = parser.finish()
    story.lines = tuple(lines)
    return story, [*findings, *limits.crowding(story)] if limited else findings


def _directives_of(reader: object) -> dict[str, Callable[[Scanner], None]]:
    methods = (name for name in vars(type(reader)) if name.startswith("at_"))
    return {name.removeprefix("at_"): getattr(reader, name) for name in methods}


class _Parser:
    """Each `at_` method reads the rest of the line for the directive of that name."""

    def __init__(self, limited: bool) -> None:
        self._limited = limited
        self.story = Story()
        self.names = Names(self.story)
        self.findings: list[Finding] = []
        self._scene: Scene | None = None
        self._talk: Talk | None = None
        self._paragraphs = Paragraphs(self.names, self.findings)
        self._unreadable: set[tuple[str, str]] = set()
        self._board_is_broken = False
        self._locks = 0
        self._story_wide = _directives_of(Heading(self.names))
        self._directives = self._story_wide | _directives_of(self)

    @property
    def number(self) -> int:
        return self.names.line

    @property
    def scene(self) -> Scene:
        if self._scene is None:
            raise LineError("this comes before the first scene. Start one with == and its name")
        return self._scene

    @property
    def talk(self) -> Talk:
        if self._talk is None:
            raise LineError("nobody is speaking. Put @interrogate above this, in the same scene")
        return self._talk

    def read(self, number: int, text: str) -> None:
        self.names.line = number
        if text.startswith("#"):
            return
        try:
            self._line(text)
        except LineError as error:
            self.findings.append(Finding(number, "syntax", str(error)))
            self._give_the_benefit_of_the_doubt(folded(text))
            if self._scene:
                self._scene.broken = True

    def _give_the_benefit_of_the_doubt(self, text: str) -> None:
        """What a bad line may have been meant to define is not reported missing as well."""
        words = SCENE.findall(text)
        if HEADER.match(text):
            self._unreadable.update(("scene", word) for word in words)
        elif text.startswith("@") and words:
            (meant,) = get_close_matches(words[0][:40], list(self._directives), n=1, cutoff=0)
            self._unreadable.update((_DEFINES.get(meant, ""), word) for word in words)
            self._board_is_broken |= meant == "board_link"

    def finish(self) -> tuple[Story, list[Finding]]:
        self._paragraphs.close()
        find_numbers(self.story)
        if self._scene is None:
            self.findings.append(
                Finding(1, "syntax", "there is no scene. Start one with == and its name")
            )
        for scene in self.story.scenes:
            scene.broken |= self._board_is_broken
        weigh(self.story)
        return self.story, [*self.findings, *self.names.unknown(self._unreadable)]

    def _line(self, text: str) -> None:
        if is_prose(text):
            self._paragraphs.add(self.scene, text)
            return
        self._paragraphs.close()
        if not text:
            return
        if not _ELSE.match(text):
            self._paragraphs.end_chain()
        if SCENE_BREAK.fullmatch(text):
            self._paragraphs.add_break(self.scene)
            return
        line = Scanner(text, self._limited)
        if line.take(HEADER):
            self._header(line)
        elif line.take(BULLET):
            self._exit("choice", line)
        elif line.symbol("@"):
            self._directive(line)
        else:
            self.scene.steps.append(parts.Jump(self.number, self._target(line)))
        if not line.finished:
            line.fail("the end of the line")

    def _header(self, line: Scanner) -> None:
        # If the name is bad or taken, the lines below go to a scene that nothing leads to.
        self._scene, self._talk = Scene(""), None
        scene = self.story.scenes[
            self.names.scene(line.name("the scene's name", SCENE), defines=True)
        ]
        if scene.line:
            message = f"a scene called {scene.name} already starts on line {scene.line}"
            self.findings.append(Finding(self.number, "duplicate-scene", message))
            scene.broken = True
        else:
            scene.line, self._scene = self.number, scene
        line.take(HEADER)
        if not line.finished:
            raise LineError("a scene's name is one word. Join words with _ or -")

    def _directive(self, line: Scanner) -> None:
        name = (line.take(WORD) or "").casefold()
        if name not in self._directives:
            near = did_you_mean(f"@{name}", [f"@{known}" for known in self._directives], cutoff=0)
            raise LineError(f"there is no directive @{name[:40]}{near}")
        if name in BEFORE_THE_SCENES and self._scene:
            raise LineError(f"@{name} is about the whole story. Put it before the first scene")
        if name in self._story_wide or self.scene:
            self._directives[name](line)

    def _target(self, line: Scanner) -> int:
        return self.names.scene(line.target())

    def _condition(self, line: Scanner) -> Condition:
        unread, condition = line.unread, read_condition(line, self.names)
        return condition._replace(written=unread.removesuffix(line.unread).strip())

    def _exit(self, verb: str, line: Scanner) -> None:
        scene, label, target = self.scene, line.quoted("the label"), self._target(line)
        condition = self._condition(line) if line.keyword("if") else None
        spends = self.names.spot(scene) if verb == "examine" else 0
        scene.exits.append(parts.Exit(self.number, verb, label, target, condition, spends))

    def at_if(self, line: Scanner) -> None:
        condition = self._condition(line)
        self.scene.steps.append(parts.Jump(self.number, self._target(line), condition))

    def at_when(self, line: Scanner) -> None:
        self._paragraphs.when(self.scene, line)

    def at_else(self, line: Scanner) -> None:
        self._paragraphs.otherwise(self.scene, line)

    def at_set(self, line: Scanner) -> None:
        if line.keyword("clues"):
            if not line.symbol("=") or line.number() != 0:
                raise LineError("clues can only be set to 0. Use @clue_add to add one")
            self.scene.steps.append(parts.DropClues(self.number))
            return
        value = self.names.value(read_value_name(line, "a name"), defines=True)
        source: int | None
        if sign := line.take(_CHANGE):
            source, amount = value, line.whole_number() * (1 if sign[0] == "+" else -1)
        elif not line.symbol("="):
            line.fail("=, += or -=")
        elif (number := line.number()) is not None:
            source, amount = None, number
        else:
            source, amount = self.names.value(read_value_name(line, "a number or a name")), 0
            if sign := line.take(_SIGN):
                amount = line.whole_number() * (1 if sign == "+" else -1)
        self.scene.steps.append(parts.Assign(self.number, value, source, amount))

    def at_clue_add(self, line: Scanner) -> None:
        fact = self.names.clue(line.id("the clue's id"), defines=True)
        self.scene.steps.append(parts.AddClue(self.number, fact))

    def at_examine(self, line: Scanner) -> None:
        self._exit("examine", line)

    def at_map_move(self, line: Scanner) -> None:
        self._exit("map_move", line)

    def at_accuse(self, line: Scanner) -> None:
        self._exit("accuse", line)

    def at_interrogate(self, line: Scanner) -> None:
        # The talk opens first, so that a bad name here is not blamed on the lines below as well.
        self._talk = Talk(self.scene, self.names)
        self._talk.speaker = line.quoted("the speaker's name")

    def at_says(self, line: Scanner) -> None:
        self.talk.says(line)

    def at_lie(self, line: Scanner) -> None:
        self.talk.lies(line)

    def at_rebuff(self, line: Scanner) -> None:
        self.talk.rebuffs(line)

    def at_cipher(self, line: Scanner) -> None:
        prompt = line.quoted("the prompt")
        if not line.keyword("answer"):
            line.fail("the word answer")
        answers = tuple(line.one_or_more(lambda: line.quoted("the answer")))
        target, has_bypass = self._target(line), line.keyword("bypass")
        self._locks += 1
        if max(map(len, answers)) > LONGEST_ANSWER or self._locks > MOST_LOCKS:
            raise LineError(
                f"a story has at most {MOST_LOCKS} locks, of {LONGEST_ANSWER} characters each"
            )
        if len(answers) > MOST_ANSWERS:
            raise LineError(f"this lock has {len(answers)} answers, and may have {MOST_ANSWERS}")
        self.scene.ciphers.append(parts.Cipher(self.number, prompt, answers, target, has_bypass))
        if has_bypass:
            label = line.quoted("the label")
            self.scene.exits.append(parts.Exit(self.number, "bypass", label, self._target(line)))

    def at_effect(self, line: Scanner) -> None:
        name = line.name("the effect's name")
        self.scene.steps.append(parts.Effect(self.number, name, line.whole_number()))

    def at_mark(self, line: Scanner) -> None:
        self.scene.steps.append(parts.Mark(self.number, read_value_name(line, "the mark's name")))

    def at_end(self, line: Scanner) -> None:
        self.scene.steps.append(parts.End(self.number, line.quoted("the ending's title")))
