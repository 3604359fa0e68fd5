"""MinCity by keyboard and mouse."""

from itertools import combinations
from random import Random

import pytest

from minterm.gameplay.modes import Deal, new_state, open_game
from minterm.rules.mincity.roles import Role
from minterm.ui.shared.start import Start
from minterm.ui.tui.mincity.screen import MinCityScreen
from tests.lamp_room import game_of
from tests.ui.player import SIZES, SMALL, UnsavedSession, play, taught, visit
from tests.ui.proofreading import cut_text

PLAIN = "boss thug doctor resident resident resident resident resident"


def at_the_votum(role="resident"):
    game = game_of(f"{role} {PLAIN}")
    game.do("sleep")
    game.do("end_talk")
    return game


def text_in(player, widget):
    region = widget.region
    rows = player.text.splitlines()[region.y : region.bottom]
    return " ".join(" ".join(row[region.x : region.right].strip("▐▌") for row in rows).split())


def at_seat(player, number):
    """The stamp, the name and the note under it."""
    seat = player.app.screen.room.seats[number]
    parts = (seat.stamp, seat.plate, seat.note)
    return [text_in(player, part) if part.visible else "" for part in parts]


@pytest.mark.parametrize(("role", "size"), [("hitman", SMALL)], ids=str)
def test_a_whole_game_by_keyboard_with_nothing_cut_short(edition, role, size):
    game = open_game(edition, new_state(edition, 2, Deal("first-shift", role=Role(role))))
    random = Random(0)

    async def script(player):
        screen = player.app.screen
        while not game.over or screen.is_listening:
            if player.app.screen is not screen:
                await player.press("y")
            elif screen.is_listening:
                await player.press(random.choice(["space", "space", "escape"]))
            else:
                digits = (str(each.digit or n) for n, each in enumerate(screen.options, 1))
                await player.press(random.choice(["right", *digits]))
            assert not list(cut_text(screen, may_shorten=False))
        assert game.audit().pages[0].entries[0].title.upper() in player.words
        await player.press("1")
        if game.view.interceptor:
            await player.press("down")
        assert "POINTS AND PAYOUT" in player.text
        await player.press("right")
        assert "WHAT YOUR WORDS DID" in player.text
        await player.press("right")
        assert "Night." in player.text

    play(game, script, size)


def test_a_death_does_not_show_on_the_seats_before_it_is_told():
    game = game_of(f"oneil {PLAIN}")

    async def script(player):
        await player.press("escape")
        faces = [seat.face for seat in player.app.screen.room.seats]
        before = [face.pixels for face in faces]
        await player.press("1")
        (victim,) = (n for n, seat in enumerate(game.view.seats) if seat.state == "dead")
        assert "You find that" in text_in(player, player.app.screen.minutes)
        assert "†" not in player.text
        assert "DEAD" not in player.text
        assert [face.pixels for face in faces] == before
        await player.press("space")
        assert at_seat(player, victim)[0] == "DEAD"

    play(game, script)


@pytest.mark.parametrize(("role", "awake"), [("resident", {0}), ("hitman", {0, 1, 2})])
def test_at_night_only_the_player_and_their_own_gang_are_lit_or_named(role, awake):
    async def script(player):
        faces = [seat.face for seat in player.app.screen.room.seats]
        by_day = [face.pixels for face in faces]
        await player.press("escape")
        assert {n for n, face in enumerate(faces) if face.pixels == by_day[n]} == awake
        notes = {n: at_seat(player, n)[2] for n in range(len(faces))}
        assert {n for n, note in notes.items() if note not in ("", "cleared")} == awake

    play(game_of(f"{role} {PLAIN}"), script)


def test_without_colour_the_speaker_and_the_prisoner_are_plain():
    game = game_of(f"oneil {PLAIN}")

    async def script(player):
        screen = player.app.screen
        await player.press("escape")
        prisoner = screen.looking_at
        await player.press("2", "y")
        while "“" not in text_in(player, screen.minutes):
            await player.press("space")
        speaker = next(t.speaker for t in game.told() if t.speaker and t.line)
        name = game.view.seats[speaker].name
        assert at_seat(player, speaker)[1] == f"▸{name}"
        assert name.upper() in text_in(player, screen.minutes)
        assert at_seat(player, prisoner)[0] == "IN JAIL"

    play(game, script, theme="none")


def test_without_colour_every_vote_is_under_its_voter_and_counted_on_the_table():
    game = at_the_votum()

    async def script(player):
        await player.press("1")
        view = game.view
        for vote in view.votes:
            cast = "abstains" if vote.target is None else f"→{view.seats[vote.target].name}"
            assert at_seat(player, vote.voter)[2] == cast
        targets = [vote.target for vote in view.votes if vote.target is not None]
        room, rows = player.app.screen.room, player.text.splitlines()
        assert targets
        for target in targets:
            x, y = room.places[target] + room.table.region.offset
            assert rows[y][x] == str(targets.count(target))

    play(game, script, theme="none")


def test_reading_on_never_casts_a_vote():
    game = at_the_votum()

    async def script(player):
        await player.press("space", "enter", "space")
        assert not game.view.votes
        assert "Choose with" in player.text

    play(game, script)


def test_a_click_on_a_face_chooses_that_person_and_only_enter_acts():
    game = at_the_votum()

    async def script(player):
        screen = player.app.screen
        free = (n for n, seat in enumerate(game.view.seats) if seat.state == "free")
        target = next(n for n in free if n not in (game.view.you, screen.looking_at))
        await player.pilot.click(screen.room.seats[target].face, offset=(4, 2), times=2)
        await player.wait()
        assert f"▸1 Vote against {game.view.seats[target].name}" in player.words
        assert not game.view.votes
        await player.press("enter")
        assert [vote.target for vote in game.view.votes if vote.voter == 0] == [target]

    play(game, script)


def test_a_click_on_the_sheet_hears_the_next_and_one_on_an_option_does_it():
    game = game_of(f"resident {PLAIN}")

    async def script(player):
        await player.click("AGATA")
        assert "At this table" in player.text
        await player.press("escape")
        await player.click("Sleep")
        assert game.view.phase == "morning"
        assert player.app.screen.is_listening

    play(game, script)


def test_a_double_click_opens_a_list_and_says_nothing_from_it():
    game = game_of(f"resident {PLAIN}")
    game.do("sleep")
    before = game.commands

    async def script(player):
        await player.pilot.click(offset=player.find("Call for"), times=2)
        await player.wait()
        assert {each.verb for each in player.app.screen.options} == {"call_claims"}

    play(game, script)
    assert game.commands == before


def test_a_long_speech_is_read_to_its_end_before_the_next():
    opening = " ".join(["Shut the door."] * 40) + " Amen."

    async def script(player):
        for key, is_at_the_end in (
            ("end", True),
            ("pageup", False),
            ("pagedown", True),
            ("home", False),
        ):
            await player.press(key)
            assert ("Amen." in player.text) == is_at_the_end
        while "Amen." not in player.text:
            assert "At this table" not in player.text
            await player.press("space")
        await player.press("space")
        assert "At this table" in player.text

    play(game_of(f"resident {PLAIN}", opening=opening), script)


def test_a_choice_that_cannot_be_made_says_why():
    game = game_of(f"thug {PLAIN}")

    async def script(player):
        await player.press("escape")
        await player.pilot.click(player.app.screen.room.seats[1].plate)
        await player.wait()
        await player.press("1")
        assert "does not attack its own" in text_in(player, player.app.screen.minutes)
        await player.press("l")
        assert not isinstance(player.app.screen, MinCityScreen)
        assert "Has reported that" in player.words

    play(game, script)


def test_a_lesson_waits_until_the_player_has_listened(edition):
    store = taught(edition)
    store.profile.forget_lessons()

    async def script(player):
        await player.press("space")
        assert "Your role does its work" not in player.words
        await player.press("escape")
        assert "Your role does its work" in player.words

    visit(store, Start(UnsavedSession(game_of(f"oneil {PLAIN}"))), script)


@pytest.mark.parametrize("count", [7, 10, 12])
def test_everybody_has_a_seat_and_a_place_of_their_own_at_any_size(count):
    game = game_of(" ".join(["doctor", "boss", "thug", *["resident"] * (count - 3)]))

    async def script(player):
        screen = player.app.screen
        for size in [*SIZES, (200, 30), (80, 50), (99, 39), (121, 41)]:
            await player.resize(size)
            seats = [seat.face.region.union(seat.note.region) for seat in screen.room.seats]
            assert not list(cut_text(screen, may_shorten=False)), size
            assert all(screen.room.region.contains_region(seat) for seat in seats), size
            assert not any(a.overlaps(b) for a, b in combinations(seats, 2)), size
            table = screen.room.table
            assert (len(table.pixels[0]), len(table.pixels) / 2) == table.size, size
            # A count of votes is three cells wide.
            places = combinations(screen.room.places, 2)
            assert all(a.y != b.y or abs(a.x - b.x) >= 3 for a, b in places), size
            assert all(seat.name in player.text for seat in game.view.seats), size

    play(game, script)


def test_the_arrows_pass_over_the_dead():
    game = at_the_votum()
    free = {n for n, seat in enumerate(game.view.seats) if seat.state == "free"}
    assert len(free) < len(game.view.seats)

    async def script(player):
        for key in ("left", "right"):
            looked_at = set()
            for _ in free:
                await player.press(key)
                looked_at.add(player.app.screen.looking_at)
            assert looked_at == free

    play(game, script)


@pytest.mark.parametrize("role", ["resident", "watchman"])
def test_the_first_night_says_what_the_role_does_once(edition, role):
    async def script(player):
        opening = " ".join(edition.words(f"mincity.role.{role}.power").split()[:4])
        for key in ("escape", "right"):
            await player.press(key)
            screen = player.app.screen
            shown = text_in(player, screen.minutes) + text_in(player, screen.role_line)
            assert shown.count(opening) == 1

    play(game_of(f"{role} {PLAIN}"), script, SIZES[-1])
