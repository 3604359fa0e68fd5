"""Between the names that a save holds and the numbers that the interpreter runs on."""

from minterm.rules.inquiry.interpreter import Position
from minterm.rules.inquiry.progress import Bookmark
from minterm.rules.inquiry.story import Story, names_of


def bookmark(story: Story, at: Position) -> Bookmark:
    scene, facts, values = at
    clues, versions, examined = (
        names_of(facts, table) for table in (story.clues, story.versions, story.spots)
    )
    set_values = {name: values[number] for name, number in story.values.items() if values[number]}
    return Bookmark(story.scenes[scene].name, clues, versions, examined, set_values)


def position(story: Story, mark: Bookmark) -> Position:
    scene = story.scene_named(mark.scene)
    assert scene is not None
    held = (mark.clues, story.clues), (mark.versions, story.versions), (mark.examined, story.spots)
    facts = sum({table[name] for names, table in held for name in names})
    return scene, facts, tuple(mark.values.get(name, 0) for name in story.values)
