"""How an accused player finds an answer, and how it reads."""

from minterm.gameplay.mincity.game import MinCityGame
from minterm.rules.mincity import events
from minterm.rules.mincity.events import Accused, Ground
from minterm.rules.mincity.roles import Role
from minterm.ui.shared.mincity.options import options_for, question
from minterm.ui.shared.wording import Wording
from tests.rules.mincity.test_arguing import SCEPTIC, checking, morning, next_day
from tests.ui.player import play
from tests.ui.test_mincity import at_seat


def accused(edition):
    """Seat 9, a Thug, went for the player yesterday. Seat 5 does so today, with no fact."""
    meeting = next_day(morning(), Accused(9, 0, Ground.HUNCH), events.Exiled(9, Role.THUG))
    meeting.add_event(Accused(5, 0, Ground.HUNCH))
    return MinCityGame(edition, meeting.state)


def test_nine_opens_the_true_answers_the_denial_and_then_the_bluff(edition):
    game, say = accused(edition), Wording(edition)
    (row,) = (each for each in options_for(game, say, 5, "") if each.digit == 9)
    answers = options_for(game, say, 5, row.opens)
    assert [(each.note, each.label) for each in answers] == [
        ("TRUE", "Zoya, a Criminal, was against me"),
        ("TRUE", "No fact was given against me today"),
        ("", "Deny it"),
        ("BLUFF", "I voted against Zoya, a Criminal"),
    ]
    assert question(game, say, row.opens, 5).startswith("Why should they trust you?")
    assert options_for(game, say, 5, "accuse")[0].label == "Accused me without a fact"


def test_a_caught_excuse_is_told_without_making_a_third_person_of_the_player(edition):
    game = accused(edition)
    checking(game._play, SCEPTIC)
    heard = len(game.told())
    game.do("defend", target=0, ground="hunted", other=9, bluff=True)
    answer, catch = [told for told in game.told()[heard:] if told.line][:2]
    assert answer.headline == "Galoshes answers the charge"
    assert catch.line.count("Galoshes") == 1
    assert "Was caught making up an excuse." in game.view.seats[0].remarks
    truth = [each.text for each in game.replay()[-1].truth]
    assert truth[0].startswith("You bluffed in your own defence")
    assert "Galoshes (Resident) answered the charge." in truth


def test_the_answers_are_chosen_with_the_players_own_seat_in_focus(edition):
    meeting = morning()
    meeting.add_event(Accused(5, 0, Ground.HUNCH))

    async def script(player):
        await player.press("escape", "9")
        assert at_seat(player, 0)[1] == "▸Galoshes"

    play(MinCityGame(edition, meeting.state), script)


def test_the_player_is_warned_of_silence_before_it_costs_and_until_they_speak(edition):
    game = MinCityGame(edition, morning().state)
    assert 0 not in game._play.ledger.quiet
    assert game.view.silence_warning in game.view.seats[0].remarks
    game.do("ask", target=2)
    assert not game.view.silence_warning
