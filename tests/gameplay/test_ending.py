"""The short ending, and the seal on everybody who was neither handed over nor rightly named."""

import shutil
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import median

import pytest

from minterm.bots.play import play_out
from minterm.gameplay.modes import Posting, new_state, open_game
from minterm.gameplay.player.archive_pages import ArchivePages
from minterm.gameplay.player.blank_hours import seed_into_the_dark
from minterm.rules.audit.aftermath import Aftermath
from minterm.rules.commands import Play
from minterm.rules.marked_text import MarkedText
from minterm.rules.mystery.folder import deal_folder
from minterm.rules.mystery.leads import reached_from
from minterm.rules.mystery.written import Question
from minterm.rules.people import Category, Children, Guardian, Health, Household
from minterm.storage.home import home_folder
from minterm.storage.saves.folder import SaveFolder, read_game
from minterm.ui.export.sharing import KINDS, audit_as, share
from tests.endings import (
    MOST_SHARED,
    MOST_WORDS,
    sentences_in,
    share_in_common,
    texts_in,
    word_count,
)
from tests.players import wandered
from tests.rig import MISS, Rig, stock_citizen
from tests.sleuth import sleuth, sleuthed

SAMPLES = Path(__file__).parents[2] / "saves"
_WHO_THEY_WERE = ("category", "cell", "health", "story")
_WHAT_BECAME_OF_THEM = ("fates", "household")


@pytest.fixture
def store(edition):
    return SaveFolder(edition, home_folder(), background=True)


def rightly_named(scenario, state):
    answers = state.notebook.answers.items()
    return {id: citizen for id, citizen in answers if citizen in scenario.questions[id].answers}


def redrawn(edition, state):
    """Another town, in which the sealed have each other's secrets and every truth is new."""
    scenario, right = edition.scenario, rightly_named(edition.scenario, state)
    told = {*(case.citizen for case in state.officer.cases), *right.values()}
    cast, versions = dict(scenario.cast), dict(scenario.versions)
    sealed = [id for id in cast if id not in told]
    aftermath = Aftermath(Play(state, scenario))
    # What became of these is told, and who they were is not.
    priced = {*aftermath.taken_later, *aftermath.fled}
    for id, other in zip(sealed, Random(1).sample(sealed, len(sealed)), strict=True):
        own = scenario.cast[id]
        secrets = _WHO_THEY_WERE + (() if id in priced else _WHAT_BECAME_OF_THEM)
        cast[id] = replace(
            own,
            **{name: getattr(scenario.cast[other], name) for name in secrets},
            find=replace(own.find, truth="?"),
            appeal=own.appeal and replace(own.appeal, truth="?"),
            deal=own.deal and replace(own.deal, truth="?"),
            details={key: replace(note, lie=not note.lie) for key, note in own.details.items()},
        )
        versions[id] = {key: replace(v, truth="?") for key, v in versions.get(id, {}).items()}
    for id, own in cast.items():
        ties = (c if told >= {id, c.id} else replace(c, tie="?") for c in own.contacts)
        cast[id] = replace(own, contacts=tuple(ties))
    stranger = next(id for id in cast if id not in state.city.met)
    changed = replace(
        scenario,
        cast=cast,
        versions=versions,
        exhibits={id: replace(each, truth="?") for id, each in scenario.exhibits.items()},
        groups={
            id: replace(group, work="?", untouched="?", outcomes=())
            for id, group in scenario.groups.items()
        },
        questions={
            id: each if id in right else replace(each, answers=(stranger,), entry="?")
            for id, each in scenario.questions.items()
        },
    )
    return replace(edition, scenario=changed)


def all_that_is_shown(game, profile):
    """The archive is read after every seal that can be broken has been."""
    archive = ArchivePages(game.edition, profile, [])
    for citizen in archive.people:
        archive.unseal(citizen)
    return {
        "ending": game.short_ending(),
        "replay": game.replay(),
        "exports": [Path(share(kind, game, profile).split()[-1]).read_text() for kind in KINDS],
        "archive": [archive.index(), *map(archive.entry, archive.people)],
    }


def _campaign(edition, seed):
    state = new_state(edition, seed, Posting(1))
    return play_out(open_game(edition, state), "forger"), state


@pytest.mark.parametrize(
    "play",
    [
        lambda edition: sleuthed(edition, 1),
        lambda edition: sleuthed(edition, 2, "detective"),
        lambda edition: wandered(edition, 3, 600),
        lambda edition: _campaign(edition, 4),
    ],
    ids=["careerist", "detective", "wanderer", "campaign"],
)
def test_redrawing_the_secrets_of_the_sealed_changes_nothing_until_the_file_is_opened(
    edition, store, tmp_path, play
):
    game, state = play(edition)
    other = open_game(redrawn(edition, state), state)
    store.profile.enter(game, state, tmp_path, ended_now=True)
    assert all_that_is_shown(game, store.profile) == all_that_is_shown(other, store.profile)
    hours = [ArchivePages(each.edition, store.profile, []).hours() for each in (game, other)]
    assert hours[0] == hours[1]
    game.open_whole_file()
    store.profile.enter(game, state, tmp_path, ended_now=False)
    ours, theirs = (all_that_is_shown(each, store.profile) for each in (game, other))
    assert [part for part in ours if ours[part] == theirs[part]] == ["ending"]


def test_an_ending_is_short_and_two_games_share_little_of_it(edition):
    bots = ("honest", "forger", "brute", "careerist", "forger", "detective")
    games = (open_game(edition, new_state(edition, seed)) for seed in range(len(bots)))
    endings = [play_out(game, bot).short_ending() for game, bot in zip(games, bots, strict=True)]
    assert max(map(word_count, endings)) <= MOST_WORDS
    shares = [share_in_common(*two) for two in combinations(map(sentences_in, endings), 2)]
    assert median(shares) <= MOST_SHARED


def test_an_ending_that_runs_long_is_cut_from_the_back_and_leaves_nobody_out():
    people = [f"x{n}" for n in range(12)]
    rig = Rig(**{id: {"story": f"{id} story " * 120} for id in people})
    for id in people:
        rig.jail(id)
    rig.do("submit")
    ending = rig.game.short_ending()
    told = " ".join(texts_in(ending))
    assert word_count(ending) <= MOST_WORDS
    assert all(f"{id} jailed" in told for id in people)
    assert ("x0 story" in told, "x11 story" in told) == (True, False)


def test_answers_are_marked_and_not_corrected_and_a_right_one_breaks_a_seal():
    answers = {"right": "ann", "wrong": "cat", "blank": "x1"}
    questions = {
        id: Question(f"{id}?", (citizen,), ("ann.said",), "23:00", order, f"{citizen} did it")
        for order, (id, citizen) in enumerate(answers.items())
    }
    lines = replace(stock_citizen("ann").lines, statement=MarkedText.parse("{said|Well}."))
    rig = Rig(mystery={"questions": questions}, ann={"lines": lines})
    rig.take("bob")
    rig.do("name", question="right", citizen="ann")
    rig.do("name", question="wrong", citizen="bob")
    rig.do("submit")
    ending = rig.game.short_ending()
    marks = [(entry.title, entry.stamp) for entry in ending.pages[1].entries]
    assert marks == [("right?", "Right"), ("wrong?", "Wrong"), ("Left blank", "")]
    told = " ".join(texts_in(ending)).lower()
    assert all(each in told for each in ("ann did it", "ann story", "ann released"))
    assert not any(each in told for each in ("cat ", "x1", "bob story", "bob released"))
    whole = " ".join(texts_in(rig.game.audit()))
    assert "wrong? Cat Test. You wrote Bob Test." in whole


def test_a_version_is_true_paper_in_the_ending_the_whole_file_and_the_replay(edition):
    state = new_state(edition, 1)
    game = play_out(open_game(edition, state), "detective")
    filed = [
        p.material for case in state.officer.cases for p in case.pieces if "version" in p.material
    ]
    ending, whole = " ".join(texts_in(game.short_ending())), " ".join(texts_in(game.audit()))
    assert filed
    assert all(edition.scenario.material(paper).truth in ending for paper in filed)
    assert ("forged" in ending, "false paper" in whole) == (False, False)
    assert f"Versions formed {len(state.notebook.versions)}" in whole
    assert "You signed a warrant for" in whole
    assert all(edition.scenario.exhibits[id].truth in whole for id in state.notebook.folder)
    steps = game.replay()
    known = " ".join(block.text for step in steps for block in step.known)
    for formed in state.notebook.versions:
        version = edition.scenario.version(formed.version)
        assert f"You formed a version: {version.name}" in [step.title for step in steps]
        assert (version.answer in known, version.answer in whole) == (formed.confronted,) * 2
    assert all(edition.scenario.cast[id].lines.statement in known for id in state.city.met)


def test_the_dead_and_the_children_are_told_and_a_death_breaks_no_seal():
    children = Children(("Tom",), (Guardian("Tom went to Cat.", "cat"),))
    rig = Rig(
        ann={"health": Health.FRAIL, "category": Category.THIEF},
        bob={"household": Household("bob home", True, "bob without", children)},
    )
    for _ in range(3):
        rig.act("confess", *MISS)
    rig.jail("bob")
    rig.do("submit")
    pages = {page.id: page for page in rig.game.short_ending().pages}
    assert list(pages) == ["career", "handed_over", "dead", "children", "account"]
    (ann,), (tom,) = pages["dead"].entries, pages["children"].entries
    assert (ann.citizen, ann.stamp) == ("ann", "Died after questioning")
    assert (tom.title, tom.blocks[0].text) == ("Tom", "Tom went to Cat.")
    assert not any(secret in audit_as("md", rig.game, True) for secret in ("ann died", "Thief"))


def test_opening_is_remembered_in_the_save_and_in_its_one_record(store):
    session = store.start(seed=1)
    session.game.do("take_citizen")
    session.game.do("submit")
    session.close()
    (let_go,) = session.game.dealings()
    assert not ArchivePages(store.edition, store.profile, []).can_unseal(let_go)
    again = store.take_up(session.name)
    assert again.game.is_sealed
    again.game.open_whole_file()
    again.close()
    assert not store.look_at(session.name).is_sealed
    assert [record.opened for record in store.profile.records()] == [True]
    assert ArchivePages(store.edition, store.profile, []).can_unseal(let_go)


def test_a_game_finished_under_format_1_counts_as_opened_and_one_finished_since_does_not(
    edition, store
):
    assert not read_game(SAMPLES / "desk-1-finished.toml", edition).is_sealed
    assert play_out(read_game(SAMPLES / "desk-1-mid-roll.toml", edition), "forger").is_sealed
    shutil.copytree(SAMPLES / "home-1", home_folder())
    assert {record.opened for record in store.profile.records()} == {True}


def test_right_answers_fill_in_the_blank_hours_and_a_seed_leads_to_the_rest(edition, store):
    session, scenario = store.start(seed=1), edition.scenario
    sleuth(session.game, state := session._state)
    session.close()
    right, records = rightly_named(scenario, state), store.profile.records()
    written = [text for _, text in ArchivePages(edition, store.profile, []).hours().blocks[1].rows]
    in_order = sorted(scenario.questions.items(), key=lambda item: item[1].order)
    assert written == [each.entry if id in right else "(blank)" for id, each in in_order]
    for dark, question in in_order:
        known = [replace(records[0], answers={id: "" for id, _ in in_order if id != dark})]
        folder = deal_folder(scenario, seed_into_the_dark(edition, known, 0))
        assert any(reached_from(scenario, each, 8) & set(question.answers) for each in folder)
    solved = [replace(records[0], answers=dict.fromkeys(scenario.questions, ""))]
    assert seed_into_the_dark(edition, solved, 0) is None
