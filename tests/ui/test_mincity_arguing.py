"""Arguing at the mine by keyboard: reasons, a rally, a plan, and what the player's words did."""

from minterm.rules.mincity import events
from minterm.rules.mincity.events import Demur, Ground
from minterm.rules.mincity.grounds import Reason
from minterm.rules.mincity.minds.mind import Mind
from minterm.rules.mincity.roles import Role
from minterm.ui.shared.mincity.options import options_for, seat_beside
from minterm.ui.shared.mincity.room import room_heard
from minterm.ui.shared.mincity.staging import Staging
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.mincity import passages
from tests.lamp_room import game_of
from tests.ui.player import play
from tests.ui.proofreading import cut_text
from tests.ui.test_mincity import PLAIN, at_seat, at_the_votum, text_in


def in_the_morning(role="resident"):
    game = game_of(f"{role} {PLAIN}")
    game.do("sleep")
    return game


def open_to_a_bluff():
    """The first of the others has made a claim, which can be said not to add up."""
    game = in_the_morning()
    game._play.add_event(events.Claimed(others(game)[0], Role.RESIDENT))
    game.do("ask", target=others(game)[1])
    return game


def others(game):
    return [n for n, seat in enumerate(game.view.seats) if seat.state == "free" and n]


def sheet(player):
    return text_in(player, player.app.screen.minutes)


def every_mind(monkeypatch, game, method, answer):
    """Each opponent answers with `answer(seat)`."""
    assert hasattr(Mind, method)
    for seat, mind in game._play.minds.items():
        monkeypatch.setattr(mind, method, lambda *_, seat=seat: answer(seat))


async def look_at(player, seat):
    while player.app.screen.looking_at != seat:
        await player.press("right")


def test_the_reasons_are_the_true_then_none_then_the_bluffs_and_each_says_what_it_shows(edition):
    def accused_by_reason(row):
        game = open_to_a_bluff()
        suspect = others(game)[0]
        game._play.add_event(events.Accused(suspect, 0, Ground.HUNCH))
        game.do("ask", target=others(game)[1])
        reasons = options_for(game, Wording(edition), suspect, "accuse")
        game.do("accuse", **reasons[row].args)
        said = next(e for e in game._play.events if type(e) is events.Accused and e.seat == 0)
        return reasons[row].note, said.ground is Ground.HUNCH, bool(said.bluff), reasons

    *true, reasons = accused_by_reason(0)
    notes = [each.note for each in reasons]
    assert notes == sorted(notes, key=["TRUE", "NO PROOF", "", "BLUFF"].index)
    assert true == ["TRUE", False, False]
    assert accused_by_reason(notes.index(""))[:3] == ("", True, False)
    assert accused_by_reason(-1)[:3] == ("BLUFF", False, True)


def test_accusing_opens_the_reasons_with_the_risk_and_the_player_is_heard_first():
    game = open_to_a_bluff()

    async def script(player):
        await look_at(player, others(game)[0])
        heard = len(game.told())
        await player.press("1")
        assert "Anybody may catch a bluff" in sheet(player)
        assert len(game.told()) == heard
        await player.press(str(len(player.app.screen.options)))
        said = game.told()[heard]
        assert said.news.bluff
        assert said.line
        assert f"“{said.line[:12]}" in sheet(player)
        assert at_seat(player, 0)[1] == "▸Galoshes"

    play(game, script)


def test_a_rally_is_answered_on_one_page_and_the_pledges_stay_in_sight(monkeypatch):
    game = in_the_morning()
    suspect, *rest = others(game)
    hands, name = rest[:3], game.view.seats[suspect].name

    def answer(seat):
        why = Demur.ONESELF if seat == suspect else Demur.TRUSTS
        return (
            events.Pledged(seat, suspect) if seat in hands else events.Declined(seat, suspect, why)
        )

    every_mind(monkeypatch, game, "answer_rally", answer)

    async def script(player):
        screen = player.app.screen
        await look_at(player, suspect)
        await player.press("3", "space")
        assert "3 hands go up" in sheet(player)
        assert [n for n in others(game) if at_seat(player, n)[0] == "HAND UP"] == hands
        assert not list(cut_text(screen, may_shorten=False))
        await player.press("end", "space")
        assert not screen.is_listening
        assert {at_seat(player, n)[2] for n in hands} == {f"▶{name.upper()}"}
        x, y = screen.room.places[suspect] + screen.room.table.region.offset
        against = sum(seat.leans == suspect for seat in game.view.seats)
        assert player.text.splitlines()[y][x] == str(against)

    play(game, script, theme="none")


def test_a_gesture_shares_the_page_of_its_remark(edition):
    game = in_the_morning()
    before, heard, (speaker, suspect, *_) = game.view, len(game.told()), others(game)
    cause = game._play.add_event(events.Accused(speaker, suspect, Ground.HUNCH))
    person = before.seats[speaker].person
    game._play.add_event(events.Gestured(speaker, 0, person, False, cause=cause))
    game._play.add_event(events.Denied(suspect))
    staging = Staging(game.told(), heard, before)
    ((_, direction, words),) = passages.transcript(staging.now, staging.seats, Wording(edition))
    assert before.seats[speaker].gestures[0].text in direction.text
    assert staging.last.speaker == speaker
    assert staging.last.line in words.text


def test_a_vote_that_the_player_changed_is_named_at_once_and_so_is_a_broken_pledge(monkeypatch):
    game = in_the_morning()
    suspect, won, false_friend, *_ = others(game)
    for seat in (won, false_friend):
        game._play.add_event(events.Pledged(seat, suspect))
    game.do("end_talk")
    votes = {won: (suspect, Reason(Ground.PLEDGED))}
    every_mind(monkeypatch, game, "vote", lambda n: votes.get(n, (None, Reason(Ground.DOUBT))))

    async def script(player):
        await player.press("2")
        assert f"Your words changed a vote: {game.view.seats[won].name}." in sheet(player)
        assert [n for n in others(game) if at_seat(player, n)[0] == "SWAYED"] == [won]
        assert [n for n in others(game) if at_seat(player, n)[0] == "RENEGED"] == [false_friend]

    play(game, script)


def test_nobody_is_stamped_for_a_pledge_that_they_had_no_coin_to_keep(monkeypatch):
    game = in_the_morning()
    suspect, penniless, *_ = others(game)
    game._play.add_event(events.Pledged(penniless, suspect))
    game.do("end_talk")
    before, heard = game.view, len(game.told())
    game._play.ledger.coins[penniless] = 0
    every_mind(monkeypatch, game, "vote", lambda n: (None, Reason(Ground.DOUBT)))
    game.do("abstain")
    room = room_heard(Staging(game.told(), heard, before))
    assert (before.seats[penniless].pledged, room.votes[penniless]) == (True, None)
    assert room.stamps == {}


def test_hurrying_stops_at_an_exile_that_the_player_turned(monkeypatch):
    game = at_the_votum()
    suspect, won, *_ = others(game)
    votes = {won: (suspect, Reason(Ground.HUNCH))}
    every_mind(monkeypatch, game, "vote", lambda n: votes.get(n, (None, Reason(Ground.DOUBT))))
    game.do("abstain")
    votes[won] = suspect, Reason(Ground.PLEDGED)

    async def script(player):
        await player.press("3", "escape")
        assert f"YOU TURNED THE POLL Exiled: {game.view.seats[suspect].name}" in sheet(player)
        await player.press("escape")
        assert not player.app.screen.is_listening

    play(game, script)


def test_a_criminal_plans_before_the_killing_and_sees_the_plan_next_day():
    game = game_of(f"boss thug doctor {'resident ' * 6}")

    async def script(player):
        await player.press("escape")
        await look_at(player, 3)
        await player.press("1", "escape", "2", "1", "escape", "3")
        assert "whom you plan to frame" in player.words
        await player.press("escape", "right", "3", "y", "escape")
        assert (game.view.phase, game.view.plan.framed) == ("morning", 3)
        assert game.view.plan.text in text_in(player, player.app.screen.role_line)

    play(game, script)


def test_the_last_coin_is_warned_of_in_the_question_and_not_spent_unasked():
    game = in_the_morning()
    game._play.seats[0].coins = game._play.ledger.coins[0] = 1
    game.do("end_talk")

    async def script(player):
        assert "One coin left" in sheet(player)
        await player.press("1")
        assert "SPEND YOUR LAST COIN?" in player.words
        assert not game.view.votes

    play(game, script)


def test_a_digit_means_the_same_whoever_is_looked_at(edition):
    game = in_the_morning()
    own, other = (
        [
            (each.verb or each.opens, each.digit)
            for each in options_for(game, Wording(edition), n, "")
        ]
        for n in (0, others(game)[0])
    )
    assert own == other


def test_the_arrows_go_the_way_that_they_point_along_both_rows():
    view = game_of(f"boss thug doctor {'resident ' * 6}").view
    assert [seat_beside(view, 0, step) for step in (-1, 1)] == [1, 8]
    assert [seat_beside(view, 4, step) for step in (-1, 1)] == [3, 5]
