"""`minterm audit FILE`"""

from argparse import Namespace

from minterm.storage.content import shipped_edition
from minterm.storage.faults import FileError
from minterm.storage.saves.shelf import read_game
from minterm.ui.markdown import audit_markdown


def run(options: Namespace) -> int:
    edition = shipped_edition()
    audit = read_game(options.file, edition).audit()
    if audit is None:
        raise FileError.about(options.file, "is not finished. Resume it and play to the end")
    print(audit_markdown(audit, edition.words), end="")
    return 0
