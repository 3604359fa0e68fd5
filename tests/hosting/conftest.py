import shutil
from contextlib import ExitStack
from functools import cache

import pytest

from tests.loopback import Key, Server
from tests.pseudo_terminal import PseudoTerminal


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def key(tmp_path):
    if not (shutil.which("ssh") and shutil.which("ssh-keygen")):
        pytest.skip("OpenSSH's client is not installed")
    made = cache(lambda name: Key.make(tmp_path / name))
    return lambda name="ann": made(name)


@pytest.fixture
def serve(tmp_path, stack):
    def start(*options, **more):
        return stack.enter_context(Server(tmp_path / "data", *options, **more))

    return start


@pytest.fixture
def connect(key, stack):
    def start(server, name="ann", *options, **more):
        return stack.enter_context(PseudoTerminal(key(name).ssh(server.port, *options), **more))

    return start
