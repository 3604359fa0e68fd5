from dataclasses import replace
from html.parser import HTMLParser

import pytest

from minterm.bots.play import play_out
from minterm.gameplay.modes import Deal, KitChoice, Posting, new_state, open_game
from minterm.rules.conditions import Condition, adjusted
from minterm.ui.export.sharing import audit_as
from tests.rig import MISS, Rig
from tests.stories import start

OPENINGS = [
    (None, "brute"),
    (None, "careerist"),
    (KitChoice("passes"), "honest"),
    (("a-man-short", None), "random"),
    (("the-closed-damper", None), "random"),
    (Deal("siege"), "random"),
    (Posting(1), "careerist"),
    (Posting(1), "random"),
]


def said(blocks):
    return " ".join(f"{getattr(block, 'lead', '')} {block.text}" for block in blocks)


@pytest.mark.parametrize(("opening", "bot"), OPENINGS, ids=str)
def test_every_step_has_both_sides_and_no_tuning_changes_one(edition, opening, bot):
    changes = {"rolls": {"forgery_base": 4}, "table": {"plan": 5}, "career": {"suspicion": 9}}
    tuning = adjusted(edition.scenario.tuning, [Condition("", "", changes)])
    frailer = replace(
        tuning.citizens, fatal_pressure=dict.fromkeys(("frail", "ailing", "sound"), 1)
    )
    scenario = replace(edition.scenario, tuning=replace(tuning, citizens=frailer))
    for seed in range(4):
        state = new_state(edition, seed, opening)
        steps = play_out(open_game(edition, state), bot).replay()
        assert steps
        assert all(step.title and step.known and step.truth for step in steps)
        assert open_game(replace(edition, scenario=scenario), state).replay() == steps


def test_the_truth_stands_beside_what_was_known_and_never_in_it():
    rig = Rig(ann={"health": "frail"})
    for dice in (MISS, MISS, (1, 3)):
        rig.act("search", *dice)
    rig.do("search", slot=rig.take("bob"))
    rig.do("step_back")
    for dice in (MISS, MISS, (3, 4)):
        rig.act("confess", *dice)
    rig.do("submit")
    took, searched, _, *pressed, report = rig.game.replay()
    assert ("Stood about." in said(took.known), "ann story" in said(took.truth)) == (True, True)
    assert "3 rolls" in said(searched.known)
    assert "ann truth" in said(searched.truth)
    assert ["that killed" in said(step.truth) for step in pressed] == [False, False, True]
    assert "ann died" in said(pressed[-1].truth)
    known = said(block for step in (took, searched, *pressed, report) for block in step.known)
    assert not any(secret in known for secret in ("ann story", "ann truth", "frail", "ann died"))


def test_a_story_s_replay_names_its_lies_and_what_was_passed_by():
    game = start(
        '== a\nA room.\n@examine "The stove" -> a\n@clue_add "ash"\n@interrogate "Pim"\n'
        '@says "I was out."\n@lie "I never smoke." "ash" -> b\n* "Run" -> b\n* "Go" -> b\n'
        '== b\nThe street.\n@end "Out"'
    )
    game.choose(next(offer.id for offer in game.offers if game.label(offer) == "Go"))
    room, street = game.replay()
    for truth in ("Pim lied. “I never smoke.”", "could not be shaken. “I was out.”", "The stove"):
        assert truth in said(room.truth)
    assert (street.title, said(street.known).strip()) == ("Go", "The street.")


def test_the_web_page_is_whole_needs_nothing_and_takes_no_text_for_markup():
    rig = Rig(ann={"story": "<script>x</script> & so on"})
    rig.jail("ann")
    rig.do("submit")
    tags, texts, open_tags = set(), [], []

    class Page(HTMLParser):
        def handle_starttag(self, tag, attributes):
            tags.add(tag)
            if tag != "meta":
                open_tags.append(tag)
            assert all(
                value.startswith("#") for name, value in attributes if name in ("href", "src")
            )

        def handle_endtag(self, tag):
            assert open_tags.pop() == tag

        def handle_data(self, data):
            texts.append(data.strip())

    Page().feed(audit_as("html", rig.game))
    assert (open_tags, "script" in tags, "svg" in tags) == ([], False, True)
    assert "<script>x</script> & so on" in texts
    assert all(page.title in texts for page in rig.game.audit().pages)
