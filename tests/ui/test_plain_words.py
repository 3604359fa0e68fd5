"""Plain play by words, and how little it says."""

import io
from contextlib import suppress

import pytest

from minterm.gameplay.desk.first_case import guided_seed
from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.views import CaseView
from minterm.gameplay.modes import new_state, open_game
from minterm.rules.mystery.written import concerned_by
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.plain.console import Leave, LineConsole
from minterm.ui.plain.desk_model import OVERLAY
from minterm.ui.plain.dialogue import Dialogue
from minterm.ui.plain.listener import ToTheMenu
from minterm.ui.plain.modes import play_to_the_end
from minterm.ui.plain.options import Option
from minterm.ui.plain.tutor import PlainTutor
from minterm.ui.shared.wording import Wording
from tests.route import Route
from tests.ui.pseudo_edition import pseudo
from tests.ui.test_plain_mincity import RIVALS, morning
from tests.ui.test_plain_quarter import hear as hear_the_quarter


class Lines:
    def __init__(self, lines):
        self.lines, self.output = iter(lines), io.StringIO()

    def readline(self, _limit):
        line = next(self.lines, None)
        self.output.write("\f")
        return b"" if line is None else f"{line}\n".encode()


def talking(edition, typist):
    console = LineConsole(edition, typist, typist.output, ascii_only=False)
    return Dialogue(console, Wording(edition).within(OVERLAY))


@pytest.fixture
def say_to(tmp_path):
    def say_to(game, *lines):
        """What is said after each line."""
        typist = Lines(lines)
        with suppress(Leave, ToTheMenu):
            profile = SaveFolder(game.edition, tmp_path, background=False).profile
            play_to_the_end(game, talking(game.edition, typist), profile)
        return [each.strip() for each in typist.output.getvalue().split("\f")[1 : len(lines) + 1]]

    return say_to


@pytest.fixture
def desk(edition):
    """Fedosya Kaneva is in slot 1, Fuchen Li in 2, and a material in 3."""
    game = DeskGame.new(edition, 5)
    for citizen in ("Kaneva", "Li"):
        index = [card.surname for card in game.view.citizens].index(citizen)
        game.do("take_citizen", index=index)
    game.do("take_material", index=0)
    return game


@pytest.mark.parametrize(
    "lines",
    [
        ["search kaneva"],
        ["SEA Kan"],
        ["search the fedosya"],
        ["search 1"],
        ["kaneva", "search"],
        ["search", "kaneva"],
        ["li", "search kaneva"],
        ["n", "people", "search kaneva"],
        ["rules", "search kaneva"],
    ],
    ids=" / ".join,
)
def test_a_verb_reaches_its_person_from_any_list(desk, say_to, lines):
    say_to(desk, *lines)
    assert (desk.view.action.action, desk.view.action.slot) == ("search", 0)


def test_a_verb_that_cannot_be_done_now_gets_the_games_refusal(desk, say_to):
    assert "Li's alibi holds" in say_to(desk, "hand over li")[0]
    assert isinstance(desk.view.slots[1], CaseView)


@pytest.mark.parametrize("line", ["attach 3 to li", "attach 3 2", "att 3 fuchen"])
def test_a_number_after_a_verb_is_a_slot_that_status_tells(desk, say_to, line):
    paper = desk.view.slots[2].material.name
    status, asked, _ = say_to(desk, "status", line, "y")
    assert f"Slot 2: Fuchen Li. Slot 3: {paper}." in status
    assert len(status.splitlines()) == 4
    assert "Type Y for yes" in asked
    assert [piece.material.name for piece in desk.view.slots[1].file] == [paper]


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("serch kaneva", "Did you mean search?"),
        ("search kanveva", "Did you mean kaneva?"),
        ("con li", "confess.\nconfront."),
        ("release 7", "Nothing here has that number"),
        ("submit xyzzy", "goes by itself"),
        ("again", "no move that can be made again"),
        ("back", "nowhere to go back to"),
        ("0", "nowhere to go back to"),
        ("the", "Nothing here goes by that"),
    ],
)
def test_what_is_unclear_is_answered_and_never_acted_on(desk, say_to, line, reply):
    before = desk.commands
    assert reply in say_to(desk, line)[0]
    assert desk.commands == before


def test_what_cannot_be_undone_asks_first_by_words_and_by_again(desk, say_to):
    told = say_to(desk, "release 2", "release 2", "back", "confess li", "y", "accept", "again")
    assert "Release Fuchen Li?" in told[0]
    assert "Nothing has been done yet" in told[1]
    assert isinstance(desk.view.slots[1], CaseView)
    assert "Type Y for yes" in told[3]
    assert "Type Y for yes" in told[-1]


def test_a_list_is_read_once_and_repeat_says_the_last_telling(desk, say_to):
    first, _, back, whole, status, _, again = say_to(
        desk, "li", "0", "li", "choices", "status", "xyzzy", "repeat"
    )
    assert back == "With Li.\nWhat now?"
    assert whole == first
    assert "Search their rooms" in first
    assert again == status


def test_help_begins_with_the_words_that_work_here(desk, say_to, edition):
    assert say_to(desk, "help")[0].startswith("Words for a person: search")
    assert say_to(morning(edition)[0], "help")[0].startswith("Words here: accuse")


@pytest.mark.parametrize("lines", [["help"], ["rules", "april"], ["rules", "0"]], ids=str)
def test_after_help_or_a_rule_a_number_is_the_games_again(desk, say_to, lines):
    assert "Whom will you take?" in say_to(desk, *lines, "1")[-1]


def test_every_lesson_that_is_due_comes_before_the_question(edition, tmp_path):
    route, typist = Route(), Lines([])
    route.enter("case", district="station", indictment="wrecker")
    talk, profile = (
        talking(edition, typist),
        SaveFolder(edition, tmp_path, background=False).profile,
    )
    PlainTutor(talk, profile, route.game).attend()
    with suppress(Leave):
        play_to_the_end(route.game, talk, profile)
    for lesson in ("docket", "indictment"):
        assert (
            edition.words.entry(f"lessons.quarter.{lesson}.text")[:30] in typist.output.getvalue()
        )


def test_a_version_is_formed_put_and_a_question_answered_by_words(edition, say_to):
    written, game = edition.scenario.first_case(), DeskGame.new(edition, guided_seed(edition, 0))
    witness, suspect = map(edition.name, (written.witness, concerned_by(written.version)))
    say_to(game, f"send for {witness}", f"send for {suspect}")
    quotes = {detail.id: detail.quote for detail in game.details()}
    this, that = (quotes[id] for id in edition.scenario.version(written.version).pairs[0])
    say_to(game, f"pin {this} with {that}", "confront", f"answer 1 {suspect}")
    assert [version.id for version in game.versions() if version.answer] == [written.version]
    assert game.questions()[0].citizen == concerned_by(written.version)


def test_a_translation_has_its_own_verbs(translation, say_to):
    game = DeskGame.new(translation, 5)
    game.do("take_citizen", index=0)
    say_to(game, "search 1")
    assert game.view.action is None
    say_to(game, f"{pseudo('search')} 1")
    assert game.view.action.action == "search"


def test_mincity_is_argued_and_voted_by_name(edition, say_to):
    game, names = morning(edition, *RIVALS)
    lines = f"accuse {names[6]}", "true", "defend", f"rally against {names[6]}", "votum", "vote 6"
    say_to(game, *lines)
    mine = [(t.news.type, t.news.fields.get("target")) for t in game.told() if t.speaker == 0]
    assert mine[:3] == [("accused", 6), ("rallied", 6), ("voted", 6)]


def test_a_shop_is_bought_from_and_left_by_words():
    route = Route()
    route.officer.reputation = 30
    route.enter("shop")
    card = route.view.halt.cards[1].name
    _, bought, left = hear_the_quarter(route, f"buy {card.lower()}", "leave")
    assert "Gone" not in bought
    assert route.officer.reputation < 30
    assert route.view.scene == "map"
    assert "Which way" in left


def test_a_long_list_is_chosen_from_by_any_of_its_numbers_or_words(edition):
    for lines in (["13"], ["more", "13"], ["tram"]):
        chosen = []
        names = [*(f"Row {n}" for n in range(12)), "Tram"]
        options = [Option(name, lambda name=name, to=chosen: to.append(name)) for name in names]
        talking(edition, Lines(lines)).offer("", options)
        assert chosen == ["Tram"]


def test_with_no_warrant_left_the_register_offers_to_buy_one(edition, say_to):
    state = new_state(edition, 5)
    state.notebook.warrants, state.officer.reputation = 0, 5
    game = open_game(edition, state)
    wanted = next(entry for entry in game.register() if not entry.whereabouts)
    say_to(game, f"send for {wanted.name}", "yes")
    assert game.view.slots[0].citizen.id == wanted.id
    assert game.view.reputation < 5
