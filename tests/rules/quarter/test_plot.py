"""Events and passages that know the campaign, on a script written here."""

from dataclasses import replace

import pytest

from minterm.gameplay.modes import Posting, new_state, open_game
from minterm.rules.audit.closing import close_game
from minterm.rules.cards import Provenance
from minterm.rules.history import Pressed
from minterm.rules.inquiry.parser import parse, tidy_lines
from minterm.rules.officer_and_city import Case, Piece
from minterm.rules.quarter import boss, facts, plot, stories
from minterm.rules.quarter.campaign import Patronage, Telling
from minterm.rules.quarter.events import DiedInCustody, GangMet, StoryClosed
from minterm.rules.quarter.passages import Act, Passage
from minterm.rules.quarter.play import Journey
from minterm.storage.content import shipped_edition
from minterm.storage.saves.plot_soundness import plot_findings
from minterm.storage.saves.snapshot import Snapshots, load_state, to_toml
from minterm.storage.saves.soundness import unsound
from tests.rig import LoadedChance
from tests.route import Route
from tests.stories import labels, pick

EVENTS = {
    "plain": '== a\n@end "Plain"',
    "coat": """@title "The Coat of {surname}"
        @about released
        @given rich
        == a
        {name}, {job}, {district}.
        * "Keep it" -> kept
        * "Pay {surname}" -> paid if rich
        == kept
        @mark coat_kept
        @end "Kept from {surname}"
        == paid
        @end "Paid"
    """,
    "moths": '@after coat\n@needs coat_kept\n== a\nIt was {name}\'s.\n@end "Moths"',
}
ACT = Act(
    opening=(Passage("o", "Opening."),),
    turn=(
        Passage("sponsored", "{patron} calls.", needs=("has_patron", "not rich")),
        Passage("let-go", "{name} waves.", about="released"),
        Passage("t", "Turn."),
    ),
    close=(Passage("won", "Won.", needs=("gang_beaten",)), Passage("lost", "Lost.")),
)


class Plotted(Route):
    """With these events and acts, and never an inquiry or a roster in place of an event."""

    def __init__(self, knowing_percent=100):
        edition = shipped_edition()
        script = edition.scenario.quarter()
        odds = {"inquiry_percent": 0, "roster_percent": 0, "knowing_percent": knowing_percent}
        script = replace(
            script,
            events={id: parse(tidy_lines(text))[0] for id, text in EVENTS.items()},
            acts=(ACT,) * 3,
            numbers=replace(script.numbers, stories=replace(script.numbers.stories, **odds)),
        )
        self.edition = replace(edition, scenario=replace(edition.scenario, quarter=lambda: script))
        self.state = new_state(self.edition, 0, Posting())
        self.state.chance = LoadedChance(0, self.state.chance.draws)
        self.officer, self.campaign = self.state.officer, self.state.campaign
        self.game = open_game(self.edition, self.state)
        self.journey = Journey(self.state, self.edition.scenario)
        self.opening = self.view.halt.text
        self.do("leave")

    def let_somebody_go(self):
        citizen = self.case()
        self.state.city.met[citizen].searched = True
        self.close()
        self.do("leave")
        return citizen

    def happen(self):
        stories.something_happens(self.journey)
        self.game = open_game(self.edition, self.state)
        return self.view.story


def test_an_event_about_somebody_waits_for_them_and_names_them():
    assert Plotted().happen().story == "plain"
    route = Plotted()
    citizen = route.let_somebody_go()
    card, story = route.edition.scenario.directory[citizen], route.happen()
    district = route.edition.words(f"terms.district.{card.district}")
    assert story.title == f"The Coat of {card.surname}"
    assert story.text == f"{card.name}, {card.job}, {district}."


def test_the_percentage_decides_between_a_knowing_event_and_a_plain_one():
    route = Plotted(knowing_percent=0)
    route.let_somebody_go()
    assert [route.happen().story for _ in range(2)] == ["plain", "coat"]


@pytest.mark.parametrize(("reputation", "choices"), [(7, 1), (8, 2)])
def test_a_given_fact_opens_a_choice(reputation, choices):
    route = Plotted()
    route.let_somebody_go()
    route.officer.reputation = reputation
    route.happen()
    assert len(labels(route.game)) == choices


@pytest.mark.parametrize(("choice", "next_story"), [("Keep", "moths"), ("Pay", "plain")])
def test_a_sequel_comes_first_in_a_later_act_about_the_same_person(choice, next_story):
    route = Plotted(knowing_percent=0)
    citizen = route.let_somebody_go()
    route.officer.reputation = 8
    stories.tell(route.journey, "coat")
    pick(route.game, choice, "Move on")
    assert plot.sequels_due(route.journey) == []
    route.campaign.act = 2
    stories.something_happens(route.journey)
    assert route.campaign.telling == Telling(next_story, citizen if choice == "Keep" else None)


def test_the_outcome_the_audit_and_the_replay_name_the_subject():
    route = Plotted()
    citizen = route.let_somebody_go()
    name, surname = route.edition.name(citizen), route.edition.surname(citizen)
    route.happen()
    pick(route.game, "Keep", "Move on")
    assert route.view.halt.title == f"The Coat of {surname}"
    close_game(route.journey)
    (line,) = route.game.audit().career.entries[-1].blocks
    assert line.lead == f"The Coat of {surname}."
    assert line.text == f"In act 1, about {name}. It ended as “Kept from {surname}”."
    assert route.game.short_ending().pages[-2].entries[0].blocks == (line,)
    assert any(line in step.known for step in route.game.replay())


def test_the_first_passage_that_holds_is_told_and_stays_while_things_change():
    route = Plotted()
    assert route.opening == "Opening."
    route.campaign.patronage = Patronage("lyadov", "plain", True)
    route.enter("camp")
    route.do("take_patron", index=0)
    route.do("leave")
    assert route.view.halt.text == "Procurator Lyadov calls."
    route.do("leave")
    route.enter("camp")
    assert route.view.halt.text in route.edition.words.entry("quarter.halt.camp.text")


def test_the_close_follows_the_review():
    route = Plotted()
    route.to_the_boss()
    while not route.view.mincity.over:
        route.game.choose(route.game.offers[-1].id)
    boss.close_act(route.journey)
    won = route.journey.events_of(GangMet)[-1].won
    stock, close = route.view.halt.text.split("\n\n")
    assert stock
    assert close == ("Won." if won else "Lost.")


def test_a_passage_and_its_subject_are_saved_and_checked(tmp_path):
    route = Plotted()
    citizen = route.case()
    route.roll("search", (1, 1))
    route.state.city.met[citizen].pressure = 1
    route.close()
    route.do("leave")
    route.enter("camp")
    (file := tmp_path / "a.toml").write_text(to_toml(Snapshots().take(route.state)))
    state = load_state(file, route.edition.scenario)
    assert open_game(route.edition, state).view.halt.text == f"{route.edition.name(citizen)} waves."
    for told in (Telling("o"), Telling("t", "nobody"), Telling("t", patron="nobody")):
        state.activity.passage = told
        assert unsound(state, route.edition.scenario)[0][0] == "activity.passage"


@pytest.mark.parametrize(
    "fields", [{"story": "plain"}, {"act": 2}, {"subject": "nobody"}, {"patron": "nobody"}]
)
def test_a_save_cannot_close_an_event_that_play_did_not(fields):
    route = Plotted()
    route.let_somebody_go()
    route.happen()
    pick(route.game, "Keep", "Move on")
    given = route.state, route.campaign, route.edition.scenario
    assert list(plot_findings(*given)) == []
    vars(route.journey.events_of(StoryClosed)[0]).update(fields)
    ((place, _),) = plot_findings(*given)
    assert place.startswith("history.events")


def test_roles_follow_from_the_files_and_the_known_dead_have_no_other():
    route = Plotted()
    journey, cases = route.journey, route.officer.cases
    assert not facts.holds(journey, "clean")
    cases.append(Case("honest", [Piece("m", Provenance.OWN)], False, 1, 1))
    assert (facts.holds(journey, "clean"), facts.holds(journey, "stayed_on")) == (True, False)
    cases.append(Case("framed", [Piece("m", Provenance.PLANTED)], False, 0, 1))
    cases.append(Case("broken", [], True, 1, 1))
    journey.add_event(DiedInCustody("broken"))
    assert {role: found for role in facts.ROLES if (found := facts.subjects(journey, role))} == {
        "jailed": ["framed", "honest"],
        "framed": ["framed"],
        "proved": ["honest"],
        "dead": ["broken"],
    }
    holding = [facts.holds(journey, fact) for fact in ("clean", "stayed_on", "any_forced")]
    assert holding == [False, True, True]


def test_a_find_is_no_deduction_and_a_planted_one_is_no_forgery():
    route = Plotted()
    for provenance in Provenance:
        route.officer.cases.append(Case(provenance, [Piece("m", provenance, True)], False, 1, 1))
    assert facts.subjects(route.journey, "reasoned") == [Provenance.VERSION]
    assert facts.subjects(route.journey, "forged") == [Provenance.GENERAL]


def test_an_officer_who_pressed_somebody_and_let_them_go_is_not_clean():
    route = Plotted()
    route.officer.cases.append(Case("honest", [Piece("m", Provenance.OWN)], False, 1, 1))
    route.journey.add_event(Pressed("other"))
    assert not facts.holds(route.journey, "clean")
