"""The Night List, played to its true ending, which depends on the reader's place in the queue."""

from minterm.gameplay.modes import new_state, open_game
from tests.stories import labels, pick


def test_the_true_ending_takes_the_right_number_and_a_place_in_the_first_forty(edition):
    game = open_game(edition, new_state(edition, 0, ("the-night-list", None)))
    pick(game, "Ask why", "Drive", "Take your place", "notice", "Step back")
    pick(game, "Boom Bank", "foot of the steps", "Climb", "Go to: The queue", "Put your hand")
    pick(game, "Pulp Lane", "Read the card", "Go to: The queue", "Take a step")
    pick(game, "hospital", "Read the note", "Go to: The queue", "Take a step")
    pick(game, "Walk up", "Question Chepurin", "Ask to see")
    assert pick(game, "Type the answer", text="81") == ["missed"]
    pick(game, "Type the answer", text="Eighteen")
    pick(game, "Link The bare patch and Thursday's roll", "Go back", "the car", "Avgusta")
    assert "You are number 43." in game.view.text
    assert "Wait for eight, and go in with the forty" not in labels(game)

    pick(game, "Go back", "See about", "your gloves", "Put your hands", "the car", "Avgusta")
    pick(game, "go in with the forty", "wanted the hand for", "bring the boots")
    assert game.view.ending == "The Right Hand"
    assert "as number 38" in game.view.text
