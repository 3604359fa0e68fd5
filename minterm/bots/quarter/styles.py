"""What sets each of the Quarter's bots apart: its methods, its keepsakes and its patron."""

from typing import NamedTuple


class Style(NamedTuple):
    """`methods` are among search, forge and force. With no `family` it takes keepsakes from any.
    One that `reads` is told which details fit. `favour` is what it asks of its `patron`."""

    methods: frozenset[str]
    family: str | None
    patron: str
    favour: str
    reads: bool = False

    @property
    def is_clean(self) -> bool:
        """It would sooner walk away from a case than use false paper or force."""
        return self.methods == {"search"}


EVERY_METHOD = frozenset({"search", "forge", "force"})

STYLES = {
    "honest": Style(frozenset({"search"}), "protector", "khromov", "time"),
    "forger": Style(frozenset({"forge"}), "forger", "lyadov", "blind"),
    "brute": Style(frozenset({"force"}), "butcher", "bulygin", "cellar"),
    "careerist": Style(EVERY_METHOD, None, "lyadov", "blind"),
    "detective": Style(frozenset({"search"}), "detective", "khromov", "time", reads=True),
}
