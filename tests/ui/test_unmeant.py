"""No move that cannot be undone is made by a slip of the hand.

Each test starts from a save, sends bytes to a real terminal and reads the save again. None knows
how the screen is built.
"""

import subprocess
import sys
from collections.abc import Callable
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import pytest

from minterm.bots.play import bot_for
from minterm.gameplay.modes import Deal, Posting, new_state, open_game
from minterm.rules.chance import Chance
from minterm.rules.inquiry.parser import tidy_lines
from minterm.rules.mincity.roles import Role
from minterm.rules.officer_and_city import HeldBoost
from minterm.rules.quarter.duty import draw_up
from minterm.storage.content import shipped_edition
from minterm.storage.home import home_folder
from minterm.storage.saves.folder import SaveFolder, read_game
from minterm.storage.saves.snapshot import Snapshots, to_toml
from minterm.ui.shared.lessons import EVERY_LESSON
from tests.altered import minterm_after
from tests.copies import copy_of
from tests.pseudo_terminal import PseudoTerminal
from tests.warm_start import WarmTerminal

MINTERM = [sys.executable, "-m", "minterm"]
ENTER, DOWN, CTRL_C = "\r", "\x1b[B", "\x03"
LEFT_BUTTON, RIGHT_BUTTON = 0, 2
SLOW_TO_ASK = """
import time
from minterm.ui.tui.base_app import DOUBLE_CLICK_SECONDS
from minterm.ui.tui.modals.confirm import Confirm
Confirm.on_mount = lambda self: time.sleep(DOUBLE_CLICK_SECONDS)
"""
ENDINGS = '\n== taken\n@end "Taken"\n== home\n@end "Home"'


def played(edition, opening, until):
    state = new_state(edition, 21, opening)
    game = open_game(edition, state)
    bot = bot_for(game, "careerist")
    while not until(game):
        game.choose(bot.choose(game.view, game.offers).id)
    return state


def offers(verb, **args):
    return lambda game: any(o.verb == verb and args.items() <= o.args.items() for o in game.offers)


def once(prepare):
    """The bot plays up to it once, and each test has a copy."""
    prepared = cache(lambda: prepare(shipped_edition()))
    return lambda edition: copy_of(prepared())


@once
def desk(edition):
    """The file of the citizen in the first slot is enough."""
    return played(edition, None, offers("hand_over", slot=0))


def story(text):
    return lambda edition: new_state(edition, 0, ("test", tidy_lines(f"== a\n{text}{ENDINGS}")))


def night(edition):
    return new_state(edition, 2, Deal("pay-day", role=Role.THUG))


@once
def camp(edition):
    """With no passage to read before its choices."""
    state = played(edition, Posting(), lambda game: game.view.scene == "camp")
    state.activity.passage = None
    return state


def dinner_near_its_end(edition):
    state = camp(edition)
    open_game(edition, state).do("take_patron", index=0)
    state.activity.glasses = 12
    return state


def camp_with_a_full_hand(edition):
    state = camp(edition)
    state.activity.actions = 0
    state.officer.boosts = [HeldBoost(card) for card in list(edition.scenario.boosts)[:6]]
    return state


def roster(edition):
    state = played(edition, Posting(), lambda game: game.view.scene == "map")
    state.activity = draw_up(Chance(0, {}), 1, edition.scenario.quarter().roster)
    return state


accusing = story('Rain.\n@accuse "The lodger" -> taken\n* "Go home" -> home')


def lock(answer):
    return story(
        f'@clue_add "key"\n@clue_add "mud"\n@cipher "Which?" answer "{answer}" -> taken'
        ' bypass "Kick it" -> home\n* "Wait" -> b\n== b\n* "Out" -> home'
    )


def profile(edition):
    return SaveFolder(edition, home_folder(), background=False).profile


@pytest.fixture
def save(tmp_path, edition):
    profile(edition).remember("lessons", EVERY_LESSON)
    return tmp_path / "game.toml"


def write(save: Path, state: Any) -> None:
    save.write_text(to_toml(Snapshots().take(state)), encoding="utf-8")


@contextmanager
def playing(save, *command, minterm=None):
    """Leaves by Ctrl+C, which comes after all else that was sent, and saves."""
    command = command or ("resume", str(save))
    with PseudoTerminal([*minterm, *command]) if minterm else WarmTerminal(command) as terminal:
        terminal.wait_for("leave")
        yield terminal
        terminal.send(CTRL_C.encode())
        assert terminal.wait_for_exit() == 0


def after(keys, save, edition):
    with playing(save) as terminal:
        terminal.send(keys.encode())
    return read_game(save, edition)


def place_of(words, terminal):
    """The last place where they stand, as the mouse counts."""
    terminal.wait_for(words)
    rows = list(enumerate(terminal.screen.display, 1))
    return next((text.index(words) + 1, y) for y, text in reversed(rows) if words in text)


def click(place, button=LEFT_BUTTON):
    return "\x1b[<{0};{1};{2}M\x1b[<{0};{1};{2}m".format(button, *place).encode()


class Grave(NamedTuple):
    """`keys` raise the question."""

    prepare: Callable[[Any], Any]
    keys: str
    was_done: Callable[[Any], object]
    yes: str = "y"


def is_gone(game):
    return game.view.slots[0] is None


def was_pressed(game):
    view = game.view
    return is_gone(game) or view.slots[0].pressure or (view.action and view.action.dice)


GRAVE = {
    "release": Grave(desk, "r", is_gone),
    "hand over": Grave(desk, "h", is_gone, yes=DOWN + ENTER),
    "force": Grave(desk, "c", was_pressed, yes="Y"),
    "submit": Grave(desk, "e", lambda game: game.over, yes="н"),
    "accuse": Grave(accusing, "1", lambda game: game.over),
    "end a story": Grave(accusing, "2", lambda game: game.over),
    "name a victim": Grave(night, " " * 12 + "3", lambda game: game.view.phase != "night"),
    "discard": Grave(camp_with_a_full_hand, ENTER * 2, lambda game: len(game.view.boosts) < 6),
    "take a patron": Grave(camp, "41", lambda game: game.view.scene == "banquet"),
    "one toast more": Grave(dinner_near_its_end, "1", lambda game: game.view.halt.glasses > 12),
    "hand in": Grave(roster, "e", lambda game: game.view.scene != "roster"),
}


@pytest.mark.parametrize("name", GRAVE)
def test_a_held_key_never_confirms_and_a_yes_does(name, save, edition):
    prepare, keys, was_done, yes = GRAVE[name]
    state = prepare(edition)
    write(save, state)
    assert not was_done(after(keys + keys[-1] * 3 + "11 " + ENTER * 12, save, edition))
    write(save, state)
    assert was_done(after(keys + yes, save, edition))


def test_a_move_put_on_y_is_not_confirmed_by_a_second_y(save, edition):
    profile(edition).change_settings({"keys.release": "y"})
    write(save, desk(edition))
    assert not is_gone(after("yyy", save, edition))
    assert is_gone(after("y" + DOWN + ENTER, save, edition))


def test_only_a_left_click_of_its_own_on_the_named_button_confirms(save, edition):
    # Choices fill the sheet, so that one lies where the button will be. A double click is
    # still one if the game takes long over its first half.
    write(save, story('@accuse "The lodger of the house" -> taken\n' * 16)(edition))
    with playing(save, minterm=minterm_after(SLOW_TO_ASK)) as terminal:
        terminal.send(b"1")
        # With its key, since the choices show through while the question is half drawn.
        button = place_of("y  Accuse", terminal)
        terminal.send(click(button, RIGHT_BUTTON) + ENTER.encode() + click(button) * 3)
    assert not read_game(save, edition).over
    with playing(save) as terminal:
        terminal.send(b"1" + click(button))
    assert read_game(save, edition).over


@pytest.mark.parametrize("answer", ["2716", "2y", "3 quiet men", "b12"])
def test_an_answer_typed_before_its_field_is_open_is_only_an_answer(answer, save, edition):
    write(save, lock(answer)(edition))
    assert after(answer + ENTER, save, edition).view.ending == "Taken"


def test_an_answer_typed_at_a_lesson_makes_no_move(save, edition):
    profile(edition).forget_lessons()
    write(save, state := lock("2716")(edition))
    with WarmTerminal(["resume", str(save)]) as terminal:
        terminal.wait_for("A clue is something")
        terminal.send(b"3q2y")
        terminal.wait_for("3q2y")
        terminal.send(CTRL_C.encode())
        assert terminal.wait_for_exit() == 0
    assert read_game(save, edition).commands == state.commands


def test_a_choice_that_is_out_of_sight_cannot_be_taken(save, edition):
    prose = "\n\n".join(f"Line {number}." for number in range(30))
    state = story(f'{prose}\n* "Onward" -> b\n== b\n* "Out" -> home')(edition)
    write(save, state)
    with playing(save) as terminal:
        terminal.send(b"1")
        terminal.wait_for("not on this page")
    assert read_game(save, edition).commands == state.commands
    assert after(" " * 5 + "1", save, edition).commands == state.commands + 1


def test_a_choice_that_a_lesson_lies_over_cannot_be_taken(save, edition):
    profile(edition).forget_lessons()
    prose = "\n\n".join(f"Line {number}." for number in range(8))
    state = story(f'{prose}\n@clue_add "key"\n* "Onward" -> b\n== b\n* "Out" -> home')(edition)
    write(save, state)
    with WarmTerminal(["resume", str(save)]) as terminal:
        terminal.wait_for("A clue is something")
        assert "Onward" not in terminal.text
        terminal.send(f"1{CTRL_C}".encode())
        assert terminal.wait_for_exit() == 0
    assert read_game(save, edition).commands == state.commands


def test_a_case_offers_to_close_once_its_quota_is_met(save, edition):
    def one_short(game):
        case = game.view.case
        return case and case.kpi == case.quota - 1 and offers("hand_over", slot=0)(game)

    write(save, played(edition, Posting(), one_short))
    with playing(save) as terminal:
        terminal.send(b"hyy")
        terminal.wait_for("The quota is met")
        terminal.wait_for("close the case")
    assert not read_game(save, edition).view.case.over


def test_breaking_a_seal_asks(save, edition):
    write(save, played(edition, None, lambda game: game.over))
    subprocess.run([*MINTERM, "resume", save, "--json"], input=b"", capture_output=True, check=True)
    for keys, count in (("111" + ENTER * 3, 0), ("1y", 1)):
        with playing(save, "--ascii") as terminal:
            for entry in ("Saves", "The archive"):
                terminal.send(click(place_of(entry, terminal)))
            terminal.wait_for("You have met")
            terminal.send(DOWN.encode())
            terminal.wait_for("break the seal")
            terminal.send(keys.encode())
        assert len(profile(edition).archive.unsealed) == count


@pytest.mark.parametrize(("lines", "is_over"), [("1\n1\n1\n\n\n2\n2\n", False), ("1\ny\n", True)])
def test_in_plain_play_no_number_or_blank_line_confirms(lines, is_over, save, edition):
    write(save, accusing(edition))
    command = [*MINTERM, "resume", save, "--plain"]
    subprocess.run(command, input=lines.encode(), capture_output=True, check=True, timeout=60)
    assert read_game(save, edition).over == is_over
