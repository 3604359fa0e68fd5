"""What a newcomer to the table must not be able to misread."""

import pytest
from rich.console import Console

from minterm.gameplay.document import Figures
from minterm.rules.mincity import events
from minterm.rules.mincity.events import Ground, Voted
from minterm.rules.mincity.roles import Finding
from minterm.rules.mincity.settlement import Phase
from minterm.ui.plain.desk_model import OVERLAY
from minterm.ui.plain.mincity_lines import vote_lines
from minterm.ui.shared.mincity.briefing import role_card
from minterm.ui.shared.mincity.options import options_for
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.mincity.passages import transcript
from minterm.ui.tui.typesetting.figures import FittedTable
from tests.gameplay.test_mincity_voice import game_at, last_told, morning
from tests.ui.test_plain_mincity import morning as talking

PAYOUT = Figures(
    ("Who", "Role", "Fate", "Vote points", "Hunt points", "Coins won"),
    (
        ("Galoshes", "Resident", "exiled", "+4", "0", "12"),
        ("Zoya", "Black Swan", "free", "", "", ""),
    ),
)


def test_a_table_keeps_its_words_whole_at_any_width_that_holds_two_columns():
    words = set(" ".join(cell for row in (PAYOUT.head, *PAYOUT.rows) for cell in row).split())
    for width in range(17, 76):
        lines = Console(width=width).render_lines(FittedTable(PAYOUT))
        assert words <= set(" ".join("".join(s.text for s in line) for line in lines).split()), (
            width
        )


def test_a_poll_says_whom_each_reason_is_about_and_who_broke_a_pledge(edition):
    cast = Voted(0, Phase.VOTUM, 0, 4), Voted(1, Phase.VOTUM, 0, 4, Ground.BASELESS, 3)
    game = game_at(morning(events.Rallied(0, 4), events.Pledged(1, 2), *cast))
    view, say, votes = game.view, Wording(edition), game.told()[-2:]
    _, voter, spared, third, target = (seat.name for seat in view.seats[:5])
    broken = f"{voter} broke a pledge to vote against {spared}."
    assert list(vote_lines(votes, view, say.within(OVERLAY))) == [
        f"Against {target}: 2. Galoshes: your own choice. "
        f"{voter}: {target} accused {third} without a fact.",
        broken,
    ]
    assert transcript(votes, view.seats, say)[0][0].text == broken


@pytest.mark.parametrize("is_over", [False, True])
def test_a_stalemate_is_not_threatened_once_the_game_is_over(is_over):
    game = game_at(morning(*[events.CaseClosed()] * is_over), over=is_over)
    assert any("One more night" in told.line for told in game.told()) is not is_over


def test_the_cards_and_a_native_finding_warn_of_the_boss_and_the_hitman(edition):
    assert "Boss" in last_told(events.Learned(0, 1, Finding.NATIVE)).headline
    view, say = game_at(morning()).view, Wording(edition)
    for role, foe in (("oneil", "Boss"), ("doctor", "Hitman")):
        assert foe in role_card(view._replace(role=role, roles=(foe.lower(),)), say, {}).power
        assert foe not in role_card(view._replace(role=role, roles=("thug",)), say, {}).power


def test_nothing_is_offered_against_oneself(edition):
    labels = [each.label for each in options_for(talking(edition)[0], Wording(edition), 0, "")]
    assert labels[0] == "Accuse somebody else…"
    assert "Galoshes" not in " ".join(labels)


def test_a_call_for_a_claim_leaves_the_other_numbers_where_they_were(edition):
    game, say = talking(edition)[0], Wording(edition)
    first, *rest = options_for(game, say, 1, "call_claims")
    game.do(first.verb, **first.args)
    assert [each.digit for each in (first, *rest)] == [1, 2]
    assert options_for(game, say, 1, "call_claims") == rest


@pytest.mark.parametrize("accused", [[0, 1], [1, 2]])
def test_abstaining_at_the_exile_is_always_three(edition, accused):
    meeting = morning(events.Indicted(tuple(accused)))
    meeting.settlement.phase, meeting.settlement.accused = Phase.EXILE, accused
    options = options_for(game_at(meeting), Wording(edition), 1, "")
    assert [each.digit for each in options if each.verb == "abstain"] == [3]
