"""Nothing that was written is cut short on the table. Each card is given to the real widgets,
which are asked what they would draw, since drawing all of them would take minutes."""

import pytest

from minterm.gameplay.desk.faces import citizen_card, dice_card, material_card
from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.mystery import DetailView
from minterm.gameplay.desk.views import CaseView, PieceView
from minterm.rules.cards import find_id
from minterm.storage.checks.citizen import IS_SPOKEN
from minterm.storage.checks.fields import texts
from minterm.ui.shared.desk.coach import Stage
from minterm.ui.shared.desk.describe import place_blurb
from minterm.ui.shared.desk.model import Option, Prompt
from minterm.ui.shared.desk.spots import EVERY_SLOT, MARKET
from minterm.ui.tui.desk import dossier_text
from minterm.ui.tui.desk.assignment import Assignment
from minterm.ui.tui.desk.case_file import Paper
from minterm.ui.tui.desk.coach import CoachNote
from minterm.ui.tui.desk.dossier import page_for
from minterm.ui.tui.desk.fitting import rows_of
from minterm.ui.tui.desk.requisition import Ware
from minterm.ui.tui.desk.statement import statement_text
from tests.rig import Rig
from tests.route import Route
from tests.ui.player import LARGE, SIZES, SMALL, play
from tests.ui.proofreading import cut_text


@pytest.fixture(params=["edition", "translation"])
def game(request):
    return DeskGame.new(request.getfixturevalue(request.param), 21)


def is_english(game):
    return not game.edition.words.entry("language.longer")


def sizes_for(game):
    return SIZES if is_english(game) else (SMALL, LARGE)


def materials(edition):
    ids = (*edition.scenario.materials, *map(find_id, edition.scenario.cast))
    return [material_card(edition, id) for id in ids]


def drawn(widget, may_shorten=False):
    """Its text, which must fit."""
    text, (width, height) = widget.render(), widget.size
    assert rows_of(text, width) <= height, f"{widget} at {widget.size}: {text.plain}"
    if not may_shorten:
        assert "…" not in text.plain, text.plain
        assert all(len(word) <= width for word in text.plain.split()), text.plain
    return text.plain


def check_dossiers(player, cases, dossier=None):
    """Each case is a text and words that must be in it."""
    size = (dossier or player.app.screen.table.centre.dossier).size
    for text, words in cases:
        page = page_for(text, size)
        assert page.picture or not (text.picture and is_roomy(player))
        assert size.region.contains_region(page.picture) or not page.picture
        for place, passage in page.passages:
            assert size.region.contains_region(place)
            assert not place.intersection(page.picture)
            assert rows_of(passage, place.width) <= place.height, f"{place}: {passage.plain}"
        assert unmarked(words) in unmarked(" ".join(passage.plain for _, passage in page.passages))


def unmarked(text):
    return text.replace("[", "").replace("]", "")


def marks(line):
    return tuple(
        DetailView(key, line[start:end], None, None, "", "", str(line), start, None)
        for key, start, end in line.spans
    )


def is_roomy(player):
    return is_english(player.app.session.game) and player.app.size >= LARGE


def citizens_speaking(model):
    """Each in silence, and with their longest line."""
    for id, citizen in model.edition.scenario.cast.items():
        card = citizen_card(model.edition, id)
        longest = max((text for place, text in texts(citizen) if IS_SPOKEN.match(place)), key=len)
        for model.speech, words in (({}, card.detained), ({id: longest}, longest)):
            yield dossier_text.citizen_text(model, card), words


def test_the_centre_has_room_for_every_card_and_every_line(game):
    async def script(player):
        await player.press("escape", "t", "1")
        screen = player.app.screen
        model, people = screen.model, list(citizens_speaking(screen.model))
        things = [(dossier_text.material_text(model, m), m.text) for m in materials(game.edition)]
        blurbs = filter(None, (place_blurb(model, spot) for spot in screen.table.places))
        things += [(dossier_text.note_text(blurb), blurb.subtitle) for blurb in blurbs]
        for size in sizes_for(game):
            await player.resize(size)
            check_dossiers(player, people + things)
        await player.press("f")
        assert "-rolling" in screen.table.middle.classes
        for size in sizes_for(game):
            await player.resize(size)
            check_dossiers(player, people)

    play(game, script)


def test_the_shorter_table_of_a_case_has_room_for_every_card_line_and_statement():
    route = Route(3)
    route.enter("case", district="station", indictment="centre", opponent="rival")
    route.do("take_citizen")

    async def script(player):
        screen, edition = player.app.screen, route.edition
        model, seated = screen.model, screen.model.case(0)
        things = [(dossier_text.material_text(model, m), m.text) for m in materials(edition)]
        check_dossiers(player, [*citizens_speaking(model), *things])
        await player.press("space")
        for id, citizen in edition.scenario.cast.items():
            line = citizen.lines.statement
            case = seated._replace(citizen=citizen_card(edition, id), statement=line)
            text = statement_text(screen.say, case, marks(line))
            check_dossiers(player, [(text, line)], screen.table.statement)

    play(route.game, script)


def test_every_statement_and_the_longest_answers_are_shown_whole(game):
    edition, scenario = game.edition, game.edition.scenario
    versions = [each for id in scenario.versions for each in scenario.versions_of(id).values()]
    longest = sorted(versions, key=lambda each: len(each.text) + len(each.answer))[-2:]

    async def script(player):
        await player.press("escape", "t", "1")
        screen, statements = player.app.screen, []
        for id, citizen in scenario.cast.items():
            line = citizen.lines.statement
            case = game.view.slots[0]._replace(citizen=citizen_card(edition, id), statement=line)
            statements.append((statement_text(screen.say, case, marks(line)), line))
        for size in reversed(sizes_for(game)):
            await player.resize(size)
            check_dossiers(player, statements, screen.table.statement)
        for version in longest if is_english(game) else ():
            options, answer = (Option("Pin", tuple), Option("Go on", tuple)), version.answer
            screen.model.prompt = Prompt(
                "Title", (), options, id, answer, 1, version.text, marks(answer)
            )
            screen.carry_on()
            await player.wait()
            assert f"{answer.split()[-1]}”" in unmarked(player.words)
            await player.press("escape")

    play(game, script)


def test_small_cards_fit_and_from_120_by_40_are_whole(game):
    edition = game.edition
    people = [citizen_card(edition, id) for id in edition.scenario.cast]

    async def script(player):
        await player.press("escape", "t", "1")
        screen = player.app.screen
        places, say, case = screen.table.places, screen.say, game.view.slots[0]
        assert isinstance(case, CaseView)
        rows = [
            (places[MARKET[0]], people),
            (places[MARKET[4]], materials(edition)),
            (places[EVERY_SLOT[0]], [case._replace(citizen=citizen) for citizen in people]),
            (places[EVERY_SLOT[0]], materials(edition)),
        ]
        goals = [
            game.view.assignment._replace(name=card.name, goal=card.goal)
            for card in edition.scenario.assignments.values()
        ]
        for size in sizes_for(game):
            await player.resize(size)
            for place, cards in (*rows, (screen.query_one(Assignment), goals)):
                for card in cards:
                    place.show(say, card)
                    drawn(place, may_shorten=not is_roomy(player))
            paper = screen.query_one(Paper)
            for material in materials(edition) if size >= LARGE else ():
                paper.show(say, PieceView(material, "general", True, True, True), True)
                drawn(paper, may_shorten=not is_roomy(player))

    play(game, script)


def test_a_full_hand_and_all_that_it_adds_are_in_sight_beside_the_dice():
    rig = Rig()
    boosts = rig.desk.scenario.boosts.items()
    for_a_search = [(len(card.pairs), id) for id, card in boosts if "search" in card.actions]
    rig.hold(*(id for _, id in sorted(for_a_search, reverse=True)[:6]))

    async def script(player):
        await player.press("f")
        for size in SIZES:
            await player.resize(size)
            assert not list(cut_text(player.app.screen, may_shorten=size < LARGE))
            for words in (*(card.name for card in rig.game.view.boosts), "2+6", "step back"):
                assert words in player.text, size

    play(rig.game, script)


def test_every_card_in_the_requisition_has_room_for_its_rule(game):
    scenario = game.edition.scenario

    async def script(player):
        await player.press("escape", "b")
        size = player.app.screen.query_one(Ware).size
        for id in (*scenario.boosts, *scenario.result_cards):
            versions = Ware(player.app.say, 1, dice_card(game.edition, id), True).versions
            assert rows_of(versions[0 if is_english(game) else -1], size.width) <= size.height, id

    play(game, script)


def test_every_note_of_the_coach_fits_and_leaves_the_centre_in_sight(game):
    words = game.edition.words
    names = [
        name for name in words.entry("lessons.coach") if words.has(f"lessons.coach.{name}.keys")
    ]
    names += (f"guided.{name}" for name in words.entry("lessons.coach.guided"))
    longest = max(map(game.edition.name, game.edition.scenario.cast), key=len)

    async def script(player):
        await player.press("escape")
        screen, note = player.app.screen, CoachNote()
        await screen.query_one("Body").mount(note)
        for size in (SMALL, LARGE):
            await player.resize(size)
            for name in names:
                note.show(screen.model, Stage("decide", name, longest, None, 2), size == LARGE)
                await player.wait()
                assert not list(cut_text(screen, may_shorten=True)), name
                assert not note.region.overlaps(screen.table.centre.region), name

    play(game, script)
