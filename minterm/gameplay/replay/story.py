"""A reader's moves through a story, with the lies that were told and what was left unexamined."""

from collections.abc import Iterator

from minterm.gameplay.document import Paragraph, Step
from minterm.gameplay.inquiry.paragraphs import as_paragraphs
from minterm.gameplay.words import Words
from minterm.rules.inquiry.markup import Printed
from minterm.rules.inquiry.progress import Moved
from minterm.rules.inquiry.reading import Reading
from minterm.rules.inquiry.shown import scene_of
from minterm.rules.inquiry.story import Scene, Story, names_of

# A long passage may be on every page. Past this many characters, none is given twice.
MOST_REPEATED = 1_000_000


def story_steps(reading: Reading, words: Words) -> tuple[Step, ...]:
    story, steps = reading.story, []
    seen: set[str] = set()
    told: set[Printed] = set()
    length = 0
    for move in (event for event in reading.events if isinstance(event, Moved)):
        names = {move.scene, *map(scene_of, move.passages)} - seen
        seen |= names
        fresh = sorted(n for n in map(story.scene_named, names) if n is not None)
        if not fresh:  # coming back to a room decides nothing
            continue
        read = [t for t in reading.read_at(move) if length < MOST_REPEATED or t not in told]
        told.update(read)
        length += sum(len(paragraph.text) for paragraph in read)
        truth = [line for n in fresh for line in _hidden(reading, story.scenes[n], words)]
        truth = truth or [Paragraph(words("replay.nothing_hidden"))]
        title, known = _title(story, move, words), as_paragraphs(read)
        steps.append(Step(title, known, tuple(truth), is_grave=move.verb == "accuse"))
    return tuple(steps)


def _title(story: Story, move: Moved, words: Words) -> str:
    """An edit to the story may have shifted its exits, so the one found has to lead there too."""
    led_to = move.verb, story.scene_named(move.scene)
    name, _, place = (move.way or "").rpartition(":")
    left = story.scene_named(name)
    for nth, exit in enumerate(() if left is None else story.scenes[left].exits, 1):
        if place == str(nth) and (exit.verb, exit.target) == led_to:
            return words(f"offers.{move.verb}", label=exit.label)
    is_feat = move.verb in ("challenge", "answer")
    return words(f"replay.step.{move.verb}") if is_feat else story.title


def _hidden(reading: Reading, scene: Scene, words: Words) -> Iterator[Paragraph]:
    story = reading.story
    for statement in scene.statements:
        clues = [story.card(clue).title for clue in names_of(statement.refuted_by, story.clues)]
        lead = words(f"replay.lead.{'lie' if clues else 'no_lie'}", speaker=statement.speaker)
        text = words(
            "replay.lie" if clues else "terms.quoted", text=statement.text, clue=words.series(clues)
        )
        yield Paragraph(text, lead)
    passed_by = [exit.label for exit in scene.exits if exit.spends & ~reading.at[1]]
    if passed_by:
        yield Paragraph(words.series(passed_by), words("replay.lead.passed_by"))
