"""What a player says in the course of a campaign by words, and how much they hear in reply."""

import re
from contextlib import suppress

import pytest

from minterm.gameplay.desk.game import DeskGame
from minterm.rules.cards import find_id
from minterm.rules.officer_and_city import Piece, Provenance
from minterm.rules.quarter.campaign import Kind, Node
from minterm.ui.plain.console import Leave
from minterm.ui.plain.options import Listing, Option
from minterm.ui.plain.quarter import PlainQuarter
from minterm.ui.shared.desk import prompts
from minterm.ui.shared.desk.model import DeskModel
from minterm.ui.shared.wording import Wording
from tests.route import Route
from tests.ui.test_plain_quarter import hear, in_a_case, with_a_full_file
from tests.ui.test_plain_stumbles import games
from tests.ui.test_plain_words import Lines, desk, say_to, talking

__all__ = ["desk", "say_to"]


def with_only(edition, *citizens):
    game = DeskGame.new(edition, 5)
    market = game._play.table.citizens
    for id in citizens:
        rest = [card for card in market.open + market.deck if card != id]
        market.open, market.deck = [id, *rest[:2]], rest[2:]
        game.do("take_citizen", index=0)
    return game


def chosen(edition, options, *lines):
    with suppress(Leave):
        return talking(edition, Lines(lines)).ask("", options, "Back")


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("link him", "A link from Li"),
        ("search his rooms", "A search of Li's"),
        ("let him go", "Release Fuchen Li?"),
        ("attach a paper to him", "Add to Fuchen Li's file?"),
        ("warn him", "Warn Fuchen Li?"),
        ("search her rooms", "A search of Kaneva's"),
    ],
)
def test_a_pronoun_passes_over_somebody_of_the_other_sex(desk, say_to, line, reply):
    assert reply in say_to(desk, "kaneva", line)[-1]


def test_a_pronoun_that_fits_nobody_asks_and_rolls_for_nobody(edition, say_to):
    game = with_only(edition, "kaneva-fedosya")
    assert "Whom?" in say_to(game, "kaneva", "search him")[-1]
    assert "dice" not in say_to(game, "search her", "roll for him")[-1]
    assert game.view.action.stage == "prepared"


def test_a_pronoun_means_whoever_a_link_has_just_named(edition, say_to):
    for game in games(edition):
        game.do("link", slot=0)
        if game.view.action.stage != "prepared":
            continue
        *_, first, second = say_to(game, "persist", "search him", "search her")
        if newcomer := game.view.slots[1]:
            assert f"search of {newcomer.citizen.surname}'s" in first + second
            if "Whom?" in second:  # both are men
                assert f"search of {newcomer.citizen.surname}'s" in first
                return


def test_a_paper_is_named_ahead_of_a_trade_with_the_same_word(edition, say_to):
    game = with_only(edition, "lemeshev-foma")
    net, other = find_id("lemeshev-foma"), game.view.materials[0].id
    game._play.table.slots[0].file += Piece(other, Provenance.OWN), Piece(net, Provenance.OWN)
    game.do("take_material", index=1)
    assert "Which?" in say_to(game, "stitch mender")[0]
    say_to(game, "stitch net")
    assert game.view.action.piece == 1


def test_every_answer_to_a_visitor_goes_by_its_label(edition):
    say = Wording(edition)
    verbs = dict.fromkeys(edition.words.entry("plain.verbs"), pytest.fail)
    for visitor in edition.scenario.visitors().values():
        labels = [answer.label for answer in visitor.answers.values()]
        options = [say("town.answer", label=label, terms="reputation +1") for label in labels]
        for index, label in enumerate(labels):
            talk = talking(edition, Lines([label]))
            talk.main = Listing("", (), verbs=verbs)
            assert talk.ask("", options, "Back") == index, label


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("requisition a card", "reputation"),
        ("shelve a loose paper", "3. "),
        ("compare xyzzy with plugh", "No detail that you have heard"),
    ],
)
def test_a_label_of_the_table_works_with_a_citizen_too(desk, say_to, line, reply):
    assert reply in say_to(desk, "li", line)[-1]


def test_a_windfall_that_cannot_be_taken_is_not_said_to_be_yours():
    route = Route()
    floor, place = route.campaign.floors[1], route.campaign.node.next[0]
    floor[place] = Node(Kind.CHEST, floor[place].next, chest="safe")
    route.officer.reputation = 12
    assert "You can take none" in (told := hear(route)[0])
    assert "for the taking" not in told


def test_closing_a_case_says_who_could_be_handed_over():
    route = in_a_case()
    assert "could still hand over" not in hear(route, "close case")[-1]
    ready = f"You could still hand over {with_a_full_file(route, 0, 'sabotage').split()[-1]}."
    assert ready in hear(route, "close case")[-1]
    on_screen = DeskModel(route.game.inner, Wording(route.edition))
    prompts.confirm_submit(on_screen)
    assert ready in on_screen.confirmation.text[0]


@pytest.mark.parametrize(
    ("line", "index"), [("five", 1), ("the five", 1), ("two", 0), ("the second one", None)]
)
def test_a_die_goes_by_its_spoken_number_and_never_by_its_place(edition, line, index):
    dice = [Option("The 2", number=2), Option("The 5", number=5)]
    assert chosen(edition, dice, line) == index


def test_a_word_of_a_label_comes_ahead_of_a_spoken_number(edition):
    labels = ["Buy two candles", "Buy matches"]
    assert [chosen(edition, labels, line) for line in ("two", "one", "buy one")] == [0, 0, None]


def test_a_number_is_a_word_of_a_detail_and_a_missing_half_is_named(edition, say_to):
    game = with_only(edition, "kim-sun")
    first, second, both = say_to(
        game, "pin any list of names with number 88", "pin stove with number 89", "pin 88"
    )
    assert "has “any list of names”" in first
    assert "has “number 89”" in second
    assert "You hold “On the elder's list" in both


@pytest.mark.parametrize("line", ["none", "nothing, thank you", "keep what i have", "no"])
def test_an_offer_of_cards_is_declined_in_everyday_words(line):
    route = Route()
    route.enter("chest", chest="property")
    assert "Take nothing?" in hear(route, line)[-1]


def test_no_refuses_a_deal_and_does_not_answer_a_plea(edition, say_to):
    seen = set()
    for id in edition.scenario.directory:
        game = with_only(edition, id)
        game.do("search", slot=0)
        if (asked := game.view.action.decision) and asked.kind not in seen:
            say_to(game, "no")
            assert (game.view.action.stage == "prepared") == (asked.kind == "deal")
            seen.add(asked.kind)
        if len(seen) == 2:
            return
    pytest.fail("nobody offered a deal")


def test_yes_takes_the_only_near_choice(edition):
    assert chosen(edition, ["Wait", "Upgrade a boost"], "polish my boost", "yes") == 1


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("the second one", "Shop"),
        ("go shopping", "You have 2 reputation"),
        ("take the case", "Hear the docket"),
        ("what lies ahead", "Still in reach"),
    ],
)
def test_everyday_words_on_the_map(line, reply):
    route = Route()
    floor = route.campaign.floors[1]
    for place, kind in zip(route.campaign.node.next[1:], (Kind.SHOP, Kind.CAMP), strict=True):
        floor[place] = Node(kind, floor[place].next)
    assert reply.lower() in hear(route, line)[-1].lower()


def test_hear_everybody_calls_in_the_docket():
    route = in_a_case()
    hear(route, "hear everybody")
    assert sum(map(bool, route.view.case.slots)) > 1


def with_a_version():
    route = in_a_case("wrecker", "red-pencil", "reading-glass")
    hear(route, "Hear the docket")
    game = route.game.inner
    for detail in route.campaign.summons.mysteries[0].details:
        game.do("pin", detail=detail)
    return route


def test_burn_a_page_works_with_nobody_in_hand():
    assert "Burn which page?" in hear(with_a_version(), "burn a page")[-1]


def confronted(heard=()):
    route = with_a_version()
    typist = Lines([f"confront {route.game.inner.versions()[0].name}"])
    talk = talking(route.edition, typist)
    talk.keepsakes_heard = set(heard)
    with suppress(Leave):
        PlainQuarter(route.game, talk).play()
    return typist.output.getvalue().split("\f")[1], talk


def test_an_answer_comes_before_the_keepsakes_and_one_heard_before_takes_a_line():
    told, talk = confronted()
    assert told.index("“") < told.index("Red pencil: You underline it twice")
    told, _ = confronted(talk.keepsakes_heard)
    assert re.search(r"(?m)^Red pencil: Stitched in: .*\.$", told)


@pytest.mark.parametrize(("cards", "why"), [(1, "worse than a plain miss"), (0, "because of this")])
def test_persist_says_that_it_stops_for_bad_dice(cards, why):
    route = Route()
    route.case()
    route.officer.result_cards[:] = list(route.edition.scenario.result_cards)[:cards]
    route.officer.boosts.clear()
    route.do("link", slot=0)
    if route.view.case.action.decision:
        route.do("go_on")
    route.state.chance.queued = list(route.view.case.action.needs.negative)
    assert why in hear(route, "persist")[-1]


def test_a_false_paper_against_high_standing_stays_on_the_record_in_the_quarter():
    route = in_a_case()
    directory, market = route.edition.scenario.directory, route.state.activity.citizens
    market.open[:1] = [next(id for id, card in directory.items() if card.standing == "high")]
    route.do("take_citizen", index=0)
    route.do("take_material", index=0)
    assert re.search(r"costs \d+ points, and stays on your record", hear(route, "attach 2 to 1")[1])
