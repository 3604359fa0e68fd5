"""Visitors, memos and scrutiny at the card table."""

from minterm.rules.town.written import MemoKind
from tests.rules.desk.test_town import memo, with_a_visitor
from tests.ui.player import play


def test_a_visitor_is_answered_and_a_memo_read_again():
    rig = with_a_visitor(memos={"a": memo(MemoKind.STORY)})
    rig.officer.suspicion = 5
    rig.take("cat")

    async def script(player):
        assert "Inspector's card" in player.words
        await player.press("i", "1", "enter")
        assert "Risk (reputation +1, suspicion +1)" in player.words
        assert "cannot afford" in player.words
        await player.press("2")
        assert "So be it." in player.words
        assert (rig.game.view.visitors, rig.officer.suspicion) == ((), 6)
        await player.press("i")
        assert "Of Ann Test" in player.words

    play(rig.game, script)
