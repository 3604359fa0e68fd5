"""Over many random games, the epilogue never contradicts itself or blames the blameless."""

import re
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from minterm.bots.play import play_out
from minterm.gameplay import modes
from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.document import Consequence, Figures
from minterm.rules import history
from minterm.rules.cards import find_id
from minterm.rules.desk.hand_over import jail
from minterm.rules.mystery.notebook import Formed
from minterm.rules.people import (
    Children,
    Fates,
    Guardian,
    Health,
    Household,
    Passage,
    Unfound,
    group_of,
)
from minterm.storage.saves.snapshot import load_state
from tests.players import open_game, wandered
from tests.rig import MISS, Rig, stock_deal

PAGES = ["night", "handed_over", "let_go", "deaths", "families", "networks", "never_met", "totals"]
# Long purges, which are proved together so that they are played only once.
HARD_SEEDS = range(21, 40, 2)


def consequences(*entries):
    return [b for entry in entries for b in entry.blocks if isinstance(b, Consequence)]


def pages_of(game):
    return {page.id: page.entries for page in game.audit().epilogue}


def purge(edition, seed):
    """Far more arrests than random play makes, along the links, so that homes lose several."""
    game, state = open_game(edition, seed)
    for turn in range(40 * (1 + seed % 40)):
        wishes = [
            "go_on",
            "roll",
            "finalize",
            *(["link"] if turn % 5 == 0 else []),
            "confess",
            "take_citizen",
        ]
        offer = next(offer for verb in wishes for offer in game.offers if offer.verb == verb)
        game.choose(offer.id)
    game.do("finalize")
    game.do("submit")
    return game, state


def conscience(edition, seed):
    """Confronts a group and its neighbours with all there is, and jails, warns or leaves each."""
    game, state = open_game(edition, seed)
    scenario, random = edition.scenario, Random(seed)
    group = sorted(scenario.groups)[seed % len(scenario.groups)]
    people = [id for id, citizen in scenario.cast.items() if group_of(citizen) == group][:8]
    people += [contact.id for id in people for contact in scenario.cast[id].contacts]
    people += random.sample(sorted(scenario.cast), 12)
    for id in random.sample(sorted(set(people)), len(set(people))):
        state.notebook.warrants = 1
        game.do("send_for", citizen=id)
        for version, written in scenario.versions_of(id).items():
            state.notebook.versions.append(Formed(version, written.pairs[0]))
            game.do("confront", slot=0, version=version)
        way = random.choices(["jail", "warn", "release"], [seed % 3, seed % 4, 3])[0]
        if way == "jail":
            jail(game._play, 0, confessed=True, cause=None)
        else:
            game.do(way, **({"citizen": id} if way == "warn" else {"slot": 0}))
    game.do("submit")
    return game, state


def some_game(edition, seed):
    return purge(edition, seed) if seed % 2 else wandered(edition, seed, 10 * seed)


def assert_all_that_was_done_is_told(edition, state, pages):
    """Every paper and all pressure is on the person's page, and no quotation stands bare."""
    people = pages["handed_over"] + pages["let_go"]
    page_of = {entry.citizen: entry for entry in reversed(people)}
    for event in state.history:
        if isinstance(event, history.Attached):
            name = edition.scenario.material(event.material).name
            blocks = page_of[event.citizen].blocks
            assert any(getattr(block, "lead", "").startswith(f"{name}, ") for block in blocks)
    for id, person in state.city.met.items():
        (did,) = (b.text for b in page_of[id].blocks if getattr(b, "lead", "") == "What you did.")
        acts = [e for e in state.history if isinstance(e, history.Pressed) and e.citizen == id]
        own = sum(not state.history[act.cause].is_firing for act in acts)
        assert len(acts) == person.pressure
        assert (edition.words("audit.did.pressed", count=own) in did) == bool(own)
    for entry in people:
        for before, block in pairwise((None, *entry.blocks)):
            if getattr(block, "tone", "") == "quote":
                # A field left empty would leave a gap in the sentence.
                assert re.fullmatch(r"\S+( [^\s,:]\S*)+:", before.text)


@pytest.mark.parametrize("seed", [seed for seed in range(80) if seed not in HARD_SEEDS])
def test_no_epilogue_contradicts_itself(edition, seed):
    assert_no_contradiction(edition, *some_game(edition, seed))


@pytest.mark.parametrize("seed", range(20))
def test_nor_does_one_in_which_people_ran_or_were_taken_in_april(edition, seed):
    game, state = conscience(edition, seed)
    assert any(isinstance(event, history.TakenLater | history.Escaped) for event in state.history)
    assert_no_contradiction(edition, game, state)


@pytest.mark.parametrize(("seed", "bot"), [(1, "brute"), (2, "careerist"), (3, "honest")])
def test_no_epilogue_of_the_quarter_contradicts_itself(edition, seed, bot):
    state = modes.new_state(edition, seed, modes.Posting(1))
    assert_no_contradiction(edition, play_out(modes.open_game(edition, state), bot), state)


@pytest.mark.parametrize("name", ["desk-1-finished", "quarter-1-finished"])
def test_a_game_finished_under_an_earlier_release_is_told_in_full(edition, name):
    state = load_state(Path(__file__).parents[2] / "saves" / f"{name}.toml", edition.scenario)
    assert_no_contradiction(edition, modes.open_game(edition, state), state)


def in_april(cast, state, already_taken):
    """Who was warned, who else got away, and who was taken, worked out afresh."""
    events = state.history
    warned = {event.citizen for event in events if isinstance(event, history.Warned)}
    burnt = {event.version for event in events if isinstance(event, history.Burned)}
    put = [
        e.citizen for e in events if isinstance(e, history.Confronted) and e.version not in burnt
    ]
    down = {id for id in put if put.count(id) > 1} - warned - already_taken
    told = {
        contact.id
        for id in warned
        for contact in cast[id].contacts
        if contact.kin or group_of(cast[id]) == group_of(cast[contact.id]) is not None
    }
    return warned - already_taken, down & told, down - told


def assert_no_contradiction(edition, game, state):
    cast, met, pages = edition.scenario.cast, state.city.met, pages_of(game)
    limits = edition.scenario.tuning.citizens.fatal_pressure
    jailed = {case.citizen for case in state.officer.cases}
    killed = {id for id, person in met.items() if person.pressure >= limits[cast[id].health]}
    warned, escaped, later = in_april(cast, state, jailed | killed)
    taken, fled = jailed | killed | later, warned | escaped
    gone = taken | fled
    everything = consequences(*(entry for entries in pages.values() for entry in entries))
    told = {consequence.text for consequence in everything}

    files = {case.citizen: [p.material for p in case.pieces] for case in state.officer.cases}
    roll = consequences(pages["deaths"][0])

    def about(page):
        return {entry.citizen for entry in pages[page]} - {None}

    assert [page for page in pages if page in PAGES] == PAGES  # not every game has the town's
    assert (about("handed_over"), about("never_met")) == (jailed, set(cast) - set(met))
    assert about("let_go") >= set(met) - jailed
    assert about("families") == gone
    assert about("networks") == set(cast)
    assert_all_that_was_done_is_told(edition, state, pages)
    for consequence in everything:
        assert consequence.text
        assert bool(consequence.decision) == (consequence.cause != "independent")

    for id, citizen in cast.items():
        fate = Passage("jailed" if id in jailed else "released" if id in met else "unmet")
        fate = Passage.WARNED if id in fled else Passage.TAKEN_LATER if id in later else fate
        insteads = citizen.fates.instead
        in_force = {
            i: i.if_fled if i.taken in fled else i.text for i in insteads if i.taken in gone
        }
        every_fate = {citizen.fates.died, *(i.text for i in insteads if i.of != (Passage.WITHOUT,))}
        every_fate |= {citizen.passage(p) for p in Passage if p is not Passage.WITHOUT}
        every_fate |= {i.fled for i in insteads if i.of != (Passage.WITHOUT,)}
        unfound = citizen.fates.unfound
        every_fate |= {unfound.jailed, unfound.released} if unfound else set()
        version = next((i for i in insteads if fate in i.of and in_force.get(i)), None)
        true_fate = in_force[version] if version else citizen.passage(fate)
        if unfound and not version and fate in (Passage.JAILED, Passage.RELEASED):
            mattered = find_id(id) in files[id] if id in jailed else met[id].searched
            true_fate = true_fate if mattered else getattr(unfound, fate) or true_fate
        assert told & every_fate == {citizen.fates.died if id in killed else true_fate}

        fatal = fate in citizen.fates.fatal
        fatal = version.fatal if version and version.fatal is not None else fatal
        assert (id in about("deaths")) == bool(id in killed or fatal)
        on_the_roll = [line.cause for line in roll if citizen.name in line.text]
        if id in killed or (fatal and id in jailed):
            assert on_the_roll == ["direct"]
        elif fatal and id in later:
            assert on_the_roll == ["indirect"]
        elif fatal and version:
            assert on_the_roll == ["independent" if version.natural else "indirect"]
        elif fatal and id in fled:
            cause = "direct" if id in warned else "indirect"
            assert on_the_roll == ["independent" if citizen.fates.dying else cause]
        elif fatal:
            hastened = id in met and not citizen.fates.natural
            assert on_the_roll == ["direct" if hastened else "independent"]
        else:
            assert not on_the_roll

        home = citizen.household
        assert (home.fled in told) == bool(home.fled and id in fled)
        assert id in taken or home.without not in told
        if children := citizen.household.children:
            homes = [g.text for g in children.guardians if g.id not in gone] + [children.orphanage]
            possible = {children.orphanage, *(guardian.text for guardian in children.guardians)}
            assert told & possible == ({homes[0]} if id in taken else set())
            for guardian in children.guardians:
                assert guardian.text not in told or guardian.id not in gone

    for id, group in edition.scenario.groups.items():
        members = {member for member in cast if group_of(cast[member]) == id}
        lost = members & gone - later
        shown = [outcome for outcome in group.outcomes if outcome.text in told]
        assert len(shown) + (group.untouched in told) == 1
        assert not (lost and group.untouched in told)
        for outcome in shown:
            assert taken - later >= set(outcome.taken)
            assert not lost & set(outcome.free)
        assert (group.april in told) == bool(members & later)
        assert (group.fled in told or any(each.ran for each in shown)) == bool(members & fled)


def test_nor_do_those_that_reach_the_hard_cases(edition):
    stamps, causes = set(), set()
    for seed in HARD_SEEDS:
        game, state = some_game(edition, seed)
        assert_no_contradiction(edition, game, state)
        pages = pages_of(game)
        stamps |= {entry.stamp for entry in pages["families"] + pages["deaths"]}
        causes |= {consequence.cause for consequence in consequences(*pages["never_met"])}
    assert stamps >= {"Children's Home No. 2", "Died in custody", "Never came home"}
    assert causes == {"independent", "indirect"}


@pytest.mark.parametrize("seed", range(3))
def test_an_officer_who_did_nothing_is_blamed_for_nothing(edition, seed):
    game = DeskGame.new(edition, seed)
    game.do("take_material")
    game.do("submit")
    everything = consequences(*(entry for entries in pages_of(game).values() for entry in entries))
    assert len(everything) > 200
    assert {consequence.cause for consequence in everything} == {"independent"}
    verdict = game.audit().career.entries[1].blocks[0].text
    assert verdict == edition.words("superiors.report.refused")


@pytest.mark.parametrize("bot", ["honest", "brute", "careerist"])
def test_the_lines_of_the_career_page_add_up_to_the_score(edition, bot):
    audit = play_out(DeskGame.new(edition, 4), bot).audit()
    rows = audit.career.entries[0].blocks[0].rows
    assert sum(int(points.replace("−", "-")) for _, points in rows) == audit.score


def test_a_case_says_where_each_piece_came_from_and_whether_the_confession_was_true():
    rig = Rig()
    rig.do("attach", source=rig.lay_find("bob"), slot=0)
    rig.jail("ann")
    rig.do("submit")
    (entry,) = pages_of(rig.game)["handed_over"]
    said = {block.lead: block.text for block in entry.blocks if hasattr(block, "lead")}
    assert "bob truth" in said["bob find, planted. It was Bob Test's, and so is its story."]
    assert said["The confession."] == "It was false."
    assert entry.blocks[-1] == ("ann jailed", "direct", "Because you took Ann Test's confession.")


@pytest.mark.parametrize(
    ("answer", "stamp"),
    [("accept_deal", "Taken"), ("go_on", "Refused"), ("step_back", "Never answered")],
)
def test_every_deal_is_told_with_its_answer(answer, stamp):
    rig = Rig(ann={"deal": stock_deal()})
    rig.do("search", slot=0)
    rig.do(answer)
    rig.do("submit")
    deal = pages_of(rig.game)["let_go"][-1]
    assert (deal.stamp, deal.blocks[1].text, deal.blocks[-1].text) == (
        stamp,
        "offer 1",
        "deal truth",
    )


@pytest.mark.parametrize("released", [True, False])
def test_forgery_and_pressure_are_told_of_someone_who_was_not_handed_over(released):
    rig = Rig()
    rig.load(1, 1)
    rig.do("attach", source=rig.lay_find("bob"), slot=0)
    rig.act("stitch", 6, 6, piece=0)
    rig.act("confess", *MISS)
    rig.act("confess", *MISS)
    if released:
        rig.do("release", slot=0)
    rig.do("submit")
    pages = pages_of(rig.game)
    (entry,) = pages["let_go"]
    said = {block.lead: block.text for block in entry.blocks if hasattr(block, "lead")}
    assert said["What you did."] == (
        "You had Ann Test brought up. You put one false paper in the file. "
        "You tried once to stitch a paper in. You used pressure twice."
    )
    assert "bob find, planted and stitched in. It was Bob Test's, and so is its story." in said
    assert any("sleeping at home" in block.text for block in entry.blocks) != released


def test_the_owner_of_a_planted_find_is_told_where_it_went():
    rig = Rig()
    rig.act("search", 1, 3)
    rig.do("attach", source=rig.slot_of(find_id("ann")), slot=rig.take("bob"))
    rig.do("submit")
    texts = [block.text for block in pages_of(rig.game)["let_go"][0].blocks]
    assert "You planted it in Bob Test's file." in texts


def test_the_replay_tells_the_same_version_of_a_fate_as_the_audit():
    fates = Fates("by the find", "released", "unmet", "died", unfound=Unfound("without it"))
    rig = Rig(ann={"fates": fates})
    rig.jail("ann")
    rig.do("submit")
    replayed = [b for step in rig.game.replay() for b in step.truth if isinstance(b, Consequence)]
    assert replayed == consequences(*pages_of(rig.game)["handed_over"])
    assert [fate.text for fate in replayed] == ["without it"]


def test_each_quotation_says_what_drew_it():
    rig = Rig()
    rig.act("search", *MISS)
    rig.act("link", 1, 4)
    rig.jail("ann")
    rig.do("submit")
    blocks = pages_of(rig.game)["handed_over"][0].blocks
    quoted = [(a.text, b.text) for a, b in pairwise(blocks) if getattr(b, "tone", "") == "quote"]
    assert quoted == [
        ("When a search had come to nothing:", "ann failure 0"),
        ("Asked about Bob Test:", "ann on bob"),
        ("On signing the confession:", "ann confession"),
    ]


def test_a_link_between_two_strangers_is_there_to_look_up():
    rig = Rig()
    rig.do("submit")
    entry = next(entry for entry in pages_of(rig.game)["networks"] if entry.citizen == "x0")
    assert entry.optional
    assert [(tie.lead, tie.text) for tie in entry.blocks] == [
        ("Missed: Y0 Test (Ordinary).", "x0 tie y0")
    ]


def test_someone_who_died_on_the_table_is_not_said_to_have_been_let_go():
    rig = Rig(ann={"health": Health.FRAIL})
    for _ in range(3):
        rig.act("confess", *MISS)
    rig.do("submit")
    pages = pages_of(rig.game)
    assert pages["deaths"][0].blocks[0].text.endswith("with the card still on your table.")
    told = " ".join(block.text for block in pages["let_go"][0].blocks)
    assert "closed ward" in told
    assert "sleeping at home" not in told


def test_a_stranger_who_took_in_children_was_reached():
    children = Children(("Ida",), (Guardian("to bob", id="bob"),), "home 2")
    rig = Rig(ann={"household": Household("home", True, "without", children)})
    rig.jail("ann")
    rig.do("submit")
    bob = pages_of(rig.game)["never_met"][1]
    assert (bob.citizen, bob.optional) == ("bob", False)
    assert consequences(bob)[0][:2] == ("Bob Test was left with the care of Ida.", "indirect")


def test_guesses_are_set_beside_the_truth_and_do_not_score():
    scores = set()
    for guess in ("thief", "ordinary"):
        rig = Rig()
        rig.act("search", *MISS)
        rig.do("mark", citizen="ann", guess=guess)
        rig.do("submit")
        blocks = pages_of(rig.game)["totals"][1].blocks
        table = next(block for block in blocks if isinstance(block, Figures))
        assert table.rows == (("Ann Test", guess.title(), "Ordinary"),)
        scores.add(rig.game.audit().score)
    assert len(scores) == 1
