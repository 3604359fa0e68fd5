"""What must hold at every step of any inquiry, and what the game's own stories must have."""

import re
import shutil
from random import Random

import pytest

from minterm.gameplay.modes import new_state, open_game
from minterm.rules.inquiry.checker import check_story
from minterm.rules.inquiry.parser import tidy_lines
from minterm.rules.inquiry.reading import places_of
from minterm.rules.inquiry.story import Prose
from minterm.storage.content import load_edition, shipped_edition, shipped_folder
from minterm.storage.faults import FileError
from minterm.storage.overlay import Overlay
from minterm.storage.saves.snapshot import Snapshots, load_state, to_toml
from minterm.storage.stories import read_story_lines
from tests.copies import copy_of
from tests.stories import SHED, labels, pick, start

SHIPPED = list(shipped_edition().scenario.stories)
AWKWARD = SHED.replace('"mud"', '"red mud, 5% = \\"глина\\""').replace("Rain.", "Rain\x1b [/]")
stories = pytest.mark.parametrize("story", [*SHIPPED, "outside"])


def wander(edition, story, seed, steps=150):
    """Yields the game and its state before each move. It puts off anything that ends the story."""
    state = new_state(edition, seed, (story, tidy_lines(AWKWARD) if story == "outside" else None))
    game, random = open_game(edition, state), Random(seed)
    for step in range(steps):
        yield game, state
        for offer in random.sample(game.offers, len(game.offers)):
            trial = open_game(edition, copy_of(state))
            missed = trial.choose(offer.id, "77").events[0].type == "missed"
            if (not trial.over or step > steps - 30) and (not missed or step % 9 == 0):
                game.choose(offer.id, "77")
                break


@stories
def test_offers_succeed_refusals_change_nothing_and_there_is_a_move_or_an_ending(edition, story):
    wrong = [("choice", {"index": 99}), ("accuse", {"index": -1}), ("answer", {"lock": 5})]
    wrong += [
        ("challenge", {"statement": 0, "clue": "none"}),
        ("board_link", {"first": "a", "second": "a"}),
    ]
    for game, state in wander(edition, story, 1, steps=80):
        assert bool(game.offers) != game.view.over == (game.audit() is not None)
        assert game.view.fault is None
        before = copy_of(state)
        assert all(game.do(verb, **args).refusal for verb, args in wrong)
        assert state == before
        for offer in game.offers:
            assert game.label(offer)
            assert game.why_not(offer.verb, **offer.args) is None


@stories
def test_a_save_at_any_choice_gives_the_same_page_and_the_same_future(edition, story, tmp_path):
    file = tmp_path / "game.toml"
    for game, state in wander(edition, story, 2, steps=80):
        file.write_text(to_toml(Snapshots().take(state)), encoding="utf-8")
        loaded = load_state(file, edition.scenario)
        assert loaded == state
        resumed, twin = open_game(edition, loaded), open_game(edition, copy_of(state))
        assert (resumed.view, resumed.offers) == (game.view, game.offers)
        for offer in game.offers[:1]:
            assert (resumed.choose(offer.id, ""), resumed.view) == (
                twin.choose(offer.id, ""),
                twin.view,
            )


def test_the_offers_do_not_show_which_statement_link_or_answer_is_right():
    redrawn = SHED.replace('@says "It is wet."', '@lie "It is wet." "mud" -> door')
    redrawn = redrawn.replace('@lie "I have no key." "key" -> door', '@says "I have no key."')
    redrawn = redrawn.replace('"key" "mud" =', '"key" "far" =').replace('answer "77"', 'answer "5"')
    games = start(SHED), start(redrawn + '== x\n@clue_add "far"')
    for choice in ("The ditch", "The shed"):
        assert pick(games[0], choice) == pick(games[1], choice)
        assert len({(game.view, tuple(labels(game))) for game in games}) == 1


def saved_half_way(edition, file):
    state = next(s for n, (_, s) in enumerate(wander(edition, SHIPPED[0], 3)) if n == 25)
    file.write_text(to_toml(Snapshots().take(state)), encoding="utf-8")
    return open_game(edition, state)


def test_a_save_survives_edits_to_a_shipped_story(edition, tmp_path):
    game = saved_half_way(edition, tmp_path / "game.toml")
    folder = shutil.copytree(shipped_folder(), tmp_path / "content")
    story = folder / "stories" / f"{SHIPPED[0]}.story"
    text = re.sub(r"(?m)^(== .*)$", r"\1\nA new paragraph.\n", story.read_text())
    story.write_text(text.replace('@examine "', '@examine "Look at '))
    edited = load_edition(Overlay(folder))
    resumed = open_game(edited, load_state(tmp_path / "game.toml", edited.scenario))
    assert resumed.view.text.startswith("A new paragraph.")
    assert (resumed.view._replace(text="", paragraphs=()), resumed.offers) == (
        game.view._replace(text="", paragraphs=()),
        game.offers,
    )
    assert game.view.clues


@pytest.mark.parametrize(
    ("before", "after", "message"),
    [
        ('story = "', 'story = "lost-', "activity.story: names an unknown id"),
        ('scene = "', 'scene = "lost-', "activity.entered.scene: names an unknown id"),
        ("over = false", "over = true", "over: disagrees"),
        ('mode = "inquiry"', 'mode = "desk"', "activity.kind: should be desk"),
        ('kind = "inquiry"', 'kind = "poem"', "activity: should have a kind"),
    ],
)
def test_a_damaged_inquiry_names_its_field(edition, tmp_path, before, after, message):
    file = tmp_path / "game.toml"
    saved_half_way(edition, file)
    file.write_text(file.read_text().replace(before, after, 1))
    with pytest.raises(FileError, match=message):
        load_state(file, edition.scenario)


@pytest.mark.parametrize("file", sorted(shipped_folder().rglob("*.story")), ids=lambda f: f.stem)
def test_each_shipped_story_and_event_is_proved(file):
    assert check_story(read_story_lines(file)).findings == []


@pytest.mark.parametrize("name", SHIPPED)
def test_each_shipped_story_has_all_its_parts(edition, name):
    lines = read_story_lines(shipped_folder() / "stories" / f"{name}.story")
    story = edition.scenario.stories[name]
    prose = [step.text for scene in story.scenes for step in scene.steps if isinstance(step, Prose)]
    accused = {e.target for scene in story.scenes for e in scene.exits if e.verb == "accuse"}
    assert len(" ".join(prose).split()) >= 2500
    assert len(story.endings) > len(accused) >= 3
    assert set(story.cards) == set(story.clues)
    assert min(len(story.versions), len(places_of(story))) >= 4
    assert any(scene.ciphers for scene in story.scenes)
    assert not [c.name for c in edition.scenario.cast.values() if c.name in " ".join(lines)]
