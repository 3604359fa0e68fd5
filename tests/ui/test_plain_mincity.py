"""Arguing at MinCity by ear, at a table laid out by hand."""

import re
from contextlib import suppress

import pytest

from minterm.gameplay.game import Offer
from minterm.gameplay.mincity.game import MinCityGame
from minterm.rules.mincity import events
from minterm.rules.mincity.events import Demur, Ground
from minterm.rules.mincity.roles import Role
from minterm.rules.mincity.settlement import Lot, Phase
from minterm.ui.plain.console import Leave, LineConsole
from minterm.ui.plain.desk_model import OVERLAY
from minterm.ui.plain.dialogue import Dialogue
from minterm.ui.plain.mincity import PlainMinCity
from minterm.ui.plain.mincity_turn import Turn
from minterm.ui.shared.wording import Wording
from tests.lamp_room import game_of, laid_out
from tests.ui.test_plain import UNSPEAKABLE
from tests.ui.test_plain_quarter import Typist

ROLES = "resident resident resident doctor oneil boss thug resident"
RIVALS = events.Claimed(3, Role.DOCTOR), events.Claimed(6, Role.DOCTOR, 3)


def morning(edition, *said):
    """Seat 7 has been killed."""
    state = laid_out(ROLES)
    state.history += [events.NightFell(1), events.Killed(7, Role.RESIDENT), events.Dawned(1), *said]
    state.activity.seats[7].state = Lot.DEAD
    state.activity.phase, state.activity.words_left = Phase.MORNING, 3
    game = MinCityGame(edition, state)
    return game, [seat.name for seat in game.view.seats]


def dialogue(game, typist):
    console = LineConsole(game.edition, typist, typist.output, ascii_only=False)
    return Dialogue(console, Wording(game.edition).within(OVERLAY))


def hear(game, *entries):
    """What is said at first, and after each entry."""
    typist = Typist(entries)
    with suppress(Leave):
        PlainMinCity(game, dialogue(game, typist), ()).play({})
    assert not UNSPEAKABLE.findall(typist.output.getvalue())
    return typist.output.getvalue().split("> ")


def choices(heard):
    return re.findall(r"(?m)^[1-9]\d*\. (.*)", heard)


def reached(game):
    """The offers at the ends of all the lists."""
    found, talk = [], dialogue(game, Typist([]))
    talk.offer = lambda _, options, *rest: [option.choose() for option in options]
    talk.offer("", Turn(game, talk, found.append).options())
    return found


def test_true_reasons_come_first_and_a_bluff_is_marked(edition):
    game, names = morning(edition, *RIVALS, events.Accused(1, 6, Ground.HUNCH))
    first, whom, why, _ = hear(game, "Accuse", names[6], "A bluff")
    assert len(choices(first)) <= 6
    assert f"{names[6]}, who claims to be the Doctor. One true reason." in choices(whom)
    kinds = [label.split(":")[0] for label in choices(why)]
    assert kinds == ["True", "No proof", "Only a hunch", "A bluff"]
    assert any(told.news.fields.get("bluff") for told in game.told())


def test_the_answers_to_a_rally_are_one_line_and_the_leanings_can_be_asked_for(edition):
    game, names = morning(
        edition,
        events.Rallied(0, 6),
        *(events.Pledged(seat, 6) for seat in (1, 2)),
        *(events.Declined(seat, 6, Demur.TRUSTS) for seat in (3, 4)),
        events.Declined(5, 6, Demur.PREFERS, 1),
        events.Declined(6, 6, Demur.ONESELF),
    )
    first, stands = hear(game, "Hear how")
    summary = (
        "2 will vote with you: {1} and {2}. {3} and {4} trust {6}. {5} would rather go for {1}."
    )
    assert summary.format(*names) in first.splitlines()
    assert "Pledged against {6}: {1} and {2}. Leaning against {1}: {5}.".format(*names) in stands


def test_whoever_you_argued_against_is_one_choice_away_at_the_vote(edition):
    game, names = morning(edition, events.Accused(0, 6, Ground.HUNCH))
    hear(game, "Go to the votum", f"Vote against {names[6]}, as you argued")
    assert game.view.votes[0].target == 6


def test_a_changed_vote_is_told(edition):
    won = events.Voted(1, Phase.VOTUM, 0, 6, Ground.PERSUADED, 2)
    game, names = morning(edition, won, events.Voted(2, Phase.VOTUM, 0, 6, Ground.HUNCH))
    assert f"changed a vote: {names[1]}." in hear(game)[0]


def test_low_coins_are_told_in_the_morning_and_before_the_vote():
    _, dawn, votum = hear(game_of(ROLES, coins=1), "Sleep", "Go to the votum")
    assert "One coin left" in dawn
    assert "One coin left" in votum


def test_every_offer_is_reached_but_one_that_repeats_a_true_reason(edition):
    game, _ = morning(edition, *RIVALS)
    found = reached(game)
    missed = [(offer.verb, *offer.args.values()) for offer in game.offers if offer not in found]
    assert missed == [("accuse", 3), ("accuse", 6)]


def test_every_plan_is_reached_and_can_be_heard():
    game = game_of("boss thug doctor oneil resident resident resident")
    assert reached(game) == list(game.offers)
    assert {"plan_frame", "plan_claim"} < {offer.verb for offer in game.offers}
    assert f"{game.view.seats[1].name} agrees" in hear(game, "First plan", "2")[-1]


def test_a_verb_with_no_place_of_its_own_is_reached(edition):
    game, _ = morning(edition)
    toasts = [Offer(f"t{n}", "toast", {"target": n}) for n in range(4)]
    game.offers, game.label = (*game.offers, *toasts), lambda offer: offer.verb
    assert [offer for offer in reached(game) if offer.verb == "toast"] == toasts


def test_numbers_stay_put_and_0_goes_back_one_step(edition):
    game, names = morning(edition, *RIVALS, events.Rallied(0, 6))
    first, whom, _, again = hear(game, "1", "6", "0")
    assert "Rally" not in first
    assert "5. Go to the votum" in first
    assert f"6. {names[6]}" in whom
    assert choices(again) == choices(whom)


def test_pledges_that_lapse_are_told_with_the_claim_that_freed_them(edition):
    game, names = morning(edition, events.Rallied(0, 6), events.Pledged(1, 6), *RIVALS)
    freeing, later = game.told()[-2:]
    assert freeing.aside == f"That is news, so these pledges lapse: {names[1]}."
    assert not later.aside
    assert freeing.aside in hear(game)[0]


def test_three_who_claim_one_role_are_one_remark(edition):
    game, names = morning(edition, *RIVALS, events.Claimed(1, Role.DOCTOR, 3))
    (remark,) = (each for each in game.view.seats[3].remarks if each.startswith("So do"))
    assert names[1] in remark
    assert names[6] in remark


def test_nine_answers_a_charge_and_a_silent_player_is_warned(edition):
    game, _ = morning(edition, events.Accused(3, 0, Ground.HUNCH))
    first, answers, said = hear(game, "9", "1")[:3]
    assert "A day of silence looks bad." in first
    assert choices(answers) == ["True: no fact was given against me today", "Deny it"]
    assert "Galoshes answers the charge." in said
    assert "without a word" not in said


DOCTOR = "doctor resident resident resident oneil boss thug resident"


def deeds(game):
    """What the player has said aloud, and of whom."""
    return [(t.news.type, t.news.fields.get("target")) for t in game.told() if t.speaker == 0]


def by_name(game, *lines):
    """`{n}` in a line stands for the name of seat n."""
    names = [seat.name.lower() for seat in game.view.seats]
    return hear(game, *(line.format(*names) for line in lines))


@pytest.mark.parametrize(
    "line",
    [
        "claim doctor",
        "claim to be the doctor",
        "i am the doctor",
        "i'm the doctor",
        "i claim doctor",
    ],
)
def test_a_role_is_claimed_by_name_though_a_rival_claims_it(edition, line):
    game, _ = morning(edition, RIVALS[0])
    hear(game, line, "y")
    assert game.view.seats[0].claim == "doctor"


def test_a_denial_is_never_taken_for_its_opposite(edition):
    game, _ = morning(edition, *RIVALS)
    by_name(game, "i am not the doctor", "y", "i do not trust {1}", "i don't suspect {1}")
    assert not deeds(game)


@pytest.mark.parametrize("role", ["doctor", "watchman", "oneil", "marksman", "boss", "morning"])
def test_the_label_of_any_move_makes_it(edition, monkeypatch, role):
    if role == "morning":
        game, _ = morning(edition, *RIVALS)
    else:
        game = game_of(f"{role} thug resident resident resident resident resident")
    made = []
    monkeypatch.setattr(PlainMinCity, "_do", lambda _, offer: made.append(offer))
    offers = [offer for offer in game.offers if offer.verb not in ("accuse", "defend")]
    for offer in offers:
        hear(game, game.label(offer).lower())
    assert [game.label(offer) for offer in offers if offer not in made] == []
    assert made == offers


def test_to_protect_is_to_shield_by_night_and_to_defend_by_day(edition):
    game = game_of(DOCTOR)
    assert by_name(game, "protect {1}")[1] == by_name(game_of(DOCTOR), "shield {1}")[1]
    assert game.view.phase == "morning"
    game, _ = morning(edition)
    by_name(game, "protect {1}")
    assert deeds(game) == [("defended", 1)]


@pytest.mark.parametrize("line", ["how does the table stand", "who leans which way", "leanings"])
def test_the_leanings_are_asked_for_in_other_words(edition, line):
    game, names = morning(edition, events.Accused(1, 6, Ground.HUNCH))
    assert f"Leaning against {names[6]}" in hear(game, line)[1]


@pytest.mark.parametrize(
    "line", ["who do you suspect, {1}", "{1}, who do you suspect?", "look at {1}", "who is {1}"]
)
def test_a_question_about_somebody_reads_their_record_at_no_cost(edition, line):
    game, names = morning(edition, events.Accused(1, 6, Ground.HUNCH))
    told = by_name(game, line)[1]
    assert game.view.seats[1].job in told
    assert f"{names[1]} leans against {names[6]}." in told
    assert f"type ask {names[1]}" in told
    assert game.view.words_left == 3


def test_votum_leaves_a_list_of_reasons(edition):
    game, _ = morning(edition, *RIVALS)
    by_name(game, "accuse {6}", "votum")
    assert game.view.phase == "votum"
    assert not deeds(game)


@pytest.mark.parametrize(
    ("line", "deed"),
    [
        ("i accuse {1}", "accused"),
        ("i suspect {1}", "accused"),
        ("i want to defend {1}", "defended"),
        ("i trust {1}", "defended"),
    ],
)
def test_a_move_is_said_in_the_first_person(edition, line, deed):
    game, _ = morning(edition)
    by_name(game, line, "only")
    assert deeds(game) == [(deed, 1)]


def test_a_claim_by_night_is_told_to_wait():
    assert "cannot be done just now" in hear(game_of(DOCTOR), "claim doctor")[1]


@pytest.mark.parametrize(
    ("line", "same_as"),
    [
        ("what is my role", "status"),
        ("who am i", "status"),
        ("how many coins do i have", "status"),
        ("talk to {1}", "ask {1}"),
        ("i am innocent", "defend myself"),
        ("end the talk", "votum"),
        ("go to the vote", "votum"),
        ("let's vote", "votum"),
        ("exile {1}", "vote {1}"),
    ],
)
def test_other_words_for_a_thing_do_the_same(edition, line, same_as):
    def answer(typed):
        game, _ = morning(edition, events.Accused(3, 0, Ground.HUNCH))
        return by_name(game, typed)[1].splitlines()[:2]

    assert answer(line) == answer(same_as)


def test_going_to_bed_ends_the_night():
    game = game_of(DOCTOR)
    hear(game, "go to bed")
    assert game.view.phase == "morning"


def test_an_opinion_is_told_how_to_become_a_move(edition):
    game, _ = morning(edition)
    assert "such as accuse or defend" in by_name(game, "i think {1} is the boss")[1]
