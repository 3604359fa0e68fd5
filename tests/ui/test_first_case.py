"""The guided first case, stage by stage. test_lessons.py and test_plain.py play it by keys."""

from random import Random

import pytest

from minterm.gameplay.desk.first_case import guided_seed
from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.views import CaseView
from minterm.rules.mystery.written import concerned_by
from minterm.storage.home import home_folder
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.shared.desk.coach import FIRST_CASE, STEPS
from minterm.ui.shared.lessons import Tutor
from minterm.ui.shared.menu.menu import Menu
from minterm.ui.shared.wording import Wording


class Pupil:
    def __init__(self, store, game):
        self.game, self.tutor = game, Tutor(store.profile, game)
        written = game.edition.scenario.first_case()
        self.witness, self.suspect = written.witness, concerned_by(written.version)
        self.version = game.edition.scenario.version(written.version)

    @property
    def told(self):
        stage = self.tutor.coaching()
        return stage and stage.name

    def do(self, verb, **args):
        assert self.game.do(verb, **args).refusal is None

    def slot_of(self, citizen):
        slots = enumerate(self.game.view.slots)
        return next(n for n, s in slots if isinstance(s, CaseView) and s.citizen.id == citizen)

    def send_for(self, *citizens):
        for citizen in citizens:
            self.do("send_for", citizen=citizen)

    def release(self, citizen):
        self.do("release", slot=self.slot_of(citizen))

    def pin(self, *details):
        for detail in details:
            self.do("pin", detail=detail)

    def confront(self):
        (offer,) = (offer for offer in self.game.offers if offer.verb == "confront")
        self.do("confront", **offer.args)

    def roll(self, verb, citizen):
        self.do(verb, slot=self.slot_of(citizen))
        while action := self.game.view.action:
            self.do("go_on" if action.decision else "finalize" if action.dice else "roll")

    def strangers(self, number):
        others = (e.id for e in self.game.register() if e.id not in (self.witness, self.suspect))
        return [next(others) for _ in range(number)]


@pytest.fixture
def store(edition):
    return SaveFolder(edition, home_folder(), background=True)


@pytest.fixture
def pupil(store, edition):
    return Pupil(store, DeskGame.new(edition, guided_seed(edition, 0)))


@pytest.mark.parametrize("choice", ["hand_over", "release"])
def test_either_choice_ends_the_lesson_in_the_same_words(pupil, edition, choice):
    assert pupil.told == "guided.witness"
    pupil.send_for(pupil.witness)
    while pupil.told == "guided.link":
        pupil.roll("link", pupil.witness)
    assert (pupil.told, pupil.game.view.links) == ("guided.pin", 1)
    pupil.pin(*pupil.version.pairs[0])
    assert pupil.told == "confront"
    pupil.confront()
    while pupil.told == "guided.stitch":
        pupil.roll("stitch", pupil.suspect)
    assert pupil.told == "guided.decide"
    pupil.do(choice, slot=pupil.slot_of(pupil.suspect))
    assert pupil.told is None
    assert pupil.tutor.explanation(Wording(edition)).lesson == FIRST_CASE


def test_the_suspect_is_no_member_of_a_cell(pupil, edition):
    assert edition.scenario.cast[pupil.suspect].cell is None


@pytest.mark.parametrize("by_wrong_pairs", [True, False])
def test_the_pair_is_pointed_at_only_after_two_tries(pupil, by_wrong_pairs):
    pupil.tutor.left_the_notebook()  # reading the folder is no try
    pupil.send_for(pupil.witness, pupil.suspect)
    wrong = [d.id for d in pupil.game.details() if d.citizen == pupil.witness]
    told = [pupil.told]
    for _ in range(2):
        pupil.pin(*wrong, *wrong) if by_wrong_pairs else pupil.tutor.left_the_notebook()
        told.append(pupil.told)
    assert told == ["guided.pin", "guided.nudge", "guided.pair"]


def test_it_goes_on_without_the_witness(pupil):
    pupil.send_for(pupil.witness)
    pupil.release(pupil.witness)
    assert pupil.told == "guided.suspect"
    pupil.send_for(pupil.suspect)
    assert pupil.told == "guided.pin"


def test_without_the_suspect_it_goes_on_in_general_words(pupil):
    pupil.send_for(pupil.suspect)
    assert pupil.tutor.coaching()[:2] == ("statement", "guided.witness")
    pupil.release(pupil.suspect)
    assert pupil.tutor.coaching()[:2] == ("statement", "another")


def test_with_the_warrants_spent_it_points_to_the_requisition(pupil):
    pupil.send_for(*pupil.strangers(pupil.game.view.warrants))
    assert pupil.told == "buy"
    pupil.do("buy_warrant")
    assert pupil.told == "guided.witness"


def test_it_is_taken_up_where_a_save_left_it(store, edition, tmp_path):
    session = store.start(seed=guided_seed(edition, 0), path=tmp_path / "first.toml")
    pupil = Pupil(store, session.game)
    pupil.send_for(pupil.witness, pupil.suspect)
    pupil.pin(*pupil.version.pairs[0])
    pupil.confront()
    session.close()
    session = store.resume(tmp_path / "first.toml")
    assert Pupil(store, session.game).told == "guided.stitch"
    session.close()


@pytest.mark.parametrize("is_guided", [True, False])
def test_however_the_player_wanders_he_has_a_word_until_a_case_is_decided(
    store, edition, is_guided
):
    games = (DeskGame.new(edition, seed) for seed in range(1000))
    suited = (game for game in games if bool(game.guided()) == is_guided)
    say, chance, told = Wording(edition), Random(0), set()
    for _, game in zip(range(25), suited, strict=False):
        tutor = Tutor(store.profile, game)
        for _ in range(80):
            stage = tutor.coaching(chance.randrange(8))
            assert (stage is None) == game.has_decided_a_case
            if stage is None:
                break
            assert all(stage.words(say))
            assert stage.step in STEPS
            told.add(stage.name)
            offers = [offer for offer in game.offers if offer.verb not in ("submit", "receive")]
            game.choose(chance.choice(offers).id)
    assert len(told) > 10
    assert any(name.startswith("guided") for name in told) == is_guided


def test_only_a_new_player_with_no_seed_of_their_own_is_dealt_the_guided_folder(
    store, edition, monkeypatch
):
    seed = next(seed for seed in range(100) if guided_seed(edition, seed) != seed)
    monkeypatch.setattr(store, "random_seed", lambda: seed)
    menu = Menu(store, None, None, None)
    assert DeskGame.new(edition, menu.seed).guided()
    assert Menu(store, None, None, seed).seed == seed
    store.profile.remember("lessons", [FIRST_CASE])
    assert menu.seed == seed
