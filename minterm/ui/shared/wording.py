"""The wording of the screens, with the keys and the rules' numbers ready as fields."""

from collections.abc import Mapping
from copy import copy
from functools import lru_cache

from minterm.gameplay.edition import Edition
from minterm.gameplay.figures import public_figures
from minterm.gameplay.player.settings import DEFAULT_KEYS
from minterm.ui.shared.keys import Key, keys_for

# The menu makes a `Wording` for nearly every line.
_figures_of = lru_cache(4)(public_figures)


class Wording:
    """Any line may use `{key_search}` or `{table_slots}` without its caller passing them."""

    def __init__(self, edition: Edition, letters: Mapping[str, str] = DEFAULT_KEYS) -> None:
        self.edition = edition
        self._words = edition.words
        self._overlays: tuple[str, ...] = ()
        self._fields = dict(_figures_of(edition))
        self._keys = {key: names[0] for key in Key if (names := keys_for(key, letters))}
        self._fields |= {f"key_{key}": f"[{self.cap(key)}]" for key in self._keys}

    def __call__(self, key: str, /, **fields: object) -> str:
        return self._words(self._overlaid(key), **self._fields | fields)

    def knowing(self, **fields: object) -> "Wording":
        """A copy of this wording with more fields."""
        wording = copy(self)
        wording._fields = self._fields | fields
        return wording

    def within(self, overlay: str, **fields: object) -> "Wording":
        """The same, with other figures, and the lines of the file `overlay` where it has them."""
        wording = self.knowing(**fields)
        wording._overlays = (*self._overlays, overlay)
        return wording

    def cap(self, key: Key) -> str:
        """What is printed on a key."""
        name = self._keys[key]
        if len(name) == 1:
            return name
        return self._words(cap) if self._words.has(cap := f"menu.cap.{name}") else name.upper()

    def figure(self, name: str) -> int:
        figure = self._fields[name]
        assert isinstance(figure, int)
        return figure

    def paragraphs(self, key: str, /, **fields: object) -> list[str]:
        """An overlay may stand in for one alone: the second of `text` is `text_2`."""
        key = self._overlaid(key)
        texts = list(self._words.entry(key))
        for place in range(len(texts)):
            if self._words.has(instead := self._overlaid(f"{key}_{place + 1}")):
                texts[place] = self._words.entry(instead)
        return [text.format_map(self._fields | fields) for text in texts]

    def _overlaid(self, key: str) -> str:
        for overlay in self._overlays:
            if self._words.has(instead := f"{overlay}.{key}"):
                key = instead
        return key
