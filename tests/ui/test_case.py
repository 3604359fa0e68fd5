"""A case of the Quarter at the card table, played by keys."""

from minterm.rules.desk.table import Slot
from minterm.rules.history import Pressed
from minterm.rules.officer_and_city import Case, HeldBoost
from minterm.rules.quarter.campaign import HeldKeepsake
from minterm.ui.shared.desk.spots import CASE_ZONES, MARKET
from minterm.ui.tui.desk import arrows
from minterm.ui.tui.desk.blotter import Keepsake
from minterm.ui.tui.notebook.sorting import by_person
from tests.copies import copy_of
from tests.route import Route
from tests.ui.player import play, words_after


def a_case(*keepsakes, indictment="habit", **terms):
    route = Route(3)
    route.campaign.keepsakes = [HeldKeepsake(card) for card in keepsakes]
    route.enter("case", district="station", indictment=indictment, **terms)
    return route


def with_a_file(route):
    """Somebody sits in the first slot, and their own find is secured and is enough."""
    route.campaign.keepsakes += HeldKeepsake("pass-key"), HeldKeepsake("tweezers")
    route.do("take_citizen")
    route.campaign.summons.alibis[route.view.case.slots[0].citizen.id] = 1
    return refreshed(route)


def refreshed(route):
    route.game.inner._changed(route.state)
    return route


def lit(player):
    cards = player.app.screen.query(Keepsake)
    return [card.piece[0].id for card in cards if card.display and card.has_class("-fired")]


def test_the_indictment_stays_in_sight_and_marks_the_papers_that_it_wants():
    route = a_case(indictment="tongue")
    tray, papers = route.state.activity.materials, route.edition.scenario.materials
    for slot, article in enumerate(("agitation", "sabotage"), 4):
        tray.withdraw(paper := next(id for id in papers if papers[id].article == article))
        route.state.activity.slots[slot] = Slot(material=paper)
    table, *covered = words_after(refreshed(route).game, "enter", "t 1", "f")
    assert "★agitation" in table
    assert "sabotage" in table
    assert "★sabot" not in table
    assert all("“A loose tongue”: agitation □ pays" in words for words in (table, *covered))


def test_keepsakes_that_fire_from_one_move_are_lit_and_told_in_order():
    route = a_case("abacus", "pass-key", "tweezers")

    async def script(player):
        await player.press("enter", "t", "1")
        told = "◆ Pass key: While", "◆ Tweezers: It goes", "◆ Tweezers: Nobody"
        assert sorted(told, key=player.words.index) == list(told)
        assert lit(player) == ["pass-key", "tweezers"]
        await player.press("b")
        assert "person made to confess" in player.words
        await player.press("enter")
        assert lit(player) == []

    play(route.game, script)
    assert route.view.case.slots[0].file[0].secured


def test_the_arrows_reach_everything_in_a_case():
    async def script(player):
        await player.press("enter", "enter")
        regions, reached = player.app.screen.table.regions(), {MARKET[0]}
        ways = [(way, step) for way in (arrows.beside, arrows.beyond) for step in (-1, 1)]
        for _ in range(12):
            reached |= {way(regions, spot, step) for spot in reached for way, step in ways}
        assert reached == set(regions)
        assert {spot.zone for spot in reached} >= set(CASE_ZONES)

    play(a_case("abacus", "tweezers", opponent="rival").game, script)


def test_a_case_opens_with_its_opponent_then_its_terms_then_what_fired():
    route = a_case("wastepaper-basket", opponent="doctor")
    opponent, terms, table = words_after(route.game, "", "enter", "enter")
    assert "school exercise book" in opponent
    assert "do not agree" in terms
    assert "◆ Wastepaper basket: You smooth out" in table
    assert "Doctor Anichkova" in table
    assert "Each confession adds" in table


def test_one_key_seats_the_docket_and_a_keepsake_is_seen_to_answer_a_version():
    route = a_case("reading-glass")
    waiting = len(route.view.case.citizens) + route.view.case.citizen_deck
    mystery = route.campaign.summons.mysteries[0]

    async def script(player):
        await player.press("enter", "w")
        assert sum(map(bool, route.view.case.slots)) == waiting
        route.do("pin", detail=mystery.details[0])
        await player.press("p")
        player.app.screen.query_one("DetailsPage").go_to(mystery.details[1])
        await player.press("enter")
        assert "Reading glass: You show the two lines" in player.words
        assert route.game.versions()[0].article in player.words
        await player.press("escape", "escape")
        assert lit(player) == ["reading-glass"]

    play(route.game, script)


def test_past_the_quota_handing_over_gives_its_terms_and_closing_settles_the_indictment():
    route = with_a_file(a_case(indictment="system"))
    route.state.activity.quota = 0
    route.officer.suspicion = route.edition.scenario.tuning.career.detained_suspicion - 1
    asked, closing = words_after(refreshed(route).game, "h", "escape e")
    assert "Past the quota: no KPI" in asked
    assert asked.count("arrested") == 1
    assert not route.officer.cases
    assert "CLOSE THE CASE?" in closing
    assert "The indictment is not met: 0 of 3" in closing


def test_grave_deeds_say_that_they_stay_on_the_record():
    warning, pressing = words_after(with_a_file(a_case()).game, "u", "escape c")
    assert "A warning stays on your record" in warning
    assert "floor +1" in pressing


def test_one_key_tries_a_failed_roll_again_with_the_same_boosts():
    route = a_case()
    boosts = route.edition.scenario.boosts
    card = next(id for id, b in boosts.items() if b.wear == "permanent" and "search" in b.actions)
    route.officer.boosts, route.officer.result_cards = [HeldBoost(card)], []
    route.do("take_citizen")
    route.state.chance.queued = [1] * 8
    table, laid = route.game.inner, []
    do = table.do

    def noting_boosts(verb, **args):
        if verb == "roll":
            laid.append(table.view.action.boosts)
        return do(verb, **args)

    table.do = noting_boosts
    words_after(route.game, "f enter", "enter")
    assert laid == [(0,), (0,)]


def test_closing_empty_with_the_plan_met_and_a_full_reputation_gives_the_true_terms():
    route = a_case()
    tuning, summons = route.edition.scenario.tuning, route.campaign.summons
    route.officer.cases.append(Case("tsoi-nina", [], True, tuning.table.plan, 1))
    route.officer.reputation, summons.cases = tuning.officer.max_reputation, 1
    table, closing = words_after(refreshed(route).game, "enter", "e")
    assert "a merit" in table
    assert "1 suspicion and no reprimand" in closing
    assert "counts as missed" in closing


def test_handing_over_names_who_will_answer_and_gives_the_value_that_is_scored():
    route = with_a_file(a_case("letter-scales", opponent="theorist"))
    before = copy_of(route.state)
    (asked,) = words_after(route.game, "h")
    assert route.state == before
    route.do("hand_over", slot=0)
    assert f"worth {route.officer.cases[0].value}," in asked
    assert "Captain Ozhogin: value −3. Letter scales: value +2." in asked


def test_closing_names_the_opponent_the_arrest_and_whoever_may_complain():
    route = with_a_file(a_case(indictment=None, opponent="theorist"))
    route.state.activity.quota = 0
    route.state.city.met[route.view.case.slots[0].citizen.id].pressure = 1
    route.officer.suspicion = route.edition.scenario.tuning.career.detained_suspicion - 2
    (asked,) = words_after(refreshed(route).game, "e")
    assert "Captain Ozhogin: suspicion +1." in asked
    assert "may complain, for 1 suspicion. That could get you arrested." in asked
    route.officer.suspicion += 1
    assert "You would be arrested" in words_after(refreshed(route).game, "e")[0]


def test_what_is_foreseen_tells_of_no_death_and_depends_on_no_dice():
    route = with_a_file(a_case("certificates", opponent="doctor"))
    route.state.activity.quota = 1
    route.state.history += [Pressed(route.view.case.slots[0].citizen.id)] * 20
    route.do("hand_over", slot=0)
    route.do("take_citizen")
    route.state.city.met[route.view.case.slots[0].citizen.id].pressure = 1
    route.state.chance.queued = [6] * 8
    seen = route.game.inner.foresee("close")
    assert (seen.answers, seen.suspicion) == ((), route.officer.suspicion)
    assert route.state.chance.queued == [6] * 8


def test_pressing_is_asked_about_again_only_when_its_terms_change():
    route = with_a_file(a_case("desk-lamp", opponent="doctor"))
    person = route.state.city.met[route.view.case.slots[0].citizen.id]
    person.fear, person.resistance = 0, 3
    route.state.chance.queued = [1] * 12

    async def script(player):
        await player.press("c")
        told = "the ill die", "No boost", "500-watt lamp: fear +1", "Anichkova: suspicion +1"
        assert all(each in player.words for each in told)
        await player.press("y", ".", ".", ".")  # the lamp works three times
        assert "FORCE A CONFESSION" in player.words
        assert person.pressure == 3

    play(route.game, script, (80, 24))


def test_standing_and_a_keepsakes_mark_stay_in_sight_and_the_notebook_follows_the_table():
    route = a_case("reading-glass")

    async def script(player):
        await player.press("enter", "w")
        view = route.view.case
        seated = [slot.citizen for slot in view.slots if slot]
        marked = [mark.citizen for mark in view.terms.marks]
        assert marked
        for number, citizen in enumerate(seated, 1):
            standing = route.edition.words(f"terms.standing.{citizen.standing}")
            for key in (str(number), "space", "space"):
                await player.press(key)
                assert standing in player.words.lower()
            assert (f"{number}◆" in player.words) == (citizen.id in marked)
        await player.press("p")
        titles = [group.title for group in by_person(player.app.screen.book)]
        assert titles == [f"• {'◆ ' * (each.id in marked)}{each.name}" for each in seated]

    play(route.game, script, (80, 24))
