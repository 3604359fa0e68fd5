"""Work, counted in steps so that every machine gives the same answer. A step is a short line."""

from dataclasses import dataclass

from minterm.rules.inquiry.story import Assign, Condition, Jump, Prose, Scene, Step, Story

MOST_IN_A_MOVE = 1_000_000

_ENTERING = 4
# Prose is dear because it has to be set on the screen.
_PARAGRAPH, _CHARACTER = 200, 5
# Copying or comparing this many names takes about a step.
_NAMES_A_STEP = 16
# Around the move itself: a turn, each thing that is listed for the reader, and opening a line.
_A_TURN, _A_LISTING, _OPENING_A_LINE = 500, 20, 50
_PARSING_A_LINE, _PARSING_A_CHARACTER = 100, 8


@dataclass
class Budget:
    left: int

    def spend(self, steps: int) -> bool:
        """Whether there was that much."""
        self.left -= steps
        return self.left >= 0


def weigh(story: Story) -> None:
    """Note what a move has spent in a scene by each jump, and by its ending or its last line.

    A @when is paid for even if it is false. The sums then stay true of the story's skeleton,
    which has no prose, so the checker and play give up on the same moves.
    """
    for scene in story.scenes:
        spent = entering(story)
        for place, step in enumerate(scene.steps):
            spent += _running(step)
            if isinstance(step, Prose):
                spent += _PARAGRAPH + _CHARACTER * len(step.text)
            elif isinstance(step, Jump):
                scene.steps[place] = step._replace(work=spent)
        scene.work, scene.running = spent, running(story, scene)


def entering(story: Story) -> int:
    return _ENTERING + len(story.values) // _NAMES_A_STEP


def running(story: Story, scene: Scene) -> int:
    return entering(story) + sum(map(_running, scene.steps))


def offering(story: Story, scene: Scene) -> int:
    """What it takes to list the moves that are open in a scene."""
    ways = sum(1 + _testing(exit.condition) for exit in scene.exits)
    return ways + len(scene.statements) + len(scene.ciphers) + len(story.links)


def parsing(lines: list[str]) -> int:
    return _PARSING_A_LINE * len(lines) + _PARSING_A_CHARACTER * sum(map(len, lines))


def opening(story: Story) -> int:
    """What it takes to make a story ready for play."""
    lines = sum(1 + len(scene.steps) + len(scene.exits) for scene in story.scenes)
    return _OPENING_A_LINE * (lines + len(story.links))


def a_turn(story: Story, scene: Scene, listed: int) -> int:
    """What it takes to note where the reader is, and list so many offers, places and the like."""
    names = len(story.fact_names) + len(story.spots) + len(story.values)
    return _A_TURN + 3 * (names + offering(story, scene)) + _A_LISTING * listed


def _running(step: Step) -> int:
    if isinstance(step, Prose):
        return 1 + _testing(step.condition) + len(step.shows)
    if isinstance(step, Jump):
        return 1 + _testing(step.condition)
    return 2 if isinstance(step, Assign) else 1


def _testing(condition: Condition | None) -> int:
    return condition.terms if condition else 0
