"""Deducing, in a made-up mystery: pinning, versions, questions and the register."""

from dataclasses import replace

import pytest

from minterm.gameplay.desk.mystery import DetailView
from minterm.rules.cards import Article
from minterm.rules.marked_text import MarkedText
from minterm.rules.mystery.written import (
    DetailNote,
    Exhibit,
    ExhibitKind,
    Question,
    Subject,
    Version,
)
from minterm.ui.tui.notebook import leaves
from minterm.ui.tui.notebook.excerpts import sentences, words_round
from minterm.ui.tui.notebook.pages import Errand
from minterm.ui.tui.notebook.screen import NotebookScreen
from minterm.ui.tui.register.screen import RegisterScreen
from tests.rig import Rig, stock_citizen
from tests.route import Route
from tests.ui.player import LARGE, play

marked = MarkedText.parse


def speaking(id, statement, **changes):
    """Each detail's key is its subject, with any digits to tell two apart."""
    line = marked(statement)
    details = {key: DetailNote(Subject(key.rstrip("0123456789"))) for key, _, _ in line.spans}
    return {"lines": replace(stock_citizen(id).lines, statement=line), "details": details} | changes


@pytest.fixture
def rig():
    """Ann and Bob are at the table. Cat has not been met."""
    bed = Version(
        "Not in bed",
        ("ann.night",),
        ("bob.night",),
        "Ann was out.",
        marked("I {x|walk}."),
        "So.",
        Article.AGITATION,
    )
    lost = Version(
        "Lost boot",
        ("boot.print",),
        ("bob.work",),
        "It is Cat's.",
        marked("No."),
        "So.",
        Article.AGITATION,
    )
    text = marked("Found by the gate. It left {print|a narrow print}, as {work|a skater} would.")
    notes = {key: DetailNote(Subject(key)) for key in ("print", "work")}
    rig = Rig(
        mystery={
            "exhibits": {"boot": Exhibit("Boot", ExhibitKind.SEIZED, text, "Hers.", notes)},
            "versions": {"ann": {"bed": bed}, "cat": {"lost": lost}},
            "questions": {"who": Question("Who ran?", ("ann",), ("bob.night",), "Then", 0, "Ann.")},
        },
        ann=speaking("ann", "I keep {habits|hens}. I was {night|in bed}, ill.", surname="Ash"),
        bob=speaking("bob", "She was {night|in the lane}. I {work|mend boots}.", surname="Brook"),
        cat={"surname": "Quill", "job": "skater", "detained": "Waltzed on the reservoir."},
    )
    rig.take("bob")
    return rig


async def opened(player, screen):
    """Returns a list, into which the screen's result will come."""
    results = []
    player.app.push_screen(screen, results.append)
    await player.wait()
    return results


def test_a_wrong_pair_keeps_the_first_held_and_a_right_one_leads_to_confronting(rig):
    async def script(player):
        results = await opened(player, NotebookScreen(rig.game, "ann", "details"))
        assert "I was 2[in bed], ill." in player.words
        await player.press("2", "up", "2")
        assert "do not bear on each other" in player.text
        assert "[in bed], ill." in player.words
        assert (rig.game.pinned, rig.game.versions()) == ("ann.night", ())
        await player.press("1")
        for words in ("[in bed]", "[in the lane]", "Ann was out.", "YOU EARN A WARRANT"):
            assert words in player.words
        await player.press("enter")
        assert results == [Errand("ann", "ann.bed")]

    play(rig.game, script, theme="none", ascii_only=True)


def test_esc_lets_go_before_it_closes_and_only_used_details_are_ticked(rig):
    async def script(player):
        await opened(player, NotebookScreen(rig.game, "bob", hold="ann.night"))
        await player.press("enter", "escape")
        assert "✓ In a version: Not in bed" in player.text
        await player.press("right")
        assert "1[in the lane]✓. I 2▸mend boots◂." in player.words
        await player.press("1", "down", "2")
        assert "made that point already" in player.text
        await player.press("escape")
        assert rig.game.pinned is None
        await player.click("hens")
        await player.press("n")
        assert rig.game.pinned == "ann.habits"
        results = await opened(player, NotebookScreen(rig.game, page="details"))
        await player.press("escape", "escape")
        assert (results, rig.game.pinned) == ([None], None)

    play(rig.game, script)


def test_details_are_sorted_by_subject_and_narrowed_by_a_typed_word(rig):
    async def script(player):
        await opened(player, NotebookScreen(rig.game, "ann.night", "details"))
        await player.press("s")
        assert "▸That night" in player.text
        assert "1[in the lane]" in player.text
        assert "2▸in bed◂" in player.text
        await player.press("s", "f", *"boo")
        assert "mend boots" in player.text
        assert "Found by the gate" in player.text
        assert "Ann Ash" not in player.text
        await player.press("q")
        assert "Nothing in the notebook" in player.text
        await player.press("backspace", "enter", "1")
        assert rig.game.pinned == "bob.work"
        await player.press("escape")
        assert "Ann Ash" in player.text
        assert rig.game.pinned

    play(rig.game, script)


def test_a_version_shows_its_answer_and_offers_to_send_for_somebody_unmet(rig):
    for detail in ("ann.night", "bob.night", "boot.print", "bob.work"):
        rig.do("pin", detail=detail)
    rig.do("confront", slot=0, version="ann.bed")
    rig.do("release", slot=0)

    async def script(player):
        results = await opened(player, NotebookScreen(rig.game, "ann.bed", "versions"))
        assert "■ Not in bed" in player.text
        assert "The answer: I [walk]." in player.words
        await player.press("enter", "p")
        assert "3▸walk◂" in player.text
        await player.click("Versions")
        await player.press("up")
        assert "Cat Quill, whom you have not met" in player.words
        await player.press("enter")
        assert results == [Errand("cat")]

    play(rig.game, script, LARGE)


def test_a_question_is_reached_by_arrows_answered_from_those_met_and_rubbed_out(rig):
    async def script(player):
        await opened(player, NotebookScreen(rig.game))
        await player.press("up", "right")
        assert "←Questions→" in player.text
        await player.press("down", "enter")
        assert "Who ran?" in player.text
        assert "Quill" not in player.text
        await player.press(*"bro", "enter")
        assert rig.state.notebook.answers == {"who": "bob"}
        assert "You have named Bob Brook" in player.text
        await player.press("backspace")
        assert rig.state.notebook.answers == {}

    play(rig.game, script)


def test_the_register_keeps_the_lead_in_sight_and_takes_letters_as_text(rig):
    async def script(player):
        results = await opened(player, NotebookScreen(rig.game, page="folder"))
        await player.press("w", *"ash", "enter")
        assert "as [a skater] would" in player.words
        assert "at your table already" in player.text
        await player.press("ctrl+u", *"quill")
        assert "Waltzed on the reservoir." in player.words
        await player.press("enter")
        assert results == [Errand("cat")]

    play(rig.game, script)


def test_with_no_warrant_the_register_offers_one_only_if_it_can_be_paid_for(rig):
    rig.state.notebook.warrants, rig.officer.reputation = 0, 0

    async def script(player):
        results = await opened(player, RegisterScreen(rig.game))
        await player.press(*"walt", "enter")
        assert "no warrant left" in player.text
        rig.officer.reputation = 1
        await player.press("enter", "enter")
        assert (results, rig.officer.reputation) == ([], 1)
        await player.press("enter", "y")
        assert (results, rig.officer.reputation, rig.state.notebook.warrants) == (["cat"], 1, 0)

    play(rig.game, script)


def test_between_the_cases_of_a_quarter_details_can_be_pinned_but_nobody_sent_for():
    route = Route()
    route.case()
    route.close()

    async def script(player):
        await opened(player, NotebookScreen(route.game, page="details"))
        await player.press("w", "tab", "shift+tab", "enter")
        assert "Folder" not in player.text
        assert "warrant" not in player.text
        assert route.game.pinned == route.game.details()[0].id

    play(route.game, script)


def test_in_a_long_subject_a_key_sets_only_what_is_in_sight_and_digits_reach_all(monkeypatch):
    people = ["ann", *(f"x{n}" for n in range(7))]
    statement = " ".join(f"I was {{night{n}|at door {n}}}." for n in range(4))
    rig, set_up = Rig(**{id: speaking(id, statement) for id in people}), []
    for id in people[1:]:
        rig.take(id)
    on_the_page = leaves.on_the_page
    monkeypatch.setattr(leaves, "on_the_page", lambda *a: set_up.append(a) or on_the_page(*a))

    async def script(player):
        await opened(player, NotebookScreen(rig.game, page="details"))
        await player.press("s")
        set_up.clear()
        await player.press("right")
        assert len(set_up) == player.text.count("statement") == 3
        numbered = set()
        for _ in range(5):
            numbered |= {*player.app.screen.query_one(leaves.Leaves).numbered.items()}
            await player.press("space")
        assert sorted(id for _, id in numbered) == sorted(d.id for d in rig.game.details())

    play(rig.game, script)


def test_a_digit_is_the_same_on_every_leaf_and_works_from_any():
    long = "I keep {habits|hens}. " + "It was a long night. " * 24 + "I was {night|in bed}."
    answer = marked("It is so. " * 14 + "I {x|walk}.")
    bed = Version(
        "Out", ("ann.night",), ("bob.night",), "Ann was out.", answer, "So.", Article.AGITATION
    )
    rig = Rig(
        mystery={"versions": {"ann": {"bed": bed}}},
        ann=speaking("ann", long),
        bob=speaking("bob", "She was {night|in the lane}."),
    )
    rig.take("bob")
    for detail in ("ann.night", "bob.night"):
        rig.do("pin", detail=detail)
    rig.do("confront", slot=0, version="ann.bed")

    async def script(player):
        await opened(player, NotebookScreen(rig.game, "ann", "details"))
        assert "3: more" in player.text
        await player.press("space")
        assert "3▸walk◂" in player.text
        await player.press("backspace", "4")
        assert "There is no detail 4" in player.text
        await player.press("3")
        assert rig.game.pinned == "ann.x"

    play(rig.game, script)


def test_a_search_after_a_confronting_takes_no_digit_from_the_answer():
    bed = Version(
        "Out",
        ("ann.night",),
        ("bob.night",),
        "Out.",
        marked("I {x|walk}."),
        "So.",
        Article.AGITATION,
    )
    ann = speaking("ann", "I was {night|in bed}.")
    ann["lines"] = replace(ann["lines"], search=marked("That is {y|my key}."))
    bob = speaking("bob", "She was {night|in the lane}.")
    rig = Rig(mystery={"versions": {"ann": {"bed": bed}}}, ann=ann, bob=bob)
    rig.take("bob")
    for detail in ("ann.night", "bob.night"):
        rig.do("pin", detail=detail)
    rig.do("confront", slot=0, version="ann.bed")
    rig.load(1, 3)

    async def script(player):
        await player.press("1", "f", "enter", "p")
        assert "2[walk]" in player.text
        assert "3▸my key◂" in player.text

    play(rig.game, script)


def test_those_at_the_table_come_first_and_a_held_detail_leads_to_its_subject_or_a_name(rig):
    rig.do("release", slot=1)

    async def script(player):
        await opened(player, NotebookScreen(rig.game, page="details"))
        rows = [player.find(name)[1] for name in ("• Ann Ash", "Bob Brook", "Boot")]
        assert rows == sorted(rows)
        await player.press("shift+tab", "2")
        assert "[s] lists its subject: Work" in player.text
        await player.press("s")
        assert "▸mend boots◂" in player.text
        await player.press("shift+tab", "f", *"ash")
        assert "▸• Ann Ash" in player.text

    play(rig.game, script)


def test_an_excerpt_keeps_its_phrase_in_place_and_is_not_cut_at_an_initial():
    line = "It snowed. At No. 6 I met T. Orlov and his dog, by the old pump. Then I slept."
    detail = DetailView("a.b", "his dog", "a", None, "night", "statement", line, 39, None)
    (sentence,), (few,) = sentences((detail,), 0), words_round((detail,), 8, "…")
    assert sentence.line == "At No. 6 I met T. Orlov and his dog, by the old pump."
    assert few.line == "…and his dog, by the…"
    assert all(each.line[each.start :].startswith("his dog") for each in (sentence, few))
