"""`minterm paths`"""

import os
from argparse import Namespace
from pathlib import Path

from minterm.storage.content import shipped_folder
from minterm.storage.faults import printable
from minterm.storage.home import Home, home_folder
from minterm.storage.packs.selection import CONTENT_VARIABLE


def run(options: Namespace) -> int:
    places = Home.at(home_folder().absolute())._asdict()
    places |= {"content": shipped_folder(), "examples": shipped_folder().with_name("examples")}
    if named := os.environ.get(CONTENT_VARIABLE):
        places[f"{CONTENT_VARIABLE} "] = Path(named).absolute()
    for name, path in places.items():
        print(f"{name:<10}{printable(str(path))}")
    return 0
