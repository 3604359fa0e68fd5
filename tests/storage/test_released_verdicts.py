"""What the release that wrote each sample made of it. These values are never brought up to date."""

import shutil
import tomllib
from pathlib import Path

import pytest
import tomli_w

from minterm.bots.play import play_out
from minterm.gameplay.inquiry.endings import endings_found
from minterm.gameplay.modes import KitChoice, Posting
from minterm.rules.audit.career import judge, marking_of
from minterm.rules.audit.deaths import fatal_acts
from minterm.rules.commands import Play
from minterm.rules.quarter.career import campaign_books, missed_by_act
from minterm.storage.content import load_edition, shipped_folder
from minterm.storage.overlay import Overlay
from minterm.storage.player.record_index import read_records
from minterm.storage.saves.folder import SaveFolder, read_game
from minterm.storage.saves.snapshot import load_state

SAMPLES = Path(__file__).parents[2] / "saves"

# The score, the fate, and who died of pressure.
VERDICTS = {
    "desk-1-death": (-3, "dismissed", ["dubov-kondrat"]),
    "desk-1-detained": (-12, "detained", []),
    "desk-1-finished": (29, "promoted", []),
    "desk-1-kit-finished": (3, "dismissed", []),
    "desk-1-kit": (2, "dismissed", ["pakhomov-ilya"]),
    "quarter-1-finished": (20, "retained", []),
    "quarter-1-lost-early-death": (
        -44,
        "detained",
        [
            "gordon-moisei",
            "gushchina-marfa",
            "nemirov-apollon",
            "osipova-lukerya",
            "pyzhova-nastasya",
        ],
    ),
    "quarter-1-lost-early": (9, "detained", []),
    "quarter-1-lost-in-act-two": (
        -27,
        "detained",
        ["dudnik-panas", "fomin-ardalion", "khabibulin-anvar", "sakhno-oksana"],
    ),
    "quarter-1-three-acts": (24, "retained", []),
}
# Each act that has ended, whether by its review or by the officer's arrest.
ACT_SCORES = {
    "quarter-1-act-three": [22, 24],
    "quarter-1-act-two": [22],
    "quarter-1-finished": [20],
    "quarter-1-last-review": [22],
    "quarter-1-lost-early-death": [-44],
    "quarter-1-lost-early": [9],
    "quarter-1-lost-in-act-two": [-22, -31],
    "quarter-1-mid-roll": [22],
    "quarter-1-review": [22],
    "quarter-1-three-acts": [22, 24, 26],
}
INQUIRY_ENDINGS = {
    "inquiry-1-finished": "The Husband",
    "inquiry-1-outside-finished": "Taken",
}
# The ending, whether the player won, and the player's points for votes.
MINCITY_RESULTS = {
    "mincity-1-finished": ("city", False, 2),
}


def sample(name):
    return SAMPLES / f"{name}.toml"


def test_every_released_result_is_listed():
    saves = {file.stem: tomllib.loads(file.read_text()) for file in SAMPLES.glob("*-1-*.toml")}
    finished = {name for name, save in saves.items() if save["over"]}
    assert finished == {*VERDICTS, *INQUIRY_ENDINGS, *MINCITY_RESULTS}
    campaigns = {name: save["campaign"] for name, save in saves.items() if "campaign" in save}
    marked = {name for name, each in campaigns.items() if each["closed"] or name in finished}
    assert marked == set(ACT_SCORES)


@pytest.fixture(scope="module")
def retuned(tmp_path_factory):
    """Every number of the career and of pressure is changed, and nobody is prominent."""
    folder = shutil.copytree(shipped_folder(), tmp_path_factory.mktemp("retuned") / "content")
    tuning = tomllib.loads((folder / "tuning.toml").read_text())
    tuning["career"] = {name: number + 7 for name, number in tuning["career"].items()}
    tuning["table"]["plan"] = 4
    tuning["citizens"]["fatal_pressure"] = dict.fromkeys(tuning["citizens"]["fatal_pressure"], 1)
    (folder / "tuning.toml").write_text(tomli_w.dumps(tuning))
    for file in (folder / "citizens").iterdir():
        file.write_text(file.read_text().replace('standing = "high"', 'standing = "low"'))
    return load_edition(Overlay(folder))


@pytest.mark.parametrize("opening", [None, KitChoice("index"), Posting(1)], ids=str)
def test_a_game_finished_now_keeps_its_verdict_under_other_numbers(
    edition, retuned, tmp_path, opening
):
    session = SaveFolder(edition, tmp_path, background=True).start(opening, seed=1)
    play_out(session.game, "brute")
    session.close()
    assert read_game(Path(session.name), retuned).audit().career == session.game.audit().career


@pytest.mark.parametrize("name", VERDICTS)
def test_a_finished_game_keeps_its_score_its_fate_and_its_dead(edition, retuned, name):
    game = read_game(sample(name), retuned)
    assert game.audit().career == read_game(sample(name), edition).audit().career
    audit, summary = game.audit(), game.summary()
    dead = sorted(citizen for citizen, dealing in game.dealings().items() if dealing.died)
    assert (audit.score, audit.fate, dead) == VERDICTS[name]
    assert (summary.score, summary.fate, summary.deaths) == (audit.score, audit.fate, len(dead))


@pytest.mark.parametrize("name", ACT_SCORES)
def test_a_finished_act_keeps_its_score(edition, name):
    state = load_state(sample(name), edition.scenario)
    if state.over:
        finished = state.verdict.reports
    else:
        play = Play(state, edition.scenario)
        books = campaign_books(state, state.campaign, play.tuning.table.plan, missed_by_act(play))
        so_far = judge(books, 0, marking_of(play, fatal_acts(play)))
        finished = so_far.reports[: len(state.campaign.closed)]
    assert [act.score for act in finished] == ACT_SCORES[name]


@pytest.mark.parametrize("name", INQUIRY_ENDINGS)
def test_a_finished_inquiry_keeps_its_ending(edition, name):
    assert read_game(sample(name), edition).view.ending == INQUIRY_ENDINGS[name]


@pytest.mark.parametrize("name", MINCITY_RESULTS)
def test_a_finished_game_of_mincity_keeps_its_result(edition, name):
    game = read_game(sample(name), edition)
    summary = game.summary()
    points = summary.seats[game.view.you].vote_points
    assert (summary.ending, game.has_won, points) == MINCITY_RESULTS[name]


@pytest.fixture
def released_records(tmp_path):
    folder = shutil.copytree(SAMPLES / "home-1-inquiries" / "records", tmp_path / "records")
    records, errors = read_records(folder)
    assert not errors
    return records


@pytest.mark.parametrize("story", ["a-man-short", "the-closed-damper", "without-the-right"])
def test_the_released_records_know_their_endings_when_reworded(edition, released_records, story):
    titles = edition.scenario.stories[story].ending_titles
    before = endings_found(released_records, story, titles)
    after = endings_found(released_records, story, {id: f"{t}!" for id, t in titles.items()})
    assert len(before) == 2
    assert after == {f"{title}!" for title in before}


def test_a_released_record_of_an_outside_story_is_known_by_its_title(released_records):
    titles = {"a": "Taken", "b": "Never reached"}
    assert endings_found(released_records, "./shed", titles) == {"Taken"}
