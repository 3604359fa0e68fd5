"""The notebook goes upstairs: who is taken in April, warning, burning, and what follows."""

from dataclasses import replace

import pytest

from minterm.bots.play import bot_for
from minterm.gameplay.modes import Posting, new_state, open_game
from minterm.rules import history
from minterm.rules.audit.aftermath import Aftermath
from minterm.rules.cards import Provenance
from minterm.rules.people import (
    Category,
    Children,
    Contact,
    Fates,
    Group,
    GroupOutcome,
    Guardian,
    Health,
    Household,
    Instead,
    Passage,
    Toll,
)
from minterm.storage.faults import FileError
from minterm.storage.saves.snapshot import Snapshots, load_state, to_toml
from tests.april import confront, doubted, form, member
from tests.endings import MOST_WORDS, texts_in, word_count
from tests.rig import MISS


def submitted(rig):
    rig.do("submit")
    return Aftermath(rig.desk)


def fate(aftermath, citizen):
    ending = aftermath.fate(citizen)
    return ending.text, ending.blame.cause


def ending_of(rig):
    rig.do("submit")
    pages = rig.game.short_ending().pages
    return {page.id: " ".join(b.text for e in page.entries for b in e.blocks) for page in pages[1:]}


@pytest.mark.parametrize("is_released", [True, False])
def test_two_versions_put_and_left_in_the_notebook_have_somebody_taken(is_released):
    rig = doubted()
    form(rig, "ann", 0, 1)
    assert not rig.game.view.slots[0].april_if_confronted
    rig.do("confront", slot=0, version="ann.v0")
    case = rig.game.view.slots[0]
    assert (case.april, case.april_if_confronted) == (False, True)
    assert "April" in rig.game.label(next(o for o in rig.game.offers if o.verb == "confront"))
    rig.do("confront", slot=0, version="ann.v1")
    if is_released:
        rig.do("release", slot=0)
    assert (rig.game.view.april, rig.game.notebook()[0].april) == (("ann",), True)
    aftermath = submitted(rig)
    assert fate(aftermath, "ann") == ("ann taken later", "indirect")
    assert (aftermath.home("ann").text, rig.officer.kpi) == ("ann without", 0)
    assert rig.game.dealings()["ann"].april == "taken_later"


def test_nobody_is_taken_on_one_version_or_twice_or_after_dying():
    rig = doubted("ann", "bob", "cat", ann={"health": Health.FRAIL})
    for citizen in ("ann", "bob"):
        confront(rig, citizen, 0, 1)
    confront(rig, "cat", 0)
    form(rig, "cat", 1)
    rig.jail("bob")
    for _ in range(3):
        rig.act("confess", *MISS)
    assert rig.game.view.april == ("ann",)  # her death is a secret
    assert submitted(rig).taken_later == {}


def test_a_game_that_ended_without_april_in_its_history_gains_no_arrest():
    rig = doubted()
    confront(rig, "ann", 0, 1)
    rig.do("submit")
    assert isinstance(rig.state.history.pop(), history.TakenLater)
    assert fate(Aftermath(rig.desk), "ann") == ("ann released", "direct")


@pytest.mark.parametrize("is_released", [True, False])
def test_a_warning_costs_one_suspicion_frees_the_slot_and_is_given_once(is_released):
    rig = doubted()
    confront(rig, "ann", 0, 1)
    if is_released:
        rig.do("release", slot=0)
    rig.do("warn", citizen="ann")
    assert (rig.officer.suspicion, rig.game.view.slots[0], rig.game.view.april) == (1, None, ())
    rig.jail("bob")
    refused = [rig.refusal("warn", citizen=id) for id in ("ann", "bob", "cat")]
    assert refused == ["already_warned", "already_jailed", "no_address"]
    assert fate(submitted(rig), "ann") == ("ann warned", "direct")


@pytest.mark.parametrize(("dice", "suspicion"), [((4, 4), 0), ((4, 5), 1)])
def test_a_burnt_page_leaves_the_notebook_and_the_file_for_good(dice, suspicion):
    rig = doubted()
    confront(rig, "ann", 0, 1)
    warrants = rig.game.view.warrants
    rig.load(*dice)
    assert rig.do("burn", version="ann.v0")["burned"].filed
    assert [piece.material.name for piece in rig.game.view.slots[0].file] == ["ann v1"]
    assert [version.id for version in rig.game.versions()] == ["ann.v1"]
    assert list(form(rig, "ann", 0)) == ["no_version"]
    assert (rig.officer.suspicion, rig.game.view.warrants) == (suspicion, warrants)
    assert rig.refusal("burn", version="ann.v0") == "no_page"
    assert submitted(rig).taken_later == {}


@pytest.mark.parametrize(("suspicion", "total", "after"), [(4, 9, 4), (5, 7, 6)])
def test_the_inspector_counts_the_pages(suspicion, total, after):
    rig = doubted()
    confront(rig, "ann", 0)
    rig.officer.suspicion = suspicion
    rig.load(3, 4)
    rig.do("burn", version="ann.v0")
    assert (rig.game.view.scrutiny.page_missed, rig.officer.suspicion) == (total, after)


def test_burning_has_its_own_dice_and_cannot_reach_a_case_or_a_roll():
    rig = doubted()
    confront(rig, "ann", 0)
    form(rig, "ann", 1)
    before = dict(rig.state.chance.draws)
    rig.do("burn", version="ann.v1")
    assert rig.state.chance.draws == before | {"burnings": 2}
    assert rig.refusal("confront", slot=0, version="ann.v1") == "nothing_to_put"
    rig.do("stitch", slot=0, piece=0)
    assert rig.refusal("burn", version="ann.v0") == "stage_prepared"
    rig.do("step_back")
    rig.jail("ann")
    assert rig.refusal("burn", version="ann.v0") == "page_sent_up"


@pytest.mark.parametrize(
    ("ann", "bob", "gets_away"),
    [
        ({}, {}, False),
        ({"contacts": (Contact("bob", "", "", kin=True),)}, {}, True),
        (member(), member(), True),
        (member(), member("north"), False),
        ({"category": Category.THIEF}, {"category": Category.THIEF}, True),
    ],
)
def test_the_warned_tell_their_kin_and_their_own_group_and_word_goes_one_step(ann, bob, gets_away):
    rig = doubted("bob", "cat", ann=ann, bob=bob, cat=bob)
    confront(rig, "bob", 0, 1)
    confront(rig, "cat", 0, 1)
    rig.do("warn", citizen="ann")
    assert rig.game.view.april == ("bob", "cat")
    aftermath = submitted(rig)
    assert fate(aftermath, "bob") == ("bob warned" if gets_away else "bob taken later", "indirect")
    assert "cat" in aftermath.taken_later


def test_running_and_april_reach_homes_guardians_and_other_fates():
    guardians = (Guardian("to bob", "bob"), Guardian("to cat", "cat"))
    toll = Toll(2, "two")
    instead = Instead((Passage.UNMET,), "bob", "bob taken", toll=toll, fled="bob ran")
    rig = doubted(
        "cat",
        ann={"household": Household("h", True, "w", Children(("Ida",), guardians, "home 2"))},
        bob={"household": Household("h", True, "w", toll=Toll(9, "nine"), fled="they followed")},
        x0={"fates": Fates("j", "r", "u", "d", instead=(instead,))},
        x1={
            "fates": Fates("j", "r", "u", "d", instead=(replace(instead, fled=None, or_fled=True),))
        },
    )
    rig.jail("ann")
    rig.take("bob")
    rig.do("warn", citizen="bob")
    confront(rig, "cat", 0, 1)
    aftermath = submitted(rig)
    placement = aftermath.placement("ann")
    assert (placement.guardian, placement.passed_over) == (None, ("bob", "cat"))
    assert [aftermath.fate(id).text for id in ("x0", "x1")] == ["bob ran", "bob taken"]
    assert aftermath.home("bob").text == "they followed"
    assert [each for each, _ in aftermath.tolls()] == [toll, toll]


@pytest.mark.parametrize(
    ("jailed", "bob", "told"),
    [
        (False, "taken", [None, "april"]),
        (False, "warned", ["hurried"]),
        (True, "taken", ["bob did it", "april"]),
        (True, "warned", ["the rest", "fled"]),
    ],
)
def test_april_does_not_undo_a_cells_work_and_nobody_who_ran_is_named_in_it(jailed, bob, told):
    outcomes = (
        GroupOutcome("bob did it", taken=("ann",), free=("bob",)),
        GroupOutcome("the rest", at_least=1),
        GroupOutcome("hurried", ran=1),
    )
    line = Group("Line", "work", "untouched", outcomes, "fled", "april")
    rig = doubted("bob", groups={"line": line}, ann=member(), bob=member())
    confront(rig, "bob", 0, 1)
    if jailed:
        rig.jail("ann")
    if bob == "warned":
        rig.do("warn", citizen="bob")
    ending = submitted(rig).group("line")
    assert [ending.outcome and ending.outcome.text, *(text for text, _ in ending.sequels)] == told


def test_the_short_ending_tells_the_price_and_only_the_whole_file_who_passed_the_word():
    rig = doubted("bob", "cat", ann=member(), bob=member())
    confront(rig, "bob", 0, 1)
    confront(rig, "cat", 0, 1)
    rig.do("warn", citizen="ann")
    rig.load(1, 1)
    form(rig, "cat", 2)
    rig.do("burn", version="cat.v2")
    told = ending_of(rig)
    assert "cat taken later" in told["april"]
    assert all(f"{id} warned" in told["fled"] for id in ("ann", "bob"))
    everything = " ".join(texts_in(rig.game.short_ending()))
    assert not any(secret in everything for secret in ("story", "Line", "Underground", "Ordinary"))
    assert "Ann Test told Bob Test." in " ".join(texts_in(rig.game.audit()))
    titles = [step.title for step in rig.game.replay()]
    assert {"You warned Ann Test", "You burnt a page: cat v2"} <= set(titles)


def test_an_ending_in_which_everybody_ran_keeps_to_its_length():
    people = [f"{side}{n}" for side in "xy" for n in range(12)]
    rig = doubted(**{id: {"fates": Fates("j", "r", "u", "d", "ran " * 120)} for id in people})
    for id in people:
        rig.take(id)
        rig.do("warn", citizen=id)
    rig.do("submit")
    ending = rig.game.short_ending()
    assert word_count(ending) <= MOST_WORDS
    assert {entry.citizen for page in ending.pages for entry in page.entries} >= set(people)


@pytest.mark.parametrize(
    ("true", "false", "way"), [(1, 0, "true"), (0, 1, "false"), (1, 1, "mixed")]
)
def test_the_ending_has_words_for_true_cases_false_ones_and_both(true, false, way):
    rig = doubted()
    if true:
        confront(rig, "ann", 0)
        rig.table.slots[0].file[0].secured = True
        rig.hand_over()
    if false:
        rig.jail("bob")
    words = rig.game.edition.words
    (case,) = rig.officer.cases[-1:]
    means = words(f"ending.account.means.{'pressure' if case.confessed else 'paper'}")
    said = words(f"ending.account.{way}", count=1, names="Ann Test", others="Bob Test", means=means)
    account = ending_of(rig)["account"]
    assert account.startswith(said)
    assert ("no part in any plot" in account) == bool(true)


@pytest.mark.parametrize("is_named", [True, False])
def test_somebody_saved_by_a_burnt_page_is_told_as_far_as_the_seal_allows(is_named):
    rig = doubted()
    confront(rig, "ann", 0, 1)
    rig.do("burn", version="ann.v1")
    if is_named:
        rig.do("name", question="who", citizen="ann")
    told = ending_of(rig)
    page = told["kept" if is_named else "burnt"]
    assert "in the stove" in page
    assert ("ann released" in page, "nobody came" in page) == (is_named, not is_named)
    assert "Ann Test was still on your table" in told["account"]


@pytest.mark.parametrize("is_told_by_another", [True, False])
def test_nobody_whom_the_notebook_sent_to_april_is_said_to_have_been_spared(is_told_by_another):
    rig = doubted("bob", ann=member(), bob=member())
    confront(rig, "ann", 0, 1)
    rig.do("name", question="who", citizen="ann")
    if is_told_by_another:
        rig.take("bob")
        rig.do("warn", citizen="bob")
    told = ending_of(rig)
    assert "out of the report" not in " ".join(told.values())
    assert ("you sent no warning" in told["kept"]) == is_told_by_another


def test_an_unstitched_forgery_is_told_with_the_confession():
    rig = doubted()
    confront(rig, "ann", 0)
    rig.table.slots[0].file[0].provenance = Provenance.GENERAL
    rig.act("confess", 1, 6)
    told = ending_of(rig)
    assert "“ann v0” (forged), never stitched in" in told["handed_over"]
    assert "false paper and a signature" in told["account"]


def test_the_register_has_fear_and_resistance_as_they_stand():
    rig = doubted()
    rig.take("ann")
    rig.met["ann"].fear, rig.met["ann"].resistance = 3, 6
    assert [(e.fear, e.resistance) for e in rig.game.register() if e.id == "ann"] == [(3, 6)]


@pytest.mark.parametrize("is_named", [True, False])
def test_it_says_who_went_in_a_cells_place_only_to_somebody_who_named_the_cell(is_named):
    rig = doubted(ann=member())
    if is_named:
        rig.do("name", question="who", citizen="ann")
    rig.do("warn", citizen="ann")
    rig.jail("x0")
    account = ending_of(rig)["account"]
    assert [each in account for each in ("Line", "Ann Test", "X0 Test (clerk)")] == [is_named] * 3


@pytest.mark.parametrize("scene", ["case", "outcome", "map"])
def test_a_warning_in_a_campaign_survives_a_save_and_can_bring_an_arrest(edition, tmp_path, scene):
    game = open_game(edition, state := new_state(edition, 1, Posting(1)))
    bot = bot_for(game, "honest")

    def warnings():
        return [offer for offer in game.notebook_offers if offer.verb == "warn"]

    while game.view.scene != scene or not state.officer.releases or not warnings():
        game.choose(bot.choose(game.view, game.offers).id)
    state.officer.suspicion = edition.scenario.tuning.career.detained_suspicion - 1
    citizen = (offer := warnings()[0]).args["citizen"]
    assert game.choose(offer.id).refusal is None
    (file := tmp_path / "game.toml").write_text(to_toml(Snapshots().take(state)), encoding="utf-8")
    assert load_state(file, edition.scenario) == state
    fled = next(page for page in game.short_ending().pages if page.id == "fled")
    assert [entry.citizen for entry in fled.entries] == [citizen]


def test_a_save_keeps_april_and_refuses_an_arrest_with_no_confronting_behind_it(tmp_path):
    rig = doubted()
    confront(rig, "ann", 0, 1, 2)
    rig.do("burn", version="ann.v2")
    rig.do("submit")
    (file := tmp_path / "game.toml").write_text(to_toml(Snapshots().take(rig.state)), "utf-8")
    assert load_state(file, rig.desk.scenario).history == rig.state.history
    rig.state.history[-1] = history.TakenLater("ann", cause=0)
    file.write_text(to_toml(Snapshots().take(rig.state)), "utf-8")
    with pytest.raises(FileError, match="should have a confronting"):
        load_state(file, rig.desk.scenario)
