"""Says what made a story too large to prove."""

from minterm.rules.inquiry.findings import Finding
from minterm.rules.inquiry.story import Story
from minterm.rules.inquiry.walk import MAX_STATES, Walk

# With more scenes than this in the average move, the time went on jumps.
MANY_SCENES_A_MOVE = 10
MANY_STEPS_A_MOVE = 200
STATES_SAMPLED = 200
# Twenty flags make a million states, so this is enough to show all that a writer must look at.
NAMES_LISTED = 20


def too_many_locks(story: Story) -> Finding:
    lines = [cipher.line for scene in story.scenes for cipher in scene.ciphers]
    cause = f"looking for the answers to its {len(lines)} locks takes too long"
    return Finding(min(lines), "too-large", f"{cause}, so the story is not proved")


def walk_too_long(story: Story, walk: Walk, max_states: int) -> Finding:
    line, cause = _long_moves(story, walk) or (1, _many_states(story, walk))
    stopped = f"stopped at {len(walk.positions)} states, so the story is not proved"
    # Only a figure above the usual one brings more work with it.
    more = 2 * (max_states if len(walk.positions) == max_states else max(max_states, MAX_STATES))
    return Finding(line, "too-large", f"{stopped}. {cause}. --max-states {more} goes further")


def _long_moves(story: Story, walk: Walk) -> tuple[int, str] | None:
    scene, work = max(zip(story.scenes, walk.work_in, strict=True), key=lambda pair: pair[1])
    if (passed := sum(walk.visits) // max(1, walk.moves_made)) > MANY_SCENES_A_MOVE:
        return scene.line, f"A move makes {passed} jumps on average, above all through {scene.name}"
    if work > MANY_STEPS_A_MOVE * max(walk.moves_made, len(walk.positions)):
        return scene.line, f"The lines, conditions and links in {scene.name} take long to run"
    return None


def _many_states(story: Story, walk: Walk) -> str:
    """Names whatever differs most between the states."""
    sample = walk.positions[:: 1 + len(walk.positions) // STATES_SAMPLED]
    spots = sum(story.spots.values())
    variety = {
        "Each @examine can double them": len({at[1] & spots for at in sample}),
        "Each clue and version can double them": len({at[1] & ~spots for at in sample}),
        "There are many scenes to be in": len({at[0] for at in sample}),
    }
    spread = {name: len({at[2][number] for at in sample}) for name, number in story.values.items()}
    names = [name for name in sorted(spread, key=lambda name: -spread[name]) if spread[name] > 1]
    unlisted = len(names) - NAMES_LISTED
    listed = ", ".join(names[:NAMES_LISTED]) + (f" and {unlisted} more" if unlisted > 0 else "")
    variety[f"The values of {listed} multiply them"] = len({at[2] for at in sample})
    return max(variety, key=variety.__getitem__)
