"""What the Quarter's events and passages ask of a campaign: roles, facts, sequels and names."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from minterm.gameplay.quarter.plot import OF_THE_PATRON, OF_THE_SUBJECT
from minterm.rules.inquiry.guarded import guarded_lines
from minterm.rules.inquiry.markup import pieces_of
from minterm.rules.inquiry.names import did_you_mean
from minterm.rules.inquiry.paragraphs import is_prose
from minterm.rules.inquiry.parser import parse, tidy_lines
from minterm.rules.inquiry.placeholders import placeholders_in
from minterm.rules.inquiry.scanner import folded
from minterm.rules.inquiry.story import Effect, Mark, Story
from minterm.rules.quarter.facts import ROLES, built_in_facts, patron_fact
from minterm.rules.quarter.passages import Acts, Part, Passage
from minterm.rules.quarter.stories import EFFECTS
from minterm.storage import stories
from minterm.storage.checks.folder import Folder
from minterm.storage.content_files import MAX_MEGABYTES
from minterm.storage.documents import read_text
from minterm.storage.faults import Advice, Fault, Finding

# What the smallest screen has room for at a halt.
LONGEST_PASSAGE = 520

_CONDITIONAL = re.compile(r"@ ?(?:when|else)\b", re.IGNORECASE)
_KEY = re.compile(r"\s*(?:\[\[\s*acts(?:\.(?P<part>\w+))?\s*\]\]|(?P<field>\w+)\s*=)")


class _Vocabulary:
    """The names that may be used. Each method yields what is wrong with one use."""

    def __init__(self, patrons: Collection[str], events: Iterable[Story]) -> None:
        self.built_in = built_in_facts(patrons)
        self.with_a_patron = {"has_patron", *map(patron_fact, patrons)}
        steps = (step for story in events for scene in story.scenes for step in scene.steps)
        self._facts = [*self.built_in, *sorted({s.name for s in steps if isinstance(s, Mark)})]

    def role(self, role: str) -> Iterator[str]:
        if role not in ROLES:
            yield f"the role should be one of {', '.join(ROLES)}, but is {role}"

    def fact(self, fact: str) -> Iterator[str]:
        if fact not in self._facts:
            near = did_you_mean(fact, self._facts)
            yield f"there is no fact called {fact}, and no event sets such a mark{near}"

    def text(self, text: str, has_subject: bool, has_patron: bool) -> Iterator[str]:
        known = [*OF_THE_SUBJECT, OF_THE_PATRON]
        for name in dict.fromkeys(placeholders_in(text)):
            if name not in known:
                yield f"there is no placeholder {{{name}}}{did_you_mean(name, known)}"
            elif name != OF_THE_PATRON and not has_subject:
                yield f"{{{name}}} has no subject, since this is about nobody"
            elif name == OF_THE_PATRON and not has_patron:
                yield f"{{{name}}} may be shown with no patron. Make it depend on has_patron"


def check_plot(folder: Folder, patrons: Collection[str], act_count: int) -> Iterator[Fault]:
    home = folder.path / "quarter"
    texts = folder.read_all(
        "quarter/events", lambda name: tidy_lines(folder.content.text(name)), stories.SUFFIX
    )
    events = {id: parse(lines)[0] for id, lines in texts.items()}
    known = _Vocabulary(patrons, events.values())
    for id, text in texts.items():
        file, found = home / "events" / f"{id}{stories.SUFFIX}", _event(id, events, text, known)
        yield from (Fault(file, f"line {line}", cause) for line, cause in found)
    if written := folder.read("quarter/acts.toml", Acts):
        # A pack may hold only some of the passages, so its lines cannot be found by counting.
        file, is_merged = home / "acts.toml", folder.content.layers("quarter/acts.toml")
        lines = {} if is_merged else _lines_of(file)
        for place, cause in _acts(folder, written, known, act_count):
            yield Fault(file, f"line {lines[place]}" if place in lines else place, cause)


def _event(
    id: str, events: dict[str, Story], lines: list[str], known: _Vocabulary
) -> Iterator[tuple[int, str]]:
    story = events[id]
    if story.about:
        yield from ((story.about.line, cause) for cause in known.role(story.about.name))
    for asked in (*story.needs, *story.given):
        yield from ((asked.line, cause) for cause in known.fact(asked.name))
    for step in (step for scene in story.scenes for step in scene.steps):
        if isinstance(step, Effect) and step.name not in EFFECTS:
            yield step.line, f"the effect should be one of {', '.join(EFFECTS)}, but is {step.name}"
        elif isinstance(step, Mark) and step.name in known.built_in:
            yield step.line, f"{step.name} is a fact of the game's own, so it cannot be a mark"
    chain = _chain(id, events)
    if story.after and (before := story.after.name) not in events:
        yield story.after.line, f"there is no event {before}{did_you_mean(before, list(events))}"
    elif story.after and chain[-1] == id:
        yield story.after.line, f"these events follow each other in a circle: {', '.join(chain)}"
    # A broken chain has been named already, and may have been meant to bring a subject.
    first = events.get(chain[-1])
    has_subject = first is None or bool(first.about or first.after)
    has_patron = any(need.wanted and need.name in known.with_a_patron for need in story.needs)
    guarded = guarded_lines(story, len(lines), known.with_a_patron)
    for number, line in enumerate(lines, 1):
        if not line.startswith("#"):
            text = _left_to_fill(line, story)
            causes = known.text(text, has_subject, has_patron or number in guarded)
            yield from ((number, cause) for cause in causes)


def _left_to_fill(line: str, story: Story) -> str:
    """A line without the story's own numbers, or the braces that a backslash keeps as text."""
    if not (is_prose(line) or _CONDITIONAL.match(line)):
        return line
    numbers = story.values.keys() - {*OF_THE_SUBJECT, OF_THE_PATRON}
    return " ".join(p.text for p in pieces_of(line) if p.name and folded(p.name) not in numbers)


def _chain(id: str, events: dict[str, Story]) -> list[str]:
    """An event and those that it follows, back to the first, an unknown one or a repeat."""
    chain = [id]
    while chain.count(id) == 1 and id in events and (after := events[id].after):
        chain.append(id := after.name)
    return chain


def _acts(folder: Folder, written: Acts, known: _Vocabulary, count: int) -> Iterator[Finding]:
    if len(written.acts) != count:
        yield "acts", f"should be {count}"
    ids: set[str] = set()
    for number, act in enumerate(written.acts):
        for part in Part:
            passages, stem = act.passages(part), f"acts[{number}].{part}"
            if not passages or passages[-1].about or passages[-1].needs:
                place = f"{stem}[{len(passages) - 1}]" if passages else stem
                yield place, f"the {part} has no fallback: a last passage with no about or needs"
            for index, passage in enumerate(passages):
                if passage.id in ids:
                    yield f"{stem}[{index}].id", f"another passage is called {passage.id}"
                ids.add(passage.id)
                found = _passage(folder, passage, known)
                yield from ((f"{stem}[{index}].{field}", cause) for field, cause in found)


def _passage(folder: Folder, passage: Passage, known: _Vocabulary) -> Iterator[Finding]:
    text = passage.text
    has_patron = any(wanted and fact in known.with_a_patron for fact, wanted in passage.wanted)
    if passage.about is not None:
        yield from (("about", cause) for cause in known.role(passage.about))
    yield from (("needs", cause) for fact, _ in passage.wanted for cause in known.fact(fact))
    yield from (("text", cause) for cause in known.text(text, bool(passage.about), has_patron))
    if not 0 < len(text) <= (most := int(LONGEST_PASSAGE * folder.growth)):
        cause = f"the passage has {len(text)} characters, and should have 1 to {most}"
        yield "text", Advice(cause) if 0 < len(text) <= 2 * most else cause


def _lines_of(file: Path) -> dict[str, int]:
    """The line of each passage and of its fields, by place. TOML's reader keeps none."""
    lines: dict[str, int] = {}
    act, place, counts = -1, "", dict[str, int]()
    for number, line in enumerate(read_text(file, MAX_MEGABYTES).split("\n"), 1):
        if not (key := _KEY.match(line)):
            continue
        if key["field"]:
            lines.setdefault(f"{place}.{key['field']}", number)
        elif part := key["part"]:
            counts[part] = counts.get(part, -1) + 1
            lines[place := f"acts[{act}].{part}[{counts[part]}]"] = number
        else:
            act, place, counts = act + 1, "", {}
    return lines
