"""Setups that cannot be played, and saves of MinCity that do not hold together."""

import copy
import re
import shutil
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from minterm.gameplay.modes import Deal, new_state, open_game
from minterm.rules.mincity import events
from minterm.rules.mincity.events import Demur, Ground
from minterm.rules.mincity.roles import Role
from minterm.rules.mincity.settlement import Phase
from minterm.storage.checks.everything import check_content
from minterm.storage.checks.folder import Folder
from minterm.storage.checks.mincity import check_mincity
from minterm.storage.content import shipped_folder
from minterm.storage.faults import FileError
from minterm.storage.mincity import find_setup
from minterm.storage.overlay import Overlay
from minterm.storage.saves.mincity_soundness import mincity_findings
from minterm.storage.saves.snapshot import Snapshots, load_state, to_toml
from tests.contract import wander
from tests.lamp_room import laid_out

CITY = ["resident"] * 5
ROLES = "resident resident doctor oneil resident boss thug"


def rigged_morning():
    state = laid_out(ROLES)
    state.history += [events.NightFell(1), events.Dawned(0)]
    state.activity.phase, state.activity.words_left = Phase.MORNING, 3
    return state


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"roles": [*CITY, "doctor", "maniac"]}, "roles: is already won: there is no Criminal"),
        ({"roles": ["thug"] * 4 + CITY[:3]}, "already won: the Criminals outnumber the City"),
        (
            {
                "roles": ["thug"] * 3 + ["maniac", "oneil", "doctor"],
                "one_of": [["resident", "madman"]],
            },
            "already won when madman is drawn",
        ),
        ({"roles": ["boss", *CITY]}, "makes 6 seats, and the table has 7 to 12"),
        ({"roles": ["boss", *CITY * 3]}, "makes 16 seats"),
        ({"roles": ["boss", "boss", *CITY]}, "could deal boss 2 times"),
        (
            {"roles": ["boss", "sheriff", *CITY]},
            r'roles\[1\]: should be one of .* but is "sheriff"',
        ),
        ({"one_of": [["thug", "madman"]]}, "one_of: mixes Criminals with others"),
        ({"one_of": [[]]}, "one_of: holds a list with no role"),
        ({"coins": 0}, "coins: should be from 1 to 99"),
        ({"first_round": 15}, "first_round: should be from 1 to 14"),
        ({"title": " "}, "title: is empty"),
        ({"seats": 9}, "has no field called seats"),
    ],
)
def test_an_unplayable_setup_is_refused_with_the_reason(edition, tmp_path, fields, fault):
    file = tmp_path / "mine.toml"
    file.write_text(to_toml({"title": "Mine", "roles": ["boss", "thug", *CITY]} | fields))
    with pytest.raises(FileError, match=rf"mine\.toml: .*{fault}"):
        find_setup(str(file), edition.scenario.mincity())


def test_a_game_from_a_setup_file_outlives_the_file(edition, tmp_path):
    file, save = tmp_path / "mine.toml", tmp_path / "save.toml"
    file.write_text(to_toml({"title": "Mine", "roles": ["boss", "thug", *CITY]}))
    state = new_state(edition, 0, Deal(*find_setup(str(file), edition.scenario.mincity())))
    file.unlink()
    save.write_text(to_toml(Snapshots().take(state)))
    assert open_game(edition, load_state(save, edition.scenario)).view.title == "Mine"


def test_a_persons_faulty_lines_are_named(tmp_path):
    folder = shutil.copytree(shipped_folder(), tmp_path / "content")
    file = folder / "mincity/people/zoya.toml"
    text = file.read_text().replace("\nquiet =", "\nsilent =").replace("{other}", "{another}", 1)
    file.write_text(text.replace('"sceptic"', '"shy"'))
    places = {fault.place for fault in check_content(Overlay(folder)) if fault.file == file}
    assert places == {"lines.quiet", "lines.silent", "lines.follows[0]", "manner"}


def test_faulty_ties_gestures_and_tells_are_named(tmp_path):
    home = shutil.copytree(shipped_folder() / "mincity", tmp_path / "mincity")
    edits = {
        "people/zoya": ('feud = "vitold"', 'feud = "zoya"', "feud"),
        "people/dusya": ('bond = "pasha"', 'bond = "masha"', "bond"),
        "people/efim": ('feud = "yasha"', "", "bond"),
        "people/borya": (r"tell = \d", "tell = 2", "tell"),
        "people/fenya": (r"gestures = .*", 'gestures = ["nods", "nods"]', "gestures"),
        "people/sima": ('tie = "', 'tie = "' + "So " * 30, "tie"),
        "numbers": (r"habit = \d+", "habit = 99", "tells.habit"),
    }
    for name, (old, new, _) in edits.items():
        file = home / f"{name}.toml"
        file.write_text(re.sub(f"(?m)^{old}", new, file.read_text(), count=1))
    found = {(fault.file, fault.place) for fault in check_mincity(Folder(Overlay(tmp_path)))}
    assert found == {(home / f"{name}.toml", place) for name, (*_, place) in edits.items()}


def conceivable_words(seat):
    """Whatever a seat could be made to have said, of itself, the player or a third."""
    for target, other in product({0, seat, 4}, (None, 0, 5)):
        for ground in Ground:
            yield events.Accused(seat, target, ground, other, True if other else None)
            yield events.Defended(seat, target, ground, other)
            if target == 4:
                yield events.Denied(seat, ground, other)
        yield from (events.Declined(seat, target, why, other) for why in Demur)
    for target in {0, seat, 4}:
        yield from (events.Reacted(seat, target, *how) for how in product((True, False), repeat=2))
        yield from (events.Rallied(seat, target), events.Pledged(seat, target))
    yield from (events.Called(seat, Role.ONEIL), events.Unanswered(Role.ONEIL))


@pytest.mark.parametrize("seat", [0, 1])
def test_whatever_a_save_has_somebody_say_is_refused_or_told(edition, seat):
    state = rigged_morning()
    for event in conceivable_words(seat):
        state.history.append(event)
        if mincity_findings(state, edition.scenario):
            state.history.pop()
    game = open_game(edition, state)
    assert len(game.told()) > 100
    assert game.ledger()
    assert game.do("end_talk").refusal is game.do("abstain").refusal is None
    assert game.do("abstain").refusal is None or game.view.phase == "night"


def gesture(seat, nth):
    return events.Gestured(seat, nth, rigged_morning().activity.seats[seat].person or "", False)


@pytest.mark.parametrize(
    "event",
    [
        gesture(1, 2),
        gesture(1, -1),
        gesture(2, 0),
        gesture(0, 0),
        replace(gesture(1, 0), person="nobody"),
        events.Declined(0, 1, Demur.TRUSTS),
        events.Declined(1, 2, Demur.PREFERS),
        events.Declined(1, 2, Demur.PREFERS, 7),
        events.Declined(1, 2, Demur.ONESELF),
        events.Pledged(1, 1),
        events.Reacted(0, 1, True, True),
        events.Denied(1, Ground.THRIFT),
        events.Accused(0, 1, Ground.SIDED, -1, True),
        events.Accused(0, 1, Ground.CAUGHT_ROLE, 2, True),
        events.Accused(1, 2, Ground.MUDDLED, None, True),
        events.Called(0, Role.BOSS),
    ],
    ids=str,
)
def test_words_that_nobody_could_have_said_are_refused(edition, event):
    state = rigged_morning()
    cause = len(state.history)
    state.history += [events.Denied(1), replace(gesture(1, 0), cause=cause)]
    assert not mincity_findings(state, edition.scenario)
    state.history[-1] = replace(event, cause=cause)
    assert mincity_findings(state, edition.scenario)[0][0] == f"history.events[{cause + 1}]"


@pytest.mark.parametrize(
    ("plan", "is_sound"),
    [
        (events.Framed(5, 1), True),
        (events.Cast(5, 6, Role.DOCTOR), True),
        (events.Framed(0, 1), False),
        (events.Framed(5, 6), False),
        (events.Cast(5, 1, Role.DOCTOR), False),
        (events.Cast(5, 6, Role.BOSS), False),
        (events.Agreed(1), False),
    ],
    ids=str,
)
def test_only_the_gang_has_a_plan(edition, plan, is_sound):
    state = laid_out(ROLES)
    state.history += [events.NightFell(1), plan]
    assert is_sound == (not mincity_findings(state, edition.scenario))


@pytest.mark.parametrize("seed", range(2))
def test_an_edited_save_is_refused_or_plays_to_its_end(edition, tmp_path, seed):
    state, file, random = (
        new_state(edition, seed, Deal("pay-day")),
        tmp_path / "a.toml",
        Random(seed),
    )
    saves = [to_toml(Snapshots().take(state)) for _ in wander(open_game(edition, state), seed)]
    saves.append(to_toml(Snapshots().take(copy.deepcopy(state))))
    refused = played = 0
    for _ in range(150):
        text = random.choice(saves)
        values = list(re.finditer(r'(?<==)[\w-]+|(?<== )[\d-]+|(?<== ")\w+', text))
        spot, other = random.sample(values, 2)
        alike = [v[0] for v in values if v[0].isdigit() == spot[0].isdigit()]
        if (value := random.choice([*alike, other[0]])) == spot[0]:
            continue  # no edit at all, and the contract plays those saves
        file.write_text(text[: spot.start()] + value + text[spot.end() :])
        try:
            game = open_game(edition, load_state(file, edition.scenario))
        except FileError:
            refused += 1
        else:
            assert all(game.ledger() for _ in wander(game, seed))
            played += 1
    assert refused > 30
    assert played
