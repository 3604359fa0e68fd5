"""A player's past campaigns, entered without playing them."""

from minterm.gameplay.player.record import Record
from minterm.rules.state import Mode
from minterm.storage.formats import RECORD
from minterm.storage.home import Home
from minterm.storage.player.stored import write_stored


def campaign_record(rank, acts=3, fate="retained"):
    return Record(
        Mode.QUARTER, 1, "2027-01-31T18:30:00+03:00", str(acts), fate, (), {}, 9, rank=rank
    )


def finish_at(home, rank):
    """Returns the record's file."""
    (folder := Home.at(home).records).mkdir(parents=True, exist_ok=True)
    write_stored(file := folder / f"quarter-{rank}.toml", RECORD, campaign_record(rank))
    return file
