"""A save needs a pack that changes how a game goes, and no pack that only rewords it."""

import pytest

from minterm.storage.content import shipped_folder
from minterm.storage.overlay import Overlay
from minterm.storage.packs.needs import may_be_needed
from minterm.storage.packs.pack import open_pack
from tests.packs import write_pack

STORY = """@needs rich
== gate
Snow falls.
@clue_add "key"
@set fear = 1
@effect reputation +1
@if fear > 2 -> home
@interrogate "Sentry"
@lie "I slept." "key" -> home
* "Knock" -> home if fear < 3
== home
@end "Home"
"""
EDITS = {
    ("Snow falls.", "Sleet\nfalls."): False,
    ("I slept.", "I dozed."): False,
    ('"Knock" -> home', '"Rap at the door" -> home'): False,
    ('"Home"', '"At Home"'): False,
    ("@needs rich", "@needs not rich"): True,
    ("fear = 1", "fear = 5"): True,
    ("reputation +1", "reputation +9"): True,
    ("fear > 2", "fear > 0"): True,
    ("fear < 3", "fear < 1"): True,
    ('"key" -> home', '"key" -> gate'): True,
}


def is_needed(tmp_path, *packs):
    opened = (open_pack(write_pack(tmp_path / str(n), files)) for n, files in enumerate(packs))
    return may_be_needed(Overlay(shipped_folder(), [*opened]))


@pytest.mark.parametrize(("edit", "needed"), EDITS.items())
def test_a_story_is_needed_if_more_than_its_text_has_changed(tmp_path, edit, needed):
    name = "quarter/events/gate.story"
    assert edit[0] in STORY
    assert is_needed(tmp_path, {name: STORY}, {name: STORY.replace(*edit)}) == needed


@pytest.mark.parametrize(
    ("name", "text", "needed"),
    [
        ("citizens/utkin-fedot.toml", 'job = "glazier"', False),
        ("mincity/people/sima.toml", 'lines.hunch = ["{name}!"]', False),
        ("mincity/people/sima.toml", 'feud = "borya"', True),
    ],
)
def test_a_person_is_needed_if_more_than_their_text_has_changed(tmp_path, name, text, needed):
    assert is_needed(tmp_path, {name: text}) == needed
