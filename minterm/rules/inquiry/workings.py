"""All of a story but its text, which is the same for two that differ only in their wording."""

from minterm.rules.inquiry.story import Condition, End, Jump, Prose, Scene, Step, Story


def workings(story: Story) -> object:
    asked = (story.about, story.after, *story.needs, *story.given)
    return (
        [*map(_of_scene, story.scenes)],
        (story.clues, story.versions, story.values, story.rolled, len(story.spots)),
        [(link.clues, link.version) for link in story.links],
        [each and (each.name, each.wanted) for each in asked],
    )


def _of_scene(scene: Scene) -> object:
    return (
        scene.name,
        [(type(step), _of_step(step)) for step in scene.steps],
        [(way.verb, way.target, _of_condition(way.condition)) for way in scene.exits],
        [(said.refuted_by, said.target) for said in scene.statements],
        [lock.target for lock in scene.ciphers],
    )


def _of_step(step: Step) -> object:
    """A paragraph keeps its place, since the history finds it by counting."""
    if isinstance(step, Jump):
        return step.target, _of_condition(step.condition)
    return None if isinstance(step, Prose | End) else step._replace(line=0)


def _of_condition(condition: Condition | None) -> str | None:
    return condition.written if condition else None
