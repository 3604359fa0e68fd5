import random
import shutil

from minterm.hosting.disk import Disk
from minterm.storage.quota import BLOCK, disk_used

TOTAL = 3_000_000


def fill(home, grant):
    home.mkdir(exist_ok=True)
    with (home / "saves").open("wb") as file:
        file.truncate(max(0, grant.write_bytes - 2 * BLOCK))


def test_no_order_of_comings_and_goings_passes_the_cap(tmp_path):
    disk, chance, playing, refused = (
        Disk(tmp_path, TOTAL, 10**6, disk_used),
        random.Random(1),
        {},
        0,
    )
    for _ in range(400):
        player = f"key{chance.randrange(40)}"
        if player in playing:
            fill(tmp_path / player, playing.pop(player))
            disk.settle(player)
        elif grant := disk.grant(player):
            playing[player] = grant
        else:
            refused += 1
        assert sum(map(disk_used, tmp_path.iterdir())) <= TOTAL
    assert refused


def test_a_full_server_admits_old_players_and_notices_room_made(tmp_path, monkeypatch):
    for player, size in (("ann", 1000), ("hoarder", TOTAL - 200_000)):
        (tmp_path / player).mkdir()
        (tmp_path / player / "saves").write_bytes(bytes(size))
    disk = Disk(tmp_path, TOTAL, 10**6, disk_used)
    assert disk.grant("bob") is None
    start_bytes, write_bytes = disk.grant("ann")
    assert (start_bytes, write_bytes > 50_000) == (0, True)
    shutil.rmtree(tmp_path / "hoarder")
    monkeypatch.setattr("time.monotonic", lambda: float("inf"))
    assert disk.grant("bob").start_bytes == 10**6
