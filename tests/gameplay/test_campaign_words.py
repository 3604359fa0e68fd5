"""What a campaign says is true of what was played, and is not said twice running."""

import pytest

from minterm.gameplay.modes import open_game
from minterm.gameplay.quarter.review import review
from minterm.gameplay.quarter.teller import tell
from minterm.rules.cards import Article, Provenance
from minterm.rules.mincity.events import Exiled, Jailed, Killed
from minterm.rules.mincity.roles import Role
from minterm.rules.mincity.settlement import PLAYER
from minterm.rules.mystery.pins import version_made_by
from minterm.rules.officer_and_city import Piece
from minterm.rules.quarter import events, stories
from minterm.rules.quarter.play import Journey
from minterm.ui.shared.inquiry.grave_moves import in_a_story
from minterm.ui.shared.wording import Wording
from tests.gameplay.test_campaign_audit import Sitting
from tests.route import Route


def journey_of(route):
    return Journey(route.state, route.edition.scenario)


def test_a_trigger_goes_through_its_own_lines_in_turn(edition):
    journey = journey_of(Route())
    fired = [events.KeepsakeFired("railway-guide", trigger) for trigger in (0, 1, 0, 0, 0)]
    for event in fired:
        journey.add_event(event)
    first, _, second, third, fourth = (news.text for news in tell(journey, edition, fired))
    assert "Tuesdays" in first
    assert len({first, second, third}) == 3
    assert fourth == first


@pytest.mark.parametrize(
    ("event", "word"),
    [
        (Killed(PLAYER, Role.BOSS), "your alias"),
        (Exiled(PLAYER, Role.BOSS), "alias|cap"),
        (Jailed(PLAYER), "powder store"),
        (Jailed(PLAYER + 1), "sledge|warrant|lorry"),
    ],
)
def test_each_review_tells_afresh_how_the_officer_left_the_mine(edition, event, word):
    journey, told = journey_of(Route()), set()
    for act in (1, 2, 3):
        journey.campaign.act = act
        journey.add_event(events.ActBegan(act))
        assert "alias" not in review(journey, edition)
        journey.add_event(event)
        told.add(text := review(journey, edition))
        assert any(each in text for each in word.split("|"))
    assert len(told) == 3


@pytest.mark.parametrize(
    ("article", "said"), [(Article.SABOTAGE, "as it stood"), (Article.AGITATION, "made to fit")]
)
def test_a_reworded_paper_was_made_to_fit_only_if_it_did_not(edition, article, said):
    case = Sitting(indictment="wrecker")
    paper = next(id for id, each in edition.scenario.materials.items() if each.article is article)
    case.desk.table.slots[0].file.append(Piece(paper, Provenance.OWN, secured=True))
    case.campaign.summons.reworded.append(paper)
    case.desk.add_event(events.Reworded(case.citizen, paper))
    case.jail(case.citizen, confessed=False)
    case.close()
    case.end()
    assert said in case.page_of()


def test_somebody_handed_over_is_one_beat_that_begins_with_their_fate(edition):
    case = Sitting()
    case.jail(case.citizen)
    case.close()
    case.end()
    (entry,) = next(p for p in case.game.short_ending().pages if p.id == "handed_over").entries
    fates = edition.scenario.cast[case.citizen].fates
    assert entry.blocks[0].text in (fates.jailed, fates.unfound and fates.unfound.jailed)
    assert (entry.pauses, entry.blocks[-1].text) == ((), "On file: a confession.")


def test_a_man_who_pays_for_the_twins_contradicts_saburova(edition):
    made = version_made_by(edition.scenario, "saburova-rimma.one", "khabibulin-anvar.twins")
    assert made == "saburova-rimma.fathers"


@pytest.mark.parametrize(
    ("waiting", "said"), [([], "nobody in this docket"), (["moroz-yakov"], "still missing")]
)
def test_a_near_pair_says_whether_the_docket_can_complete_it(waiting, said):
    route = Route()
    route.enter("case", district="station")
    docket = route.state.activity.citizens
    docket.open, docket.deck = [], ["saburova-rimma", "yudina-alevtina"]
    route.do("take_citizen")
    route.do("take_citizen")
    docket.deck += waiting
    route.game.inner.do("pin", detail="saburova-rimma.torch")
    (news,) = route.game.inner.do("pin", detail="yudina-alevtina.doors").events
    assert said in news.text


@pytest.mark.parametrize(("honest", "said"), [(1, "made to fit"), (2, "as it stood")])
def test_a_forgery_beside_a_true_paper_made_the_file_fit_only_if_it_was_needed(
    edition, honest, said
):
    case, written = Sitting(indictment="habit"), edition.scenario.materials
    papers = [id for id, each in written.items() if each.article is Article.SABOTAGE]
    kinds = [Provenance.OWN] * honest + [Provenance.GENERAL]
    for paper, provenance in zip(papers, kinds, strict=False):
        case.desk.table.slots[0].file.append(Piece(paper, provenance, secured=True))
    case.jail(case.citizen, confessed=False)
    case.close()
    case.end()
    assert said in case.page_of()


def test_the_account_owns_to_pressure_that_brought_no_signature():
    case = Sitting()
    case.press()
    case.jail(case.citizen, confessed=False)
    case.close()
    case.end()
    assert f"You also had {case.name} pressed for a signature" in case.ending


@pytest.mark.parametrize(("worth", "counted"), [(9, [9]), (1, [4])])
def test_a_file_from_past_the_quota_takes_a_lesser_ones_place_and_adds_none(worth, counted):
    case = Sitting()
    extra = case.seat()
    case.jail(case.citizen)
    case.jail(extra)
    first, second = case.state.officer.cases
    first.value, second.value = 4, worth
    case.close()
    case.end()
    terms = case.state.verdict.reports[0].terms
    assert [term.points for term in terms if term.name == "case"] == counted
    assert next(term.count for term in terms if term.name == "kpi_short") == 5


@pytest.mark.parametrize(("suspicion", "is_warned"), [(6, False), (9, True)])
def test_an_events_last_choice_warns_an_officer_who_is_near_arrest(suspicion, is_warned):
    route = Route()
    route.state.officer.suspicion = suspicion
    stories.tell(Journey(route.state, route.edition.scenario), "knows-last-favourite")
    game = open_game(route.edition, route.state).inner
    offer = next(filter(game.ends_the_story, game.offers))
    question = in_a_story(game, Wording(route.edition), offer, list)
    assert ("Your suspicion is 9. At 10 you are arrested." in question.text) == is_warned
