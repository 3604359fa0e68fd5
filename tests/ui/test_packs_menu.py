"""Turning packs on and off in the menu, and what becomes of saves and records."""

import io
import shutil
from pathlib import Path

import pytest

from minterm.bots.play import play_out
from minterm.gameplay.errors import MissingPackError
from minterm.gameplay.modes import Deal
from minterm.storage.faults import FileError
from minterm.storage.home import Home, home_folder
from minterm.storage.mincity import find_setup
from minterm.storage.packs.selection import Selection
from minterm.storage.quota import Quota
from minterm.storage.saves.folder import SaveFolder
from minterm.storage.story_folder import find_story
from minterm.ui.export.sharing import audit_as
from minterm.ui.plain.console import Leave, LineConsole
from minterm.ui.plain.run import PlainRun
from minterm.ui.shared.lessons import EVERY_LESSON
from minterm.ui.shared.menu.front import open_at
from minterm.ui.shared.menu.menu import Menu, MenuActions
from minterm.ui.shared.menu.past_games import archive_pages
from minterm.ui.shared.start import Start
from tests.small_pack import CITIZEN, NAME, STORY, WORDS, write_pack, zipped
from tests.ui.player import visit

SAMPLES = Path(__file__).parents[2] / "saves"


@pytest.fixture
def home():
    return Home.at(home_folder())


@pytest.fixture
def pack(home):
    return write_pack(home.packs / "harbour")


def store_with(*given, is_own=True):
    packs = Selection(given, Home.at(home_folder()) if is_own else None)
    return SaveFolder(packs.edition, home_folder(), background=False, packs=packs)


class Visit:
    def __init__(self, store, session=None):
        self.opened, self.asked = [], []
        actions = MenuActions(self.opened.append, print, print, list, list, self.asked.append)
        self.menu = Menu(store, actions, session, 1)
        open_at(self.menu, "")

    def item(self, label):
        return next(item for item in self.menu.items if item.label.startswith(label))

    def choose(self, *labels):
        for label in labels:
            self.menu.choose(self.menu.items.index(self.item(label)))
        return self


def saved_with(*given):
    """A game of the Desk with a backup."""
    session = store_with(*given).start(None, 1)
    session.game.do("take_citizen", index=0)
    session.close()
    return Path(session.name)


def test_a_pack_goes_on_and_off_at_once_and_is_remembered(pack):
    store = store_with()
    here = Visit(store).choose("Packs")
    item = here.item(NAME)
    assert (item.note, item.blurb, item.does) == ("off", "People of the pier.", "turn on")
    assert item.detail.startswith("By Anna. It adds one citizen and one story. It changes one ")
    assert here.choose(NAME).item(NAME).note == "on"
    assert here.choose("Back", "Inquiries").item("The Last Ferry")
    assert store_with().edition.scenario.packs == (NAME,)
    here.choose("Back", "Packs", NAME)
    assert CITIZEN not in store.edition.scenario.cast
    assert store_with().edition.scenario.packs == ()


def test_the_screen_follows_at_once(pack):
    store = store_with()
    store.profile.remember("lessons", EVERY_LESSON)

    async def script(player):
        await player.press("9", "1")
        assert NAME in player.words
        await player.press("escape")
        return player.words, player.app.title

    words, title = visit(store, Start(), script)
    assert all(part in words for part in ("THE HARBOUR", "On the pier", "Cast off"))
    assert title == "The Harbour"


def test_a_double_click_turns_a_pack_on_and_leaves_it_on(pack):
    store = store_with()
    store.profile.remember("lessons", EVERY_LESSON)

    async def script(player):
        await player.press("9")
        await player.pilot.click(offset=player.find(f"1 {NAME}"), times=2)
        await player.wait()

    visit(store, Start(), script)
    assert [each.is_on for each in store.packs()] == [True]


def test_plain_play_follows_at_once(home):
    write_pack(home.packs / "p", files={"words/menu.toml": WORDS + 'back = "Astern"'})
    store, said = store_with(), io.StringIO()
    console = LineConsole(store.edition, io.BytesIO(b"9\n1\n0\n"), said, False)
    with pytest.raises(Leave):
        PlainRun(store, None, console).run(Start())
    assert all(part in said.getvalue() for part in ("People of the pier", "Astern", "Cast off"))


def test_with_no_packs_it_says_where_they_go_and_a_guest_has_no_such_menu(home):
    assert str(home.packs) in Visit(store_with()).choose("Packs").item("No packs").detail
    assert "Packs" not in [item.label for item in Visit(store_with(is_own=False)).menu.items]


def test_one_given_for_the_run_stays_on(tmp_path):
    store = store_with(zipped(write_pack(tmp_path / "given")))
    assert Visit(store).choose("Packs", NAME).item(NAME).note == "on for this run"
    assert store.edition.scenario.packs == (NAME,)


@pytest.mark.parametrize("file", ["words/menu.toml", "stories/ferry.story"])
def test_a_broken_pack_names_its_file_and_stays_off(pack, file):
    (pack / file).write_text('@nonsense = "')
    store = store_with()
    here = Visit(store).choose("Packs", NAME)
    assert here.item(NAME).note == "broken"
    assert Path(file).name in here.menu.problem
    assert store.edition.scenario.packs == ()


def test_one_that_broke_while_on_is_left_off_and_the_others_are_not(home, pack):
    write_pack(home.packs / "other", "Other", {})
    Visit(store_with()).choose("Packs", NAME, "Other")
    (pack / "words/menu.toml").write_text("=")
    packs = Selection(home=home)
    assert packs.edition.scenario.packs == ("Other",)
    assert "menu.toml" in packs.take_left_off()[0]


def test_a_damaged_list_is_kept_aside_and_the_player_chooses_again(home, pack):
    home.pack_list.write_text("on = [")
    assert Visit(store_with()).choose("Packs", NAME).item(NAME).note == "on"
    assert home.pack_list.with_name("packs.toml.damaged").read_text() == "on = ["


def test_a_save_needs_only_the_packs_that_change_its_mode(pack, tmp_path):
    store = store_with(pack, write_pack(tmp_path / "w", "Words", {"words/menu.toml": WORDS}))
    for opening, needs in ((None, True), (("ferry", None), True), (Deal("siege"), False)):
        (session := store.start(opening, 1)).close()
        text = Path(session.name).read_text()
        assert (NAME in text, "Words" in text) == (needs, False)


def test_the_open_game_is_closed_and_its_pack_is_offered_again(pack):
    store = store_with()
    store.turn_pack(str(pack), True)
    session = store.start(None, 1)
    session.game.do("take_citizen", index=0)
    here = Visit(store, session).choose("Packs", NAME, "Back", "Back to your desk")
    assert (session.is_closed, here.opened) == (True, [])
    assert NAME in here.asked[0].text[0]
    here.asked[0].do()
    here.opened[0].close()
    assert here.opened[0].game.view == session.game.view


def test_a_game_that_goes_on_under_a_new_pack_says_so(pack):
    save, store = saved_with(), store_with(pack)
    store.resume(save).close()
    assert f'without the pack "{NAME}"' in store.profile.problems[0]


def test_without_its_pack_a_save_is_named_in_the_list_and_left_alone(tmp_path):
    save = saved_with(write_pack(tmp_path / "gone"))
    before = save.read_bytes()
    here = Visit(store_with()).choose("Saves", "Saved games", f"Needs {NAME}")
    assert NAME in here.menu.problem
    assert (save.read_bytes(), here.asked, here.opened) == (before, [], [])


def test_a_save_that_its_edited_pack_no_longer_fits_does_not_give_way_to_its_backup(pack):
    plain, save = saved_with(), saved_with(pack)
    shutil.copy(plain, f"{save}.bak")  # a backup that would open
    before = save.read_bytes()
    (pack / f"citizens/{CITIZEN}.toml").rename(pack / "citizens/renamed.toml")
    with pytest.raises(MissingPackError) as refused:
        store_with(pack).resume(save)
    assert f'no longer fits the pack "{NAME}"' in str(refused.value)
    assert save.read_bytes() == before


def test_a_save_of_format_1_with_strangers_in_it_is_not_called_damaged(tmp_path):
    sample = SAMPLES / "desk-1-detained.toml"
    text = sample.read_text().replace("deck = [\n", 'deck = [\n    "stranger",\n', 1)
    (save := tmp_path / "old.toml").write_text(text)
    shutil.copy(sample, f"{save}.bak")
    with pytest.raises(MissingPackError, match="MINTERM_CONTENT"):
        store_with().resume(save)
    assert save.read_text() == text


def test_records_and_the_archive_outlast_a_pack(pack):
    store = store_with()
    store.turn_pack(str(pack), True)
    session = store.start(("ferry", None), 1)
    game = play_out(session.game, "random")
    session.close()
    store.profile.remember("met", [CITIZEN])
    assert "Harbour &lt;b&gt;" in audit_as("html", game)
    assert "<b>[red]*" not in audit_as("md", game)
    for on in (False, True):
        store.turn_pack(str(pack), on)
        store.profile.remember("met", [f"somebody-{int(on)}"])  # which rewrites the archive
        here = Visit(store).choose("Saves", "Records")
        assert (CITIZEN in archive_pages(here.menu).people) == on
        assert [record.variant for record in store.profile.records()] == ["ferry"]
        assert (here.menu.problem, store.profile.problems) == ("", [])


def test_a_guest_is_not_shown_where_the_host_keeps_a_pack(pack):
    packs = Selection([pack], hides_paths=True)
    stories = packs.edition.scenario.stories
    (pack / "stories/ferry.story").unlink()
    with pytest.raises(FileError, match=r"ferry\.story") as refused:
        stories["ferry"]
    assert str(pack.parent) not in str(refused.value)


def test_a_story_in_a_folder_reloads_when_opened_from_the_menu_and_when_resumed(pack):
    store, file = store_with(pack), pack / "stories/ferry.story"
    (session,) = Visit(store).choose("Inquiries", "The Last Ferry").opened
    assert session.game.reload().refusal.code == "story_unchanged"
    session.close()
    for word, story in (("early", file), ("noon", None)):
        session = store.resume(Path(session.name), story)
        file.write_text(STORY.replace("late", word))
        assert session.game.reload().refusal is None
        assert word in session.game.view.text
        session.close()


def test_a_story_that_cannot_be_reloaded_says_why(tmp_path):
    store = store_with(zipped(write_pack(tmp_path / "given")))
    guest = SaveFolder(
        store.edition, tmp_path, background=False, quota=Quota(tmp_path, 10**6, 10**6)
    )
    for saves, name, why in ((store, "ferry", "zip"), (guest, "ferry", "hosted")):
        (session := saves.start((name, None), 1)).close()
        assert why in session.game.reload().refusal.message
    store.profile.remember("lessons", EVERY_LESSON)

    async def script(player):
        await player.press("f5")
        return player.words

    assert "comes with the game" in visit(store, Start(store.start(("a-man-short", None))), script)


def test_an_author_who_ends_in_a_full_stop_gets_no_second(pack):
    (pack / "pack.toml").write_text('name = "Bees"\nauthor = "M."')
    assert Visit(store_with()).choose("Packs").item("Bees").detail.startswith("By M. It adds")


def test_names_are_found_as_people_type_them(tmp_path):
    for typed in ("The Honey", "the-honey", "THE_HONEY"):
        assert find_story(typed, ["the honey"], tmp_path).name == "the honey"
    with pytest.raises(FileError, match=r"Did you mean the honey\?"):
        find_story("The Hony", ["the honey"], tmp_path)
    with pytest.raises(FileError, match="could be a b or a-b"):
        find_story("a_b", ["a b", "a-b"], tmp_path)
    assert find_setup("First Shift", store_with().edition.scenario.mincity())[0] == "first-shift"


def test_the_longest_front_menu_is_all_in_sight_and_keeps_its_numbers(pack):
    (pack / "words/menu.toml").unlink()
    (store := store_with()).turn_pack(str(pack), True)
    store.profile.remember("lessons", EVERY_LESSON)
    saved_with()

    async def script(player):
        seen = []
        for keys in ("m", "9", "1", "escape 0"):
            await player.press(*keys.split())
            seen.append(player.words)
        return seen

    front, on, off, offer = visit(store, Start(store.start(None, 1)), script)
    assert all(row in front for row in ("0 Back to your", "earlier game", "9 Packs", "Leave"))
    assert ("more ▼" in front, "Enter turn off" in on) == (False, True)
    assert "game needs this pack" in off
    assert ("TURN ON THE PACK?" in offer, "save and leave" in offer) == (True, False)


def test_an_edited_save_is_still_listed_when_its_story_has_broken(pack):
    (session := store_with(pack).start(("ferry", None), 1)).close()
    save = Path(session.name)
    save.write_text(f"# mine\n{save.read_text()}")
    (pack / "stories/ferry.story").write_text("@oops")
    assert [each.name for each in store_with(pack).saves()] == [session.name]


def test_a_story_from_a_file_needs_no_pack_that_has_one_of_its_name(pack):
    (session := store_with(pack).start(("ferry", ["== pier", '* "Wait" -> pier']), 1)).close()
    assert NAME not in Path(session.name).read_text()


def test_reloading_a_pack_s_unchanged_story_leaves_the_game_in_the_records(pack):
    (pack / "stories/ferry.story").write_text('== pier\n@set n = 1\n* "Wait" -> pier if n > 0')
    session = store_with(pack).start(("ferry", None), 1)
    assert session.game.reload().refusal
    assert not session.game.is_trial_run
    session.close()


def test_a_new_keepsake_is_counted_as_an_addition_and_a_broken_file_hides_no_pack(pack):
    (pack / "quarter").mkdir()
    table = '[egg-timer]\nfamily = "forger"\nname = "Egg timer"\nrule = "Cases pay 1 less."\n'
    (file := pack / "quarter/keepsakes.toml").write_text(
        table + 'text = "It ticks."\nprice = 4\nadjust = { terms.pay = -1 }\n'
    )
    detail = Visit(store_with()).choose("Packs").item(NAME).detail
    assert "It adds one citizen, one story and one keepsake." in detail
    file.write_text(table + "price = [")
    assert Visit(store_with()).choose("Packs").item(NAME).note == "broken"
