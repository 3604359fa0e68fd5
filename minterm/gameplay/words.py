"""The game's wording, looked up by key: `table.deck` is `deck` in content/words/table.toml."""

from collections.abc import Iterable, Mapping
from typing import Any

from minterm.gameplay.errors import UnusableError


class Words:
    def __init__(self, files: Mapping[str, Mapping[str, Any]]) -> None:
        self._files = files
        self._found: dict[str, Any] = {}

    def __call__(self, key: str, /, **fields: object) -> str:
        """An entry with `one` and `other`, and perhaps `none`, is chosen by the field `count`."""
        entry = self.entry(key)
        if not isinstance(entry, str):
            form = {0: "none", 1: "one"}.get(fields["count"])  # type: ignore[call-overload]
            entry = entry.get(form, entry["other"])
        return str(entry).format_map(fields)

    def has(self, key: str) -> bool:
        if key not in self._found:
            entry: Any = self._files
            for part in key.split("."):
                entry = entry.get(part) if isinstance(entry, Mapping) else None
            self._found[key] = entry
        return self._found[key] is not None

    def entry(self, key: str) -> Any:
        if not self.has(key):
            file, _, place = key.partition(".")
            raise UnusableError(f"content/words/{file}.toml: {place}: is missing")
        return self._found[key]

    def series(self, things: Iterable[str], last: str = "and") -> str:
        """`a, b and c`, or with `last="or"`, `a, b or c`."""
        *others, final = list(things) or [""]
        if not others:
            return final
        return self(f"terms.series.{last}", others=self("terms.comma").join(others), last=final)
