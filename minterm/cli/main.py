"""Parses the command line, and turns unusable input into a plain message and exit status 2."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from minterm.cli.garbage import pause_collecting, resume_collecting
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.printable import printable, printable_lines

UNUSABLE = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    pause_collecting()
    from minterm.cli.arguments import build_parser

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    options = build_parser().parse_args(argv)
    try:
        if sys.stdout is None:
            raise UnusableError("standard output is closed")
        # Imported by name, so that a command loads only what it uses.
        command = import_module(f"minterm.cli.{options.command or 'menu'}")
        from minterm.cli.packs import with_packs

        resume_collecting()
        with with_packs(options):
            status: int = command.run(options)
        sys.stdout.flush()
    except UnusableError as error:
        print(printable_lines(str(error)), file=sys.stderr)
        return UNUSABLE
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python would otherwise fail again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # the reader has had enough
            return 0
        print(
            printable(f"{error.filename or 'standard input or output'}: {error.strerror}"),
            file=sys.stderr,
        )
        return UNUSABLE
    return status
