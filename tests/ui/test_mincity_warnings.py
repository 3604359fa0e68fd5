"""The screen and plain play both say what a move is worth, or risks, before it is made."""

import pytest

from minterm.gameplay.modes import Deal, new_state, open_game
from minterm.rules.mincity import events
from minterm.rules.mincity.events import Demur, Ground
from minterm.rules.mincity.roles import Role
from minterm.ui.plain.desk_model import OVERLAY
from minterm.ui.plain.mincity_lines import heard
from minterm.ui.shared.mincity.hands import hands_down
from minterm.ui.shared.mincity.options import options_for
from minterm.ui.shared.wording import Wording
from tests.lamp_room import game_of
from tests.ui.player import SMALL, play
from tests.ui.test_mincity import text_in
from tests.ui.test_plain_mincity import hear, morning

OTHERS = "thug resident resident resident resident resident resident resident"


def test_an_opinion_is_no_proof_on_the_screen_too(edition):
    game, names = morning(edition, events.Accused(1, 6, Ground.HUNCH))
    notes = {each.label: each.note for each in options_for(game, Wording(edition), 6, "accuse")}
    assert notes[f"I go with {names[1]}"] == "NO PROOF"
    assert f"No proof: I go with {names[1]}" in hear(game, "Accuse", names[6])[2]


@pytest.mark.parametrize("why", [Demur.BELIEVES_CLAIM, Demur.FEARS_MADMAN])
def test_a_refusal_is_summed_up_in_both(edition, why):
    game, names = morning(edition, events.Declined(1, 6, why))
    say, told = Wording(edition), game.told()[-1:]
    assert names[6] in hands_down(told, game.view.seats, say)[0]
    assert names[6] in next(heard(told, game.view, say.within(OVERLAY)))


def test_plain_play_warns_of_a_partner_before_a_name_is_typed():
    game = game_of(f"boss {OTHERS}")
    game.do("attack", target=2)
    partner = game.view.seats[1].name
    first, votum = hear(game, "5")
    assert f"{partner} is your partner" in first
    assert f"{partner} is your partner" in votum


def second_night():
    for seed in range(20):
        game = game_of(f"doctor {OTHERS}", seed)
        game.do("shield", target=2)
        while game.view.phase != "night" and not game.over:
            game.do(next(o.verb for o in game.offers if o.verb in ("end_talk", "abstain", "skip")))
        if not game.over and all(game.view.seats[n].state == "free" for n in (0, 2)):
            return game
    raise AssertionError


def test_a_second_shield_is_shown_as_barred():
    game = second_night()
    name = game.view.seats[2].name
    assert f"You shielded {name} last night" in hear(game)[0]

    async def script(player):
        screen = player.app.screen
        while screen.looking_at != 2:
            await player.press("right")
        assert f"✗ Shield {name}" in player.text
        assert f"You shielded {name} last night" in text_in(player, screen.minutes)

    play(game, script, SMALL)


def test_a_small_sheet_starts_with_the_record_and_says_that_there_is_more(edition):
    game = open_game(edition, new_state(edition, 202, Deal("odd-man", role=Role.THUG)))
    game.do("plan_frame", target=1)
    game.do("attack", target=6)

    async def script(player):
        sheet = text_in(player, player.app.screen.minutes.sheet)
        assert "The gang has agreed to frame this person." in sheet
        assert "PgDn for more" in sheet

    play(game, script, SMALL)
