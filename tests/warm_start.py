"""The game as a real process on a real terminal, forked from one that has done its imports.

Importing is half the cost of a short run. Tests of starting, stopping and signals use a plain
`PseudoTerminal`, so that nothing about their process is shared.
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

from tests.pseudo_terminal import PseudoTerminal

# What every game on a screen imports. A mode's own modules are still left for it to find.
SHARED_MODULES = ("minterm.cli.arguments", "minterm.cli.playing", "minterm.ui.tui.run")
# These change with each test, and no import reads them.
READ_LATER = ("MINTERM_HOME", "PYTEST_CURRENT_TEST")


class WarmTerminal(PseudoTerminal):
    """Takes the game's arguments in place of a command. Only one may be open at a time."""

    def start(self, command, slave, env):
        return _Forked(_PARENT.started_with(env), list(command), os.ttyname(slave), env)


class _Parent:
    """Started again whenever the environment differs, since imports may read it."""

    def __init__(self):
        self._process = self._env = None

    def started_with(self, env):
        env = {name: value for name, value in env.items() if name not in READ_LATER}
        if env != self._env:
            self.stop()
            self._env = env
            self._process = subprocess.Popen(
                [sys.executable, "-m", __name__],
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

    def poll(self):
        return self.wait() if select.select([self._answers], [], [], 0)[0] else self.returncode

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
    for module in SHARED_MODULES:
        import_module(module)
    for request in sys.stdin:
        if (pid := os.fork()) == 0:
            _become_the_game(*json.loads(request))
        print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)


def _become_the_game(arguments, terminal, env):
    os.setsid()
    slave = os.open(terminal, os.O_RDWR)
    fcntl.ioctl(slave, termios.TIOCSCTTY, 0)
    print(os.getpid(), flush=True)
    for stream in range(3):
        os.dup2(slave, stream)
    os.close(slave)
    os.environ.update({name: env[name] for name in READ_LATER if name in env})
    sys.argv[1:] = arguments
    import_module("minterm.__main__")  # which exits


_PARENT = _Parent()
atexit.register(_PARENT.stop)

if __name__ == "__main__":
    _serve()
