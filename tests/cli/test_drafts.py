"""A writer's draft in play: started in the middle, reloaded, and listed in the menu."""

import io
import json
from argparse import Namespace

import pytest

from minterm.cli.modes.inquiry import openings
from minterm.gameplay.errors import UnusableError
from minterm.storage.content import shipped_edition
from minterm.storage.quota import Quota
from minterm.storage.saves.folder import SaveFolder
from minterm.storage.stories import draft_in
from minterm.storage.story_folder import LONG, find_story
from minterm.ui import protocol
from minterm.ui.plain.console import Leave, LineConsole
from minterm.ui.plain.run import PlainRun
from minterm.ui.shared.menu.menu import Menu, MenuActions
from minterm.ui.shared.modes.inquiry import STORIES_AT_A_TIME, stories
from minterm.ui.shared.start import Start
from tests.stories import SHED, labels, pick


@pytest.fixture
def saves(tmp_path):
    return SaveFolder(shipped_edition(), tmp_path, background=False)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "stories").mkdir()
    (file := tmp_path / "stories" / "shed.story").write_text(SHED)
    return file


def start(saves, file, scene=None, seed=0):
    return saves.start(draft_in(file)._replace(scene=scene), seed)


def reopened(saves, session):
    session.close()
    return saves.look_at(session.name)


def test_a_start_in_the_middle_holds_what_the_way_there_gives_and_is_not_recorded(saves, file):
    session = start(saves, file, "door")
    assert [clue.id for clue in session.game.view.clues] == ["key", "mud"]
    pick(session.game, "Two figures", text="77")
    game = reopened(saves, session)
    assert (game.view.ending, game.is_trial_run) == ("Taken", True)
    saves.take_up(session.name).close()
    assert saves.profile.records() == []


def test_a_scene_that_nothing_leads_to_is_entered_empty_handed(saves, file):
    file.write_text(SHED + '== loft\nDust.\n* "Down" -> lane')
    view = reopened(saves, start(saves, file, "loft")).view
    assert (view.text, view.clues) == ("Dust.", ())


@pytest.mark.parametrize("seed", range(3))
def test_the_dice_fall_so_that_the_scene_is_reached(saves, file, seed):
    file.write_text('@roll n\n== a\n@if n = 4 -> b\n@end "A"\n== b\n@when n = 4: Four.\n@end "B"')
    assert reopened(saves, start(saves, file, "b", seed)).view.text == "Four."


def test_a_wrong_scene_gets_the_nearest(file):
    options = Namespace(packs=Namespace(edition=shipped_edition()), story=str(file))
    setattr(options, "from", "Dor")
    with pytest.raises(UnusableError, match=r"no scene called dor\. Did you mean door\?"):
        openings(options)


def test_a_reload_keeps_the_place_and_drops_only_what_is_gone(saves, file):
    session = start(saves, file)
    game = session.game
    pick(game, "The ditch", "The shed")
    game.do("board_link", first="key", second="mud")
    file.write_text(SHED.replace("at the door", "asleep"))
    assert game.reload().refusal is None
    assert (game.view.text, len(game.view.versions)) == ("The lodger is asleep.", 1)
    file.write_text(SHED.replace('"mud"', '"clay"'))
    game.reload()
    assert ([clue.id for clue in game.view.clues], game.view.versions) == (["key"], ())
    assert saves.look_at(session.name).view == game.view
    pick(game, "The lane", "Go home")
    game = reopened(saves, session)
    assert (game.audit().ending, len(game.replay())) == ("Home", 4)
    assert saves.profile.records() == []


def test_a_reload_counts_nothing_twice_and_opens_a_dead_end(saves, file):
    draft = "== a\n@set n = n + 1\n@when n = 1: Once.\n"
    file.write_text(draft)
    session = start(saves, file)
    assert session.game.over
    file.write_text(draft + '* "On" -> b\n== b\n@end "B"')
    session.game.reload()
    game = reopened(saves, session)
    assert (game.over, game.view.text, labels(game)) == (False, "Once.", ["On"])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (SHED, "has not changed"),
        (SHED.replace("Rain.", "@rain"), "Line 7: there is no directive"),
        (SHED.replace("lane", "road"), "the scene lane, which the file no longer has"),
        ("\0", "zero byte|not UTF-8"),
    ],
)
def test_a_reload_that_fails_changes_nothing(saves, file, text, said):
    game = (session := start(saves, file)).game
    before = game.view, game.offers
    file.write_text(text)
    message = game.reload().refusal.message
    assert any(part in message for part in said.split("|"))
    assert (game.view, game.offers, game.is_trial_run) == (*before, False)
    session.close()


def test_a_save_names_no_file_so_only_the_player_can(saves, file):
    (session := start(saves, file)).close()
    assert "shed.story" not in saves.latest_file().read_text()
    file.write_text(SHED.replace("Rain.", "Sleet."))
    replies = io.StringIO()
    for story in (None, file):
        session = saves.resume(None, story)
        protocol.serve(session.game, io.BytesIO(b'{"reload": true}\n'), replies)
        session.close()
    _, refused, _, done = map(json.loads, replies.getvalue().splitlines())
    assert (refused["refusal"]["code"], done["view"]["text"]) == ("no_story_file", "Sleet.")


def test_plain_play_reloads_by_a_word_even_at_a_dead_end(saves, file):
    file.write_text("== a\nRain.")
    session, heard = start(saves, file), io.StringIO()
    file.write_text('== a\nSleet.\n@end "Wet"')
    console = LineConsole(saves.edition, io.BytesIO(b"reload\n"), heard, False)
    with pytest.raises(Leave):
        PlainRun(saves, session, console).run(Start(session))
    session.close()
    after = heard.getvalue().partition("Reloaded.")[2]
    assert "Sleet." in after
    assert "not counted as found" in after


def shelf(saves):
    opened = []
    menu = Menu(saves, MenuActions(opened.append, *[print] * 5), None, 0)
    menu.open("inquiry", stories)
    return menu, {item.label: item for item in menu.items}, opened


def test_the_players_stories_are_in_the_menu_and_a_broken_one_hides_none(saves, file):
    file.write_text('@author "Vera"' + SHED)
    file.with_name("bad.story.txt").write_text("== a\n-> b")
    file.with_name("._shed.story").write_bytes(b"\0\5")
    file.with_name("long.story").write_text('@title "Long"\n== a\n' + "Snow.\n" * (LONG // 5))
    _, items, opened = shelf(saves)
    assert list(items)[-4:-1] == ["bad", "Long", "The Shed"]
    assert items["bad"].dimmed
    assert "bad.story.txt:2: unknown-scene" in items["bad"].blurb
    assert (items["The Shed"].blurb, items["Long"].dimmed) == ("By Vera.", False)
    items["The Shed"].choose()
    assert opened[0].game.reread
    pick(opened[0].game, "Go home")
    opened[0].close()
    assert shelf(saves)[1]["The Shed"].note == "1 of 2 endings"
    assert find_story("Shed", [], file.parent).name == "shed"


def test_many_stories_come_a_few_at_a_time_and_none_to_a_hosted_player(saves, file, tmp_path):
    for number in range(STORIES_AT_A_TIME):
        file.with_name(f"{number}.story").write_text('== a\n@end "A"')
    menu, items, _ = shelf(saves)
    assert "The Shed" not in items
    items["More stories (1)"].choose()
    assert menu.items[0].label == "The Shed"
    quota = Quota(tmp_path, 10**6, 10**6)
    assert not SaveFolder(saves.edition, tmp_path, background=False, quota=quota).own_stories()
