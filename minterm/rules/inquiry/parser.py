"""Text to `Story`. A bad line becomes a finding, and reading goes on."""

import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches

from minterm.rules.inquiry import limits
from minterm.rules.inquiry import story as parts
from minterm.rules.inquiry.conditions import read_condition, read_value_name
from minterm.rules.inquiry.findings import Finding
from minterm.rules.inquiry.names import Names, did_you_mean
from minterm.rules.inquiry.scanner import ARROW, SCENE, WORD, LineError, Scanner, folded, tidy
from minterm.rules.inquiry.story import Condition, Scene, Story
from minterm.rules.inquiry.work import weigh

# A word processor has more ways than one of ending a line. A page break stands on a line already.
_LINE_BREAK = re.compile(r"\f?(?:\r\n|[\r\n\v\x85\u2028\u2029])\f?|\f")
_HEADER = re.compile(r"={2,}")
_BULLET = re.compile(r"[*•]")
_SIGN = re.compile(r"[-−–+]")
_DEFINES = {"clue_add": "clue", "board_link": "version"}
_DEFINES |= dict.fromkeys(("set", "roll", "given"), "value")
_BEFORE_THE_SCENES = ("about", "after", "needs", "given")
_STORY_WIDE = ("title", "blurb", "clue", "board_link", "roll", *_BEFORE_THE_SCENES)

LONGEST_ANSWER = 200
MOST_LOCKS = 200
MOST_ROLLS = 3
MOST_GIVEN = 4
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
        _keep(lines, story)
    return story, findings


def parse_stored(lines: Sequence[str]) -> tuple[Story, list[Finding]]:
    """For a story that is already being played, and so is not held to `limits`."""
    if story := _latest.get(tuple(lines)):
        return story, []
    story, findings = _parse(lines, limited=False)
    if not findings:
        _keep(lines, story)
    return story, findings


def _keep(lines: Sequence[str], story: Story) -> None:
    _latest.clear()
    _latest[tuple(lines)] = story


def _parse(lines: Sequence[str], limited: bool) -> tuple[Story, list[Finding]]:
    parser = _Parser(limited)
    for number, text in enumerate(lines, 1):
        parser.read(number, text)
        if len(parser.findings) >= MOST_BAD_LINES:
            message = f"reading stopped here, after {MOST_BAD_LINES} bad lines"
            return Story(), [*parser.findings, Finding(number, "syntax", message)]
    story, findings = parser.finish()
    return story, [*findings, *limits.crowding(story)] if limited else findings


class _Parser:
    def __init__(self, limited: bool) -> None:
        self._limited = limited
        self.story = Story()
        self.names = Names(self.story)
        self.findings: list[Finding] = []
        self._scene: Scene | None = None
        self._speaker: str | None = None
        self._paragraph: list[str] = []
        self._paragraph_line = 0
        self._unreadable: set[tuple[str, str]] = set()
        self._board_is_broken = False
        self._locks = 0
        self._directives: dict[str, Callable[[Scanner], None]] = {
            name.removeprefix("_at_"): getattr(self, name)
            for name in dir(self)
            if name.startswith("_at_")
        }

    @property
    def number(self) -> int:
        return self.names.line

    @property
    def scene(self) -> Scene:
        if self._scene is None:
            raise LineError("this comes before the first scene. Start one with == and its name")
        return self._scene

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
        if _HEADER.match(text):
            self._unreadable.update(("scene", word) for word in words)
        elif text.startswith("@") and words:
            (meant,) = get_close_matches(words[0][:40], list(self._directives), n=1, cutoff=0)
            self._unreadable.update((_DEFINES.get(meant, ""), word) for word in words)
            self._board_is_broken |= meant == "board_link"

    def finish(self) -> tuple[Story, list[Finding]]:
        self._end_paragraph()
        if self._scene is None:
            self.findings.append(
                Finding(1, "syntax", "there is no scene. Start one with == and its name")
            )
        for scene in self.story.scenes:
            scene.broken |= self._board_is_broken
        weigh(self.story)
        return self.story, [*self.findings, *self.names.unknown(self._unreadable)]

    def _line(self, text: str) -> None:
        line = Scanner(text, self._limited)
        is_special = text.startswith("@") or any(p.match(text) for p in (_HEADER, _BULLET, ARROW))
        if text and not is_special:
            self._paragraph_line = self._paragraph_line if self._paragraph else self.number
            if self.scene:
                self._paragraph.append(text.removeprefix("\\"))
            return
        self._end_paragraph()
        if line.take(_HEADER):
            self._header(line)
        elif line.take(_BULLET):
            self._exit("choice", line)
        elif line.symbol("@"):
            self._directive(line)
        elif text:
            self.scene.steps.append(parts.Jump(self.number, self._target(line)))
        if not line.finished:
            line.fail("the end of the line")

    def _end_paragraph(self) -> None:
        if text := " ".join(self._paragraph).strip():
            self.scene.steps.append(parts.Prose(self._paragraph_line, text))
        self._paragraph = []

    def _header(self, line: Scanner) -> None:
        # If the name is bad or taken, the lines below go to a scene that nothing leads to.
        self._scene, self._speaker = Scene(""), None
        scene = self.story.scenes[
            self.names.scene(line.name("the scene's name", SCENE), defines=True)
        ]
        if scene.line:
            message = f"a scene called {scene.name} already starts on line {scene.line}"
            self.findings.append(Finding(self.number, "duplicate-scene", message))
            scene.broken = True
        else:
            scene.line, self._scene = self.number, scene
        line.take(_HEADER)
        if not line.finished:
            raise LineError("a scene's name is one word. Join words with _ or -")

    def _directive(self, line: Scanner) -> None:
        name = (line.take(WORD) or "").casefold()
        if name not in self._directives:
            near = did_you_mean(f"@{name}", [f"@{known}" for known in self._directives], cutoff=0)
            raise LineError(f"there is no directive @{name[:40]}{near}")
        if name in _BEFORE_THE_SCENES and self._scene:
            raise LineError(f"@{name} is about the whole story. Put it before the first scene")
        if name in _STORY_WIDE or self.scene:
            self._directives[name](line)

    def _target(self, line: Scanner) -> int:
        return self.names.scene(line.target())

    def _condition(self, line: Scanner) -> Condition:
        return read_condition(line, self.names)

    def _exit(self, verb: str, line: Scanner) -> None:
        scene, label, target = self.scene, line.quoted("the label"), self._target(line)
        condition = self._condition(line) if line.keyword("if") else None
        spends = self.names.spot(scene) if verb == "examine" else 0
        scene.exits.append(parts.Exit(self.number, verb, label, target, condition, spends))

    def _at_title(self, line: Scanner) -> None:
        self.story.title = line.quoted("the title")

    def _at_blurb(self, line: Scanner) -> None:
        self.story.blurb = line.quoted("the blurb")

    def _at_roll(self, line: Scanner) -> None:
        value = self.names.value(self._ungiven(read_value_name(line, "a name")), defines=True)
        if value in self.story.rolled or len(self.story.rolled) == MOST_ROLLS:
            raise LineError(f"a story rolls at most {MOST_ROLLS} names, and each only once")
        self.story.rolled.append(value)

    def _ungiven(self, name: str) -> str:
        if any(fact.name == name for fact in self.story.given):
            raise LineError(f"{name} is given already")
        return name

    def _at_given(self, line: Scanner) -> None:
        name = self._ungiven(read_value_name(line, "a fact"))
        value = self.names.value(name, defines=True)
        if value in self.story.rolled or len(self.story.given) == MOST_GIVEN:
            raise LineError(f"a story is given at most {MOST_GIVEN} facts, and none that it rolls")
        self.story.given.append(parts.Asked(self.number, name))

    def _at_needs(self, line: Scanner) -> None:
        wanted = not line.keyword("not")
        self.story.needs.append(parts.Asked(self.number, line.name("a fact"), wanted))

    def _at_about(self, line: Scanner) -> None:
        self.story.about = self._source_of_subject(line.name("a role"))

    def _at_after(self, line: Scanner) -> None:
        self.story.after = self._source_of_subject(line.name("an event's name", SCENE))

    def _source_of_subject(self, name: str) -> parts.Asked:
        if self.story.about or self.story.after:
            raise LineError("a story has one @about or one @after, since each gives its subject")
        return parts.Asked(self.number, name)

    def _at_clue(self, line: Scanner) -> None:
        clue, title = line.id("the clue's id"), line.quoted("its title", limits.LONGEST_NAME)
        self.story.cards[clue] = parts.ClueCard(
            title, "" if line.finished else line.quoted("its note")
        )

    def _at_board_link(self, line: Scanner) -> None:
        first, second = line.id("a clue"), line.id("a second clue")
        if first == second:
            raise LineError("a link needs two different clues")
        if not line.symbol("="):
            line.fail("= and the version's id")
        version = self.names.version(line.id("the version's id"), defines=True)
        clues = self.names.clue(first) | self.names.clue(second)
        self.story.links.append(
            parts.BoardLink(self.number, clues, version, line.quoted("its text"))
        )

    def _at_if(self, line: Scanner) -> None:
        condition = self._condition(line)
        self.scene.steps.append(parts.Jump(self.number, self._target(line), condition))

    def _at_when(self, line: Scanner) -> None:
        condition = self._condition(line)
        if not line.symbol(":") or line.finished:
            line.fail("a colon and a paragraph")
        self.scene.steps.append(parts.Prose(self.number, line.rest(), condition))

    def _at_set(self, line: Scanner) -> None:
        if line.keyword("clues"):
            if not line.symbol("=") or line.number() != 0:
                raise LineError("clues can only be set to 0. Use @clue_add to add one")
            self.scene.steps.append(parts.DropClues(self.number))
            return
        value = self.names.value(read_value_name(line, "a name"), defines=True)
        if not line.symbol("="):
            line.fail("=")
        source, amount = None, line.number()
        if amount is None:
            source, amount = self.names.value(read_value_name(line, "a number or a name")), 0
            if sign := line.take(_SIGN):
                amount = self._number(line) * (1 if sign == "+" else -1)
        self.scene.steps.append(parts.Assign(self.number, value, source, amount))

    def _number(self, line: Scanner) -> int:
        number = line.number()
        return line.fail("a whole number") if number is None else number

    def _at_clue_add(self, line: Scanner) -> None:
        fact = self.names.clue(line.id("the clue's id"), defines=True)
        self.scene.steps.append(parts.AddClue(self.number, fact))

    def _at_examine(self, line: Scanner) -> None:
        self._exit("examine", line)

    def _at_map_move(self, line: Scanner) -> None:
        self._exit("map_move", line)

    def _at_accuse(self, line: Scanner) -> None:
        self._exit("accuse", line)

    def _at_interrogate(self, line: Scanner) -> None:
        self._speaker = ""  # so that a bad name here is not blamed on the lines below as well
        self._speaker = line.quoted("the speaker's name")

    def _statement(self, line: Scanner) -> parts.Statement:
        if self._speaker is None:
            raise LineError("nobody is speaking. Put @interrogate above this, in the same scene")
        return parts.Statement(self.number, self._speaker, line.quoted("the statement"))

    def _at_says(self, line: Scanner) -> None:
        self.scene.statements.append(self._statement(line))

    def _at_lie(self, line: Scanner) -> None:
        statement, clue = (
            self._statement(line),
            self.names.clue(line.id("the clue that refutes it")),
        )
        self.scene.statements.append(statement._replace(refuted_by=clue, target=self._target(line)))

    def _at_cipher(self, line: Scanner) -> None:
        prompt = line.quoted("the prompt")
        if not line.keyword("answer"):
            line.fail("the word answer")
        answer, target, has_bypass = (
            line.quoted("the answer"),
            self._target(line),
            line.keyword("bypass"),
        )
        self._locks += 1
        if len(answer) > LONGEST_ANSWER or self._locks > MOST_LOCKS:
            raise LineError(
                f"a story has at most {MOST_LOCKS} locks, of {LONGEST_ANSWER} characters each"
            )
        self.scene.ciphers.append(parts.Cipher(self.number, prompt, answer, target, has_bypass))
        if has_bypass:
            label = line.quoted("the label")
            self.scene.exits.append(parts.Exit(self.number, "bypass", label, self._target(line)))

    def _at_effect(self, line: Scanner) -> None:
        name = line.name("the effect's name")
        self.scene.steps.append(parts.Effect(self.number, name, self._number(line)))

    def _at_mark(self, line: Scanner) -> None:
        self.scene.steps.append(parts.Mark(self.number, read_value_name(line, "the mark's name")))

    def _at_end(self, line: Scanner) -> None:
        self.scene.steps.append(parts.End(self.number, line.quoted("the ending's title")))
