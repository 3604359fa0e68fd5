"""`minterm cast`"""

import json
from argparse import Namespace

from minterm.gameplay.cast import cast_rows


def run(options: Namespace) -> int:
    edition = options.packs.edition
    cast = cast_rows(edition, options.spoilers)
    if options.json:
        print(json.dumps(cast))
        return 0
    for person in cast:
        district = edition.words(f"terms.district.{person['district']}")
        secret = " ".join(filter(None, (person.get("category"), person.get("cell"))))
        card = f"{person['name']:<25} {person['age']:>2}  {person['job']:<22}  {district:<12}"
        print(f"{card} {person['id']:<25} {secret}".rstrip())
    return 0
