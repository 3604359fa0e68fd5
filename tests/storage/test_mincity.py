"""Setups that cannot be played, and saves of MinCity that do not hold together."""

import copy
import re
import shutil
from random import Random

import pytest

from minterm.gameplay.modes import Deal, new_state, open_game
from minterm.storage.checks.everything import check_folder
from minterm.storage.content import shipped_folder
from minterm.storage.faults import FileError
from minterm.storage.mincity import find_setup
from minterm.storage.saves.snapshot import Snapshots, load_state, to_toml
from tests.contract import wander

CITY = ["resident"] * 5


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
    places = {fault.place for fault in check_folder(folder) if fault.file == file}
    assert places == {"lines.quiet", "lines.silent", "lines.follows[0]", "manner"}


@pytest.mark.parametrize("seed", range(2))
def test_an_edited_save_is_refused_or_plays_to_its_end(edition, tmp_path, seed):
    state, file, random = (
        new_state(edition, seed, Deal("pay-day")),
        tmp_path / "a.toml",
        Random(seed),
    )
    saves = [to_toml(Snapshots().take(state)) for _ in wander(open_game(edition, state), seed)]
    saves.append(to_toml(Snapshots().take(copy.deepcopy(state))))
    refused = 0
    for _ in range(150):
        text = random.choice(saves)
        values = list(re.finditer(r'(?<==)[\w-]+|(?<== )[\d-]+|(?<== ")\w+', text))
        spot, other = random.sample(values, 2)
        alike = [v[0] for v in values if v[0].isdigit() == spot[0].isdigit()]
        file.write_text(
            text[: spot.start()] + random.choice([*alike, other[0]]) + text[spot.end() :]
        )
        try:
            game = open_game(edition, load_state(file, edition.scenario))
        except FileError:
            refused += 1
        else:
            assert all(game.ledger() for _ in wander(game, seed))
    assert 30 < refused < 150
