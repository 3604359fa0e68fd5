"""The game's wording, looked up by key: `table.deck` is `deck` in content/words/table.toml."""

from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from typing import Any

from minterm.gameplay.errors import UnusableError

# Forms for one number alone, whatever the language. They come before those of its plural rule.
EXACT_FORMS = {"0": "none", "1": "single", "2": "double"}


class Words:
    def __init__(self, files: Mapping[str, Mapping[str, Any]]) -> None:
        self._files = files
        self._found: dict[str, Any] = {}

    def __call__(self, key: str, /, **fields: object) -> str:
        """An entry with several forms is chosen by the field `count`, or by that named in `by`."""
        entry = self.entry(key)
        if not isinstance(entry, str):
            forms = self._forms_of(str(fields[entry.get("by", "count")]))
            entry = next((entry[form] for form in forms if form in entry), entry["other"])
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

    def sentence(self, text: str) -> str:
        """With a full stop, unless it has its own, as an initial does."""
        is_closed = text.endswith((".", "!", "?", "…"))
        return text if is_closed else self("language.sentence", text=text)

    def tenths(self, tenths: int) -> str:
        return self("language.decimal", whole=tenths // 10, tenths=tenths % 10)

    def _forms_of(self, count: str) -> Iterator[str]:
        if count in EXACT_FORMS:
            yield EXACT_FORMS[count]
        for form, patterns in self.entry("language.plural").items():
            if any(fnmatchcase(count, pattern) for pattern in patterns):
                yield form
                return
