"""A story as it might be without a forgotten @clue_add, to tell which faults follow from that."""

from dataclasses import replace

from minterm.rules.inquiry.story import AddClue, Story


def with_forgotten_clues(story: Story) -> Story | None:
    """The reader holds from the first each clue that nothing gives. None if there is none."""
    steps = (step for scene in story.scenes for step in scene.steps)
    given = {step.fact for step in steps if isinstance(step, AddClue)}
    first, *rest = story.scenes
    added = [AddClue(first.line, fact) for fact in story.clues.values() if fact not in given]
    if not added:
        return None
    return replace(story, scenes=[replace(first, steps=[*added, *first.steps]), *rest])
