"""A reader's moves through a story, with the lies that were told and what was left unexamined."""

from collections.abc import Iterator

from minterm.gameplay.document import Paragraph, Step
from minterm.gameplay.words import Words
from minterm.rules.inquiry.progress import Moved
from minterm.rules.inquiry.reading import Reading
from minterm.rules.inquiry.story import Scene, Story, names_of


def story_steps(reading: Reading, words: Words) -> tuple[Step, ...]:
    story, steps = reading.story, []
    seen: set[str] = set()
    for move in (event for event in reading.events if isinstance(event, Moved)):
        title = _title(story, move, words)
        names = dict.fromkeys([move.scene, *(id.rpartition(":")[0] for id in move.passages)])
        here = [scene for scene in story.scenes if scene.name in names]
        fresh = [scene for scene in here if scene.name not in seen]
        seen.update(names)
        truth = [line for scene in fresh for line in _hidden(reading, scene, words)]
        if fresh:  # coming back to a room decides nothing
            known = tuple(map(Paragraph, reading.read_at(move)))
            truth = truth or [Paragraph(words("replay.nothing_hidden"))]
            steps.append(Step(title, known, tuple(truth), is_grave=move.verb == "accuse"))
    return tuple(steps)


def _title(story: Story, move: Moved, words: Words) -> str:
    """An edit to the story may have shifted its exits, so the one found has to lead there too."""
    led_to = move.verb, story.scene_named(move.scene)
    for scene in story.scenes:
        for nth, exit in enumerate(scene.exits, 1):
            if move.way == f"{scene.name}:{nth}" and (exit.verb, exit.target) == led_to:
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
