"""What a server keeps between runs: its key, the list of who may enter, and a home for each."""

import hashlib
import os
from pathlib import Path

import asyncssh

from minterm.gameplay.errors import UnusableError


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.players = self.path / "players"
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise UnusableError(f"{path}: cannot be made a folder: {error.strerror}") from None

    def host_key(self) -> asyncssh.SSHKey:
        file = self.path / "host_key"
        try:
            if not os.path.lexists(file):
                fresh = file.with_suffix(".new")
                fresh.touch(mode=0o600)
                asyncssh.generate_private_key("ssh-ed25519").write_private_key(fresh)
                fresh.replace(file)
            return asyncssh.read_private_key(file)
        except OSError as error:
            raise UnusableError(f"{file}: cannot be used: {error.strerror}") from None
        except ValueError:
            raise UnusableError(f"{file}: is not a private key without a passphrase") from None

    def authorized_keys(self) -> asyncssh.SSHAuthorizedKeys | None:
        """The keys that may log in, or None for any. It is read afresh at each login."""
        file = self.path / "authorized_keys"
        if not os.path.lexists(file):
            return None
        try:
            # The line end makes an empty file an error like any other file with no key.
            return asyncssh.import_authorized_keys(file.read_text("utf-8-sig", "replace") + "\n")
        except OSError as error:
            raise UnusableError(f"{file}: cannot be read: {error.strerror}") from None
        except ValueError as error:
            raise UnusableError(f"{file}: is not a list of public keys: {error}") from None

    def home_of(self, player: str) -> Path:
        home = self.players / player
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        return home


def player_with(key: asyncssh.SSHKey) -> str:
    """The key's fingerprint in hex, which is a safe name on any file system."""
    return hashlib.sha256(key.public_data).hexdigest()[:32]
