"""`minterm serve` on a free port of this machine, and OpenSSH's client with keys of its own."""

import base64
import hashlib
import os
import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from minterm.storage.content import shipped_edition
from minterm.storage.saves.folder import SaveFolder
from tests.pseudo_terminal import PATIENCE_SECONDS


@dataclass(frozen=True)
class Key:
    file: Path

    @classmethod
    def make(cls, file: Path) -> Self:
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", file], check=True)
        return cls(file)

    @property
    def public(self) -> str:
        return self.file.with_suffix(".pub").read_text()

    def options(self, port: int) -> list[str]:
        """For ssh, scp or sftp. They leave the user's own settings, keys and agent alone."""
        settings = {
            "Port": port,
            "IdentityFile": self.file,
            "IdentitiesOnly": "yes",
            "IdentityAgent": "none",
            "UserKnownHostsFile": self.file.with_name("known_hosts"),
            "GlobalKnownHostsFile": os.devnull,
            "StrictHostKeyChecking": "accept-new",
            "BatchMode": "yes",
        }
        return ["-F", "none", *(f"-o{name}={value}" for name, value in settings.items())]

    def ssh(self, port: int, *options: str) -> list[str]:
        return ["ssh", *options, *self.options(port), "-e", "none", "127.0.0.1"]


class Server:
    def __init__(
        self,
        data: Path,
        *options: str,
        env: Mapping[str, str] = {},
        minterm: Sequence[str] = (sys.executable, "-m", "minterm"),
    ) -> None:
        self.data = data
        self._log = data.with_suffix(".log")
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*minterm, "serve", "--port=0", f"--data={data}", *options],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                env={**os.environ, **env},
            )
        assert self.process.stdout is not None
        self.greeting = "".join(self.process.stdout.readline() for _ in range(4))
        found = re.search(r"port (\d+)", self.greeting)
        assert found, self.log
        self.port = int(found[1])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> int:
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE_SECONDS)
        finally:
            self.process.kill()

    @property
    def log(self) -> str:
        return self._log.read_text()

    @property
    def games(self) -> list[int]:
        """The process of each game so far, oldest first."""
        return [int(pid) for pid in re.findall(r"plays in process (\d+)", self.log)]

    def saves_of(self, key: Key) -> Path:
        name = hashlib.sha256(base64.b64decode(key.public.split()[1])).hexdigest()[:32]
        return self.data / "players" / name / "saves"

    def deal(self, key: Key, seed: int) -> Path:
        """Leaves a Desk waiting for a player, so that what their keys will do is known."""
        store = SaveFolder(shipped_edition(), self.saves_of(key).parent, background=False)
        store.start(seed=seed, path=(save := store.folder / f"desk-{seed}.toml")).close()
        return save
