"""The shipped people's fates, as the audit tells them when only one of them is jailed."""

import re

import pytest

from minterm.bots.play import play_out
from minterm.gameplay.desk.game import DeskGame
from minterm.rules.cards import Provenance, find_id
from minterm.rules.desk.hand_over import jail
from minterm.rules.desk.play import Desk
from minterm.rules.history import TookCitizen
from minterm.rules.officer_and_city import Piece
from minterm.rules.people import Passage
from tests.players import open_game

# The usual ways of saying it. A death that is only implied is the writer's care.
DEATH = re.compile(
    r"\b(?:[Hh]e|[Ss]he|and|before he|before she|when he|when she) "
    r"(?:died|was (?:shot|killed|drowned)|lived (?:until|to \d|to (?:be )?[a-z]+ty))"
    r"|\b(?:his|her) (?:death|funeral)\b|\bkilled (?:him|her)\b"
)
# Where the death is another's: a bear's, a dog's, or a wife's.
ANOTHERS = {
    ("belova-rufina", "unmet"),
    ("popova-anfisa", "released"),
    ("vetrov-leonid", "released"),
}


def audit_after_jailing(edition, citizen, with_find=False):
    game, state = open_game(edition, 1)
    desk = Desk(state, edition.scenario)
    desk.table.citizens.withdraw(citizen)
    desk.seat(citizen)
    desk.add_event(TookCitizen(citizen))
    (slot,) = desk.table.citizen_slots()
    if with_find:
        desk.city.met[citizen].searched = True
        desk.table.slots[slot].file.append(Piece(find_id(citizen), Provenance.OWN))
    jail(desk, slot, confessed=True, cause=None)
    assert game.do("submit").refusal is None
    return {page.id: page.entries for page in game.audit().epilogue}


def test_every_passage_that_says_somebody_died_is_marked_fatal(edition):
    unmarked = set()
    for id, citizen in edition.scenario.cast.items():
        fates = citizen.fates
        passages = [Passage.JAILED, Passage.RELEASED, Passage.UNMET]
        passages += [Passage.WARNED] if fates.warned else []
        passages += [Passage.TAKEN_LATER] if fates.taken_later else []
        for passage in passages:
            texts = [(citizen.passage(passage), None)]
            texts += [(i.text, i) for i in fates.instead if passage in i.of]
            if fates.unfound:
                texts.append((fates.unfound.version(passage) or "", None))
            for text, instead in texts:
                if DEATH.search(text) and not fates.tell_of_death(passage, instead):
                    unmarked.add((id, passage.value))
    assert unmarked == ANOTHERS


@pytest.mark.parametrize(
    ("jailed", "dead", "cause"),
    [
        ("zorin-innokenty", "Innokenty Zorin", "direct"),
        ("shapiro-zalman", "Zalman Shapiro", "direct"),
        ("shirokova-ulita", "Ulita Shirokova", "direct"),
        ("ptitsyn-lavr", "Lavr Ptitsyn", "direct"),
        ("teplova-agnia", "Agnia Teplova", "direct"),
        ("krause-otto", "Amalia Krause", "indirect"),
        ("sokol-yadviga", "Lavr Ptitsyn", "indirect"),
        ("yasnaya-regina", "Kondrat Dubov", "indirect"),
        ("yasnaya-regina", "Tatyana Aksyonova", "indirect"),
        ("ershova-valeria", "Nil Ershov", "indirect"),
        ("ilyina-sofya", "Seven diabetics", "indirect"),
        ("kuritsyn-yevsei", "Marat Nikitin", "independent"),
        ("zorin-innokenty", "Amalia Krause", "independent"),
        ("zorin-innokenty", "Anna Gavrilova", "independent"),
    ],
)
def test_the_roll_gives_each_death_to_its_cause(edition, jailed, dead, cause):
    roll = audit_after_jailing(edition, jailed)["deaths"][0].blocks
    assert [line.cause for line in roll if dead in line.text] == [cause]


@pytest.mark.parametrize(
    ("citizen", "evidence"),
    [
        ("khabibulin-anvar", "The model"),
        ("lebed-ksenia", "secret commission"),
        ("lukin-gerasim", "cabbage"),
        ("lyutova-varvara", "fourteen"),
        ("pak-yelizaveta", "postmark"),
        ("pankov-sidor", "sixty words"),
        ("petrenko-gnat", "four hostile armies"),
        ("sorokina-pelageya", "five foreign powers"),
        ("tikhaya-matryona", "German words"),
        ("yudina-alevtina", "secret documents"),
    ],
)
@pytest.mark.parametrize("with_find", [True, False])
def test_a_sentence_cites_a_find_only_if_it_was_in_the_file(edition, citizen, evidence, with_find):
    (entry,) = audit_after_jailing(edition, citizen, with_find)["handed_over"]
    assert (evidence in entry.blocks[-1].text) == with_find


@pytest.mark.parametrize(
    ("citizen", "evidence"), [("golovina-nadezhda", "poison"), ("gulyaev-timofei", "explosives")]
)
def test_a_sentence_with_no_second_version_cites_no_find(edition, citizen, evidence):
    (entry,) = audit_after_jailing(edition, citizen)["handed_over"]
    assert evidence not in entry.blocks[-1].text


def test_the_unmet_are_at_home_where_their_fates_and_cells_have_them(edition):
    opening = audit_after_jailing(edition, "zorin-innokenty")["never_met"][0].blocks[0].text
    assert "sent home" in opening
    assert "April" not in opening


@pytest.mark.parametrize("seed", range(6))
def test_a_death_has_one_cause_on_the_roll_and_on_its_own_page(edition, seed):
    game = play_out(DeskGame.new(edition, seed), "random")
    deaths = next(page for page in game.audit().pages if page.id == "deaths")
    on_the_roll = {block.text: block.cause for block in deaths.entries[0].blocks}
    for entry in deaths.entries[1:]:
        causes = {cause for line, cause in on_the_roll.items() if entry.title in line}
        assert entry.blocks[0].cause in causes, entry.title
