"""Tells the text that a player reads from the ids and numbers around it."""

from collections.abc import Callable, Collection
from typing import Any

Rewrite = Callable[[str], Any]

# Play shows nothing from these files.
_UNSHOWN = {"agata", "first_case", "numbers", "portraits", "stroyev", "town", "tuning", "zones"}
# Outside words/, the fields that hold ids. Any other is taken for text.
_IDS = {
    *("actions", "before", "category", "cell", "district", "effect", "fatal", "free", "health"),
    *("id", "kind", "manner", "of", "one_of", "portrait", "provenance", "roles", "standing"),
    *("bond", "feud", "article", "taken", "task", "temperament", "upgrade", "wear"),
    *("deal.names", "opened_by", "start"),
    *("articles", "family", "gift", "pattern", "provided", "triggers.when"),
    *("also", "answers", "details", "near", "raised_by", "that", "this"),
}
_TOWN_IDS = {"answered", "citizen", "conduct", "deal_with", "deed", "district", "kind", "provided"}
_IDS_IN = {
    "memos.toml": _TOWN_IDS,
    "visitors.toml": _TOWN_IDS,
    "quarter/acts.toml": {"about", "id", "needs"},
    "words/language.toml": {"plural"},
}


def with_prose(name: str, document: dict[str, Any], rewrite: Rewrite) -> dict[str, Any]:
    """A copy of the document of the file `name`, with each piece of its text rewritten."""
    folder, _, stem = name.removesuffix(".toml").rpartition("/")
    if folder != "words" and stem in _UNSHOWN:
        return document
    ids = _IDS_IN.get(name, () if folder == "words" else _IDS)
    rewritten: dict[str, Any] = _rewritten(document, ids, rewrite)
    if folder == "mincity/people" and "lines" in document:  # there, a bond or a feud is text
        rewritten["lines"] = _rewritten(document["lines"], (), rewrite)
    return rewritten


def _rewritten(value: Any, ids: Collection[str], rewrite: Rewrite, parent: str = "") -> Any:
    if isinstance(value, dict):
        return {
            key: item
            if key in ids or f"{parent}.{key}" in ids
            else _rewritten(item, ids, rewrite, key)
            for key, item in value.items()
        }
    if isinstance(value, list):
        return [_rewritten(item, ids, rewrite, parent) for item in value]
    return rewrite(value) if isinstance(value, str) else value
