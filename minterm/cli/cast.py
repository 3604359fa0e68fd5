"""`minterm cast`"""

import json
from argparse import Namespace

from minterm.gameplay.cast import cast_records
from minterm.storage.content import shipped_edition


def run(options: Namespace) -> int:
    edition = shipped_edition()
    records = cast_records(edition, options.spoilers)
    if options.json:
        print(json.dumps(records))
        return 0
    for record in records:
        district = edition.words(f"terms.district.{record['district']}")
        secret = " ".join(filter(None, (record.get("category"), record.get("cell"))))
        row = (
            f"{record['name']:<25} {record['age']:>2}  {record['job']:<22}  {district:<12} {secret}"
        )
        print(row.rstrip())
    return 0
