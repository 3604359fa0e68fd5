"""One save on disk, held by one running game."""

from pathlib import Path

from minterm.storage.writing import lock, write_safely


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = lock(path, seconds=0)

    def write(self, text: str) -> None:
        write_safely(self.path, text)

    def release(self) -> None:
        self._lock.release()
