"""Lines that follow the state of play."""

from dataclasses import replace

import pytest

from minterm.rules.marked_text import MarkedText
from minterm.rules.people import Contact
from tests.rig import Rig, notes, stock_citizen, stock_deal

LINK = (2, 5)
KIN = Contact("ann", MarkedText.parse("{wife|My wife}."), "", True, "jailed", "released", "warned")
WAYS = {
    "jailed": lambda rig: rig.jail("ann"),
    "released": lambda rig: rig.do("release", slot=0),
    "warned": lambda rig: rig.do("warn", citizen="ann"),
}


def said(rig, citizen):
    note = next(note for note in rig.game.notebook() if note.citizen.id == citizen)
    return [remark.text for remark in note.said]


def shared(rig, occasion):
    return rig.game.edition.words.entry(f"voices.wry.{occasion}")[0].format(name="Ann Test")


@pytest.mark.parametrize("is_at_the_table", [True, False])
@pytest.mark.parametrize("way", WAYS)
def test_an_own_line_is_said_once_with_no_link_known(way, is_at_the_table):
    rig = Rig(bob={"contacts": (KIN,)})
    if is_at_the_table:
        rig.take("bob")
    WAYS[way](rig)
    if not is_at_the_table:
        rig.take("bob")
    rig.jail("x0")
    assert said(rig, "bob") == [way]
    assert rig.met["bob"].heard == {f"contact_{way}": 1}


@pytest.mark.parametrize("is_linked", [True, False])
@pytest.mark.parametrize("way", WAYS)
def test_a_shared_line_never_gives_a_link_away(way, is_linked):
    rig = Rig()
    rig.take("bob")
    if is_linked:
        rig.act("link", *LINK)
    WAYS[way](rig)
    assert said(rig, "bob") == [shared(rig, way)] * is_linked


def test_speaking_of_a_contact_is_not_being_asked_about_them():
    rig = Rig(bob={"contacts": (KIN,), "details": notes("wife")})
    rig.act("link", *LINK)
    rig.jail("ann")
    assert said(rig, "bob") == ["bob named", "jailed"]
    assert rig.game.details() == ()


@pytest.mark.parametrize("has_own", [True, False])
def test_being_named_and_an_upheld_protest_are_each_remarked_on_once(has_own):
    lines = replace(stock_citizen("bob").lines, named=None, protested=None)
    rig = Rig() if has_own else Rig(bob={"lines": lines})
    rig.act("link", *LINK)
    rig.load(6, 6)
    rig.do("attach", source=rig.lay_general(), slot=1)
    heard = said(rig, "bob")[:1]
    for _ in range(2):
        heard.append(rig.do("search", slot=1)["said"].text)
        rig.do("step_back")
    lines = [f"bob {each}" if has_own else shared(rig, each) for each in ("named", "protested")]
    assert heard == [*lines, "bob prepare"]


def test_a_refused_deal_is_remembered_at_the_next_action():
    rig = Rig(ann={"deal": stock_deal()})
    rig.do("search", slot=0)
    rig.do("go_on")
    for _ in range(2):
        rig.do("step_back")
        rig.do("search", slot=0)
    assert said(rig, "ann") == ["offer 1", "pity", shared(rig, "refused"), "ann prepare"]
