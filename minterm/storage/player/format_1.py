"""A record of format 1 knew an inquiry's ending only by its title. These are their ids."""

from dataclasses import replace

from minterm.gameplay.player.record import Record
from minterm.rules.state import Mode

FORMAT_1_ENDINGS = {
    "a-man-short": {
        "Gnedov Is Produced": "end_gnedov",
        "Killed While Advancing": "end_rifles",
        "A Dead Soul": "end_zuyev",
        "The Husband": "end_anisya",
        "Be That As It May": "end_oshurkov",
        "Whereabouts Unknown": "end_nobody",
    },
    "the-closed-damper": {
        "Twelve O'Clock": "end_kapustina",
        "The Domino Centre": "end_lozovoy",
        "A Coat for Misha": "end_tveritin",
        "Exact": "end_okunev",
        "Careless Use of a Stove": "end_nobody",
    },
    "without-the-right": {
        "The Tenth Sheet": "end_dead",
        "A Cure": "end_wife",
        "The Glazier's Certificate": "end_glazier",
        "Light Work": "end_window",
        "The Other Desk": "end_nelidov",
        "The Same Initial": "end_alive",
        "Three Roubles": "end_nobody",
    },
}


def with_its_ending(record: Record) -> Record:
    if record.mode is Mode.INQUIRY and record.ending is None:
        return replace(record, ending=FORMAT_1_ENDINGS.get(record.variant, {}).get(record.outcome))
    return record
