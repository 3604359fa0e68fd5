"""The game as a real process, forked from one that has done its imports.

Importing and reading content are most of the cost of a short run. Tests of starting, stopping and
signals use a plain `PseudoTerminal` or `subprocess`, so that nothing about their process is shared.
"""

import atexit
import fcntl
import gc
import json
import os
import select
import signal
import subprocess
import sys
import termios
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from minterm.storage.content import shipped_edition
from minterm.storage.packs.selection import CONTENT_VARIABLE
from tests.pseudo_terminal import PseudoTerminal

# What every command imports, and every game on a screen. The rest is left for it to find.
COMMAND_MODULES = ("minterm.cli.arguments", "minterm.cli.playing")
SCREEN_MODULES = (*COMMAND_MODULES, "minterm.ui.tui.run")
# These change with each test, and no import reads them.
READ_LATER = ("MINTERM_HOME", CONTENT_VARIABLE, "PYTEST_CURRENT_TEST")
# Reading all the content is worth its cost only to a parent that has shown itself to be in use.
RUNS_BEFORE_READING = 5
COMMAND_SECONDS = 120


class WarmTerminal(PseudoTerminal):
    """Takes the game's arguments in place of a command. Only one may be open at a time."""

    def start(self, command, slave, env):
        return _Forked(_FOR_SCREENS.started_with(env), list(command), [os.ttyname(slave)], env)


def run_warm(*arguments, input=""):
    """Like `subprocess.run` of the game, with files for its input and output."""
    arguments, env = list(map(str, arguments)), dict(os.environ)
    with TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("in", "out", "errors")]
        for file, text in zip(streams, (input, "", ""), strict=True):
            file.write_text(text, encoding="utf-8")
        game = _Forked(_FOR_COMMANDS.started_with(env), arguments, list(map(str, streams)), env)
        if game.poll(COMMAND_SECONDS) is None:
            game.kill()
            game.wait()
            raise subprocess.TimeoutExpired(arguments, COMMAND_SECONDS)
        said = (file.read_text(encoding="utf-8") for file in streams[1:])
        return subprocess.CompletedProcess(arguments, game.returncode, *said)


class _Parent:
    """Started again whenever the environment differs, since imports may read it."""

    def __init__(self, modules):
        self._modules = modules
        self._process = self._env = None

    def started_with(self, env):
        env = {name: value for name, value in env.items() if name not in READ_LATER}
        if env != self._env:
            self.stop()
            self._env = env
            self._process = subprocess.Popen(
                [sys.executable, "-m", __name__, *self._modules],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,  # Python would remember that a file can seek
                bufsize=0,
                cwd=Path(__file__).parents[1],
                env=env,
            )
        return self._process

    def stop(self):
        if self._process:
            self._process.communicate()


class _Forked:
    """As much of `Popen` as a terminal needs."""

    def __init__(self, parent, *request):
        parent.stdin.write(json.dumps(request).encode() + b"\n")
        self._answers, self.returncode = parent.stdout, None
        self.pid = int(self._answers.readline())

    def poll(self, seconds=0):
        has_ended = select.select([self._answers], [], [], seconds)[0]
        return self.wait() if has_ended else self.returncode

    def wait(self):
        if self.returncode is None:
            self.returncode = int(self._answers.readline())
        return self.returncode

    def kill(self):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)


def _serve():
    """Answers each request with the game's process id, and later with its exit status."""
    gc.disable()  # as the game does until it has started
    for module in sys.argv[1:]:
        import_module(module)
    for runs, request in enumerate(sys.stdin):
        if runs == RUNS_BEFORE_READING:
            _read_the_content()
        gc.freeze()
        if (pid := os.fork()) == 0:
            _become_the_game(*json.loads(request))
        print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)


def _read_the_content():
    scenario = shipped_edition().scenario
    for folder in (scenario.cast, scenario.directory, scenario.versions, scenario.exhibits):
        list(folder.values())
    for read in (scenario.quarter, scenario.mincity, scenario.visitors, scenario.correspondence):
        read()


def _become_the_game(arguments, streams, env):
    """`streams` names a terminal, or else three files."""
    os.setsid()
    opened = [os.open(name, os.O_RDWR) for name in streams]
    if is_terminal := len(opened) == 1:
        fcntl.ioctl(opened[0], termios.TIOCSCTTY, 0)
    print(os.getpid(), flush=True)
    for stream, file in enumerate(opened * 3 if is_terminal else opened):
        os.dup2(file, stream)
    for file in opened:
        os.close(file)
    os.environ.update({name: env[name] for name in READ_LATER if name in env})
    if CONTENT_VARIABLE in env:
        shipped_edition.cache_clear()
    sys.argv[1:] = arguments
    import_module("minterm.__main__")  # which exits


_FOR_SCREENS, _FOR_COMMANDS = _Parent(SCREEN_MODULES), _Parent(COMMAND_MODULES)
atexit.register(_FOR_SCREENS.stop)
atexit.register(_FOR_COMMANDS.stop)

if __name__ == "__main__":
    _serve()
