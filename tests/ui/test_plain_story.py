"""A story in plain play: everyday words, its lock, and how little is said twice."""

import pytest

from minterm.gameplay.modes import new_state, open_game
from tests.stories import pick
from tests.ui.test_plain_words import say_to

__all__ = ["say_to"]


@pytest.fixture
def queue(edition):
    game = open_game(edition, new_state(edition, 0, ("the-night-list", None)))
    pick(game, "Ask why", "Drive", "Take your place")
    return game


@pytest.mark.parametrize(
    ("lines", "scene"),
    [
        (["read the notice"], "rules"),
        (["read the notice", "go on"], "queue"),
        (["go to the front", "ask widow"], "widow"),
        (["front", "talk to chepurin"], "chepurin"),
        (["visit boom bank", "look at the foot of the steps"], "seat"),
        (["front", "chepurin", "see the roll", "18"], "roll"),
        (["front", "chepurin", "roll", "81", "answer eighteen"], "roll"),
        (["front", "chepurin", "roll", "come back"], "front"),
        (
            [
                "notice",
                "continue",
                "bank",
                "foot",
                "climb",
                "queue",
                "go on",
                "see about",
                "look at carter",
            ],
            "bargain",
        ),
    ],
)
def test_everyday_words_take_the_choice_that_they_mean(queue, say_to, lines, scene):
    say_to(queue, *lines)
    assert queue.scene_id == scene


def test_a_scene_is_listed_once_and_so_is_the_board(queue, say_to):
    front, back, whole = say_to(queue, "front", "go back", "")
    assert "Link two" not in front + back
    assert "Walk up" not in back
    assert "Walk up" in whole
    assert "20. Link two" in whole


def test_the_ways_on_are_told_and_are_no_list_to_come_back_to(queue, say_to):
    _, ways, _, closed = say_to(queue, "front", "go to moscow", "n", "go back")
    assert "Question the widow" in ways
    assert "Back" not in ways
    assert closed == "What now?"


def test_a_suggestion_may_be_declined(queue, say_to):
    asked, declined = say_to(queue, "notise", "no")
    assert "Did you mean notice?" in asked
    assert declined.startswith("Then nothing is done.")
