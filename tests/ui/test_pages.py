"""The screens for reading: the reader, the audit, the notebook, the archive and the replay."""

from itertools import combinations
from random import Random
from types import SimpleNamespace

import pytest
from textual import events
from textual.geometry import Offset, Size

from minterm.bots.play import play_out
from minterm.gameplay.document import Consequence, Entry, Figures, Page, Paragraph
from minterm.gameplay.modes import Deal, Posting
from minterm.ui.export.sharing import audit_as
from minterm.ui.plain.reading import read_entry
from minterm.ui.protocol import plain
from minterm.ui.shared.arrangement import on_a_grid
from minterm.ui.shared.start import Start
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.reader import Reader
from minterm.ui.tui.typesetting.threads import Grid, route
from minterm.ui.tui.widgets.face_board import FaceCard
from tests.rig import Rig
from tests.ui.player import LARGE, SMALL, play, taught, visit

WIDE = (160, 48)
TO_THE_ARCHIVE = ("Saves", "The archive")


@pytest.fixture
def store(edition):
    return taught(edition)


def finished(store, bot="forger", opening=None, seed=1):
    session = store.start(opening, seed)
    play_out(session.game, bot)
    return session


def read(store, entries, script, size=SMALL):
    async def opened(player):
        await player.app.push_screen(Reader([Page("test", "Test", tuple(entries))]))
        await player.wait()
        return await script(player)

    return visit(store, Start(None), opened, size)


async def wheel(player, words, event=events.MouseScrollDown):
    x, y = player.find(words)
    player.app.post_message(event(None, x, y, 0, 0, 0, False, False, False, x, y))
    await player.wait()


def numbered(title, count):
    return Entry(title, tuple(Paragraph(f"{title} line {n}.") for n in range(count)))


def test_the_wheel_and_the_paging_keys_move_through_an_entry_and_then_the_index(store):
    async def script(player):
        assert "more ▼" in player.text
        await wheel(player, "One line 0.")
        assert "One line 0." not in player.text
        await wheel(player, "One line 3.", events.MouseScrollUp)
        assert "One line 0." in player.text
        await player.press("pagedown")
        assert ("One line 8." in player.text, "One line 9." in player.text) == (False, True)
        await player.press("pageup")
        assert "One line 0." in player.text
        await player.press("end")
        assert "One line 39." in player.text
        assert "Two ▸" in player.text
        await player.press("end")
        assert "Three line 0." in player.text
        assert "the end" in player.text
        assert "read on" not in player.text
        await player.press("home")
        assert "One line 0." in player.text

    read(store, [numbered("One", 40), numbered("Two", 1), numbered("Three", 1)], script)


@pytest.mark.parametrize("size", [SMALL, WIDE])
def test_reading_on_shows_every_line_once_and_leaves_none_on_its_own(store, size):
    """Each word fills a line, and names its paragraph."""
    lengths = Random(3).choices(range(2, 14), k=20)
    words = [[f"p{n}-{line}-".ljust(44, "x") for line in range(k)] for n, k in enumerate(lengths)]

    async def script(player):
        sheets = [player.text]
        while "the end" not in player.text:
            await player.press("space")
            sheets.append(player.text)
        return sheets

    entry = Entry("Long", tuple(Paragraph(" ".join(each)) for each in words))
    sheets = read(store, [entry], script, size)
    assert len(sheets) > 1
    for paragraph in words:
        counts = [sum(word in sheet for word in paragraph) for sheet in sheets]
        assert (sum(counts), 1 in counts) == (len(paragraph), False)


def test_a_wide_window_has_two_sheets_of_short_lines(store):
    async def script(player):
        return [line for line in player.text.splitlines() if "word" in line]

    lines = read(store, [Entry("Long", (Paragraph("word " * 2000),))], script, (240, 48))
    assert max(line.count("word") for line in lines) == 2 * len(range(4, 73, 5))


def test_markup_stays_text_and_wide_letters_are_drawn(store):
    bold, link = "[bold]a[/]", "[@click=app.quit]b[/]"
    blocks = (
        Paragraph(f"1{link} 雪の町", f"2{bold}"),
        Figures((f"3{bold}", ""), ((f"4{link}", "1"),)),
        Consequence(f"5{bold}", "direct", f"6{link}"),
    )

    async def script(player):
        await player.click(f"9{link}")
        await player.press("up")
        return player.text

    entries = [Entry(f"7{bold}", blocks, f"8{link}", f"0{bold}"), Entry(f"9{link}", ())]
    text = read(store, entries, script, LARGE)
    assert all(f"{n}{bold}" in text for n in "2357")
    assert all(f"{n}{link}" in text for n in "1468")
    assert all(each in text for each in (f"0{bold}".upper(), f"9{link} ▸", "雪の町"))


def test_a_cell_shows_its_faces_and_links_before_its_story_in_every_form(store):
    session = finished(store)
    cell = session.game.audit().epilogue[5].entries[0]

    async def script(player):
        await player.press("tab", "1", "y", "7")
        return player.text

    text = visit(store, Start(session), script)
    assert len(cell.network.members) == 6
    assert all(member.name.split()[-1] in text for member in cell.network.members)
    assert cell.blocks[0].text[:20] not in text
    for kind in ("md", "html"):
        assert "Albert Tamm knew Naum Veksler." in audit_as(kind, session.game)
    heard = []
    talk = SimpleNamespace(say=Wording(store.edition), tell=lambda *lines: heard.extend(lines))
    read_entry(talk, cell)
    assert "Albert Tamm knew Naum Veksler." in heard[-1]
    assert audit_as("html", session.game).count("<figure>") == 5
    assert set(plain(cell)["network"]["links"][0]) == {"citizens", "found"}


def test_a_network_tells_the_links_that_were_found_from_those_missed(store):
    session = finished(store, "careerist", seed=21)
    known = {
        frozenset((note.citizen.id, contact))
        for note in session.game.notebook()
        for contact in note.links
    }
    networks = [each.network for each in session.game.audit().epilogue[5].entries if each.network]
    links = [link for network in networks for link in network.links]
    assert {link.found for link in links} == {True, False}
    assert all(link.found == (frozenset(link.citizens) in known) for link in links)
    session.close()


@pytest.mark.parametrize("seed", range(5))
def test_every_thread_joins_its_two_cards_and_runs_under_none(seed):
    people = [str(n) for n in range(14)]
    links = Random(seed).sample(list(combinations(people, 2)), 16)
    order, grid = on_a_grid(people, links, 4), Grid(4, Size(14, 10), Size(3, 1), Offset(1, 0))
    assert sorted(order) == sorted(people)
    ends = [(order.index(one), order.index(other)) for one, other in links]
    for (one, other), path in zip(ends, route(grid, len(people), ends), strict=True):
        under = [n for cell in path for n in range(14) if grid.region(n).contains(*cell)]
        assert under == [one, other]


def test_the_notebook_draws_a_thread_and_takes_guesses_by_digit_enter_and_click():
    rig = Rig(bob={"surname": "Brook"})
    rig.act("link", 1, 4)

    async def script(player):
        await player.press("n")
        assert "━━" in player.text
        await player.click("B. Brook")
        await player.press("2")
        assert (rig.met["bob"].guess, player.text.count("Thief")) == ("thief", 2)
        await player.press("2")
        assert rig.met["bob"].guess is None
        await player.press("left", "enter", "down", "enter")
        assert rig.met["ann"].guess == "underground"
        await player.click("Ordinary")
        assert rig.met["ann"].guess == "ordinary"
        await player.press("n")
        assert "YOU BELIEVE" not in player.text

    play(rig.game, script)


def test_a_full_archive_has_cards_only_for_those_in_sight_and_every_file_can_be_reached(store):
    finished(store).close()
    listed = store.edition.scenario.directory
    store.profile.remember("met", listed)
    people = sorted(listed, key=lambda id: (listed[id].surname, listed[id].given))

    def is_open(player, place):
        edition, person = store.edition, people[place]
        name = edition.name(person).upper()
        return name in player.words and edition.surname(person) in player.text

    async def script(player):
        for entry in TO_THE_ARCHIVE:
            await player.click(entry)
        assert "You have met 200" in player.words
        await player.press("down", "pagedown")
        assert is_open(player, 2)
        await player.press("pageup")
        assert is_open(player, 0)
        await wheel(player, listed[people[0]].surname)
        await wheel(player, listed[people[0]].surname)
        await player.press("end")
        assert is_open(player, -1)
        await player.press("home", "tab")
        assert "▼ F–K ▼" in player.text
        await player.click("S–T")
        assert is_open(player, next(n for n, id in enumerate(people) if listed[id].surname > "S"))
        assert len(player.app.screen.query(FaceCard)) <= 6

    visit(store, Start(None), script)


def test_a_broken_seal_shows_on_the_file_and_on_its_card(store):
    finished(store).close()

    async def script(player):
        for entry in TO_THE_ARCHIVE:
            await player.click(entry)
        await player.press("down")
        sealed = player.text.count("SEALED")
        await player.press("enter", "enter")
        assert player.text.count("SEALED") == sealed
        await player.press("enter", "y")
        assert player.text.count("SEALED") == sealed - 2

    visit(store, Start(None), script)
    assert len(store.profile.archive.unsealed) == 1


@pytest.mark.parametrize(
    "opening", [None, ("a-man-short", None), Deal("siege"), Posting(1)], ids=str
)
def test_every_last_screen_opens_a_replay_that_no_key_breaks(store, opening):
    keys = Random(1).choices(["space", "right", "left", "tab", "down", "up", "x"], k=10)

    async def script(player):
        await player.press("r", *keys)
        assert "WHAT WAS TRUE" in player.text

    visit(store, Start(finished(store, "random" if opening else "brute", opening, 2)), script)


def test_a_replay_is_stepped_by_keys_marks_and_its_index(store):
    session = finished(store)
    steps = session.game.replay()
    grave = next(number for number, step in enumerate(steps, 1) if step.is_grave)

    async def script(player):
        await player.press("r")
        for key, number in (("pagedown", 2), ("pageup", 1), ("end", len(steps)), ("home", 1)):
            await player.press(key)
            assert f" {number} of {len(steps)}" in player.text
        await player.click(f"■ {steps[grave - 1].title}")
        assert f" {grave} of" in player.text
        await player.resize(SMALL)
        await player.press("left", "left")
        await player.click("■")
        assert f" {grave} of" in player.text

    visit(store, Start(session), script, WIDE)
