import re

import pytest

from minterm.bots.play import play_out
from minterm.gameplay.player.archive_pages import ArchivePages
from minterm.storage.home import home_folder
from minterm.storage.saves.folder import SaveFolder


@pytest.fixture
def store(edition):
    return SaveFolder(edition, home_folder(), background=True)


def played(store, bot, seed):
    session = store.start(seed=seed)
    play_out(session.game, bot)
    session.close()
    return session.game


def text_of(entry):
    return " ".join([entry.stamp, *(f"{block.lead} {block.text}" for block in entry.blocks)])


def test_it_tells_what_was_done_in_every_game_and_no_secret_until_asked(store, edition):
    games = [played(store, "brute", 1) for _ in range(2)]
    archive = ArchivePages(edition, store.profile, [])
    assert set(archive.people) == set(games[0].dealings())
    dead = next(id for id, dealing in games[0].dealings().items() if dealing.died)
    for id in archive.people:
        written, shown = edition.scenario.cast[id], text_of(archive.entry(id))
        assert shown.count("You pressed them") == 2
        for secret in (written.story[:30], written.find.truth[:30], "died of it"):
            assert secret not in shown
        assert archive.entry(id).stamp == "Sealed"
    archive.unseal(dead)
    assert "They died of it" in text_of(archive.entry(dead))
    assert [id for id in archive.people if archive.entry(id).stamp != "Sealed"] == [dead]


def test_somebody_met_only_in_an_unfinished_game_is_listed_and_stays_sealed(store, edition):
    session = store.start(seed=1)
    session.game.do("take_citizen")
    session.close()
    archive = ArchivePages(edition, store.profile, [session.game.dealings()])
    (citizen,) = archive.people
    archive.unseal(citizen)
    assert archive.entry(citizen).stamp == "Sealed"
    assert "not yet finished" in text_of(archive.entry(citizen))
    assert ArchivePages(edition, store.profile, []).people == [citizen], "the save may be deleted"


def test_no_opened_file_names_anybody_who_is_still_sealed(store, edition):
    cast, struck = edition.scenario.cast, 0
    archive = ArchivePages(edition, store.profile, [])
    for id, written in cast.items():
        told = archive._censored(f"{written.story} {written.find.truth}", id)
        struck += told.count("[name]")
        names = {part for other in cast.values() for part in (other.given, other.surname)}
        assert not set(re.findall(r"[\w-]+", told)) & names - {written.given, written.surname}
    assert struck, "some stories do name others"
