"""`minterm paths`"""

from argparse import Namespace

from minterm.storage.content import shipped_folder
from minterm.storage.faults import printable
from minterm.storage.home import Home, home_folder


def run(options: Namespace) -> int:
    places = Home.at(home_folder().absolute())._asdict() | {"content": shipped_folder()}
    for name, path in places.items():
        print(f"{name:<10}{printable(str(path))}")
    return 0
