"""`minterm records`"""

import json
from argparse import Namespace
from dataclasses import asdict

from minterm.gameplay.player.record_pages import row_of
from minterm.gameplay.printable import printable
from minterm.storage.faults import FileError
from minterm.storage.home import Home, home_folder
from minterm.storage.player.record_index import read_records


def run(options: Namespace) -> int:
    edition = options.packs.edition
    records, errors = read_records(Home.at(home_folder()).records)
    if options.json:
        for record in records:
            print(json.dumps(asdict(record)))
    elif records:
        rows = [edition.words.entry("player.records.columns")]
        rows += (list(map(printable, row_of(edition, record))) for record in records)
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            print("  ".join(map(str.ljust, row, widths)).rstrip())
    elif not errors:
        print(edition.words("player.records.empty"))
    if errors:
        raise FileError(fault for error in errors for fault in error.faults)
    return 0
