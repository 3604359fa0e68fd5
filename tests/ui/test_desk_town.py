"""Visitors, memos and scrutiny at the card table."""

import re

from minterm.rules.town.written import MemoKind
from minterm.ui.shared.desk.model import DeskModel
from minterm.ui.shared.wording import Wording
from tests.rules.desk.test_town import memo, rig_with, with_a_visitor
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


def test_a_meter_has_all_its_pips_or_none():
    for suspicion, pips in ((4, 4), (8, 0)):
        rig = with_a_visitor()
        rig.officer.suspicion = suspicion
        rig.take("cat")

        async def script(player):
            return re.search(r"Suspicion \d/10 ?(●*)", player.text)[1]

        assert len(play(rig.game, script, (120, 40))) == pips


def test_two_speakers_of_one_surname_are_told_apart():
    rig = rig_with()
    rig.take("ann")
    model = DeskModel(rig.game, Wording(rig.game.edition))
    alone = model.speaker("ann")
    rig.take("bob")
    assert (alone, model.speaker("ann")) == ("Test:", "Ann Test:")
