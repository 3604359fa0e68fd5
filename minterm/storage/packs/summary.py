"""What the uppermost pack adds and changes, counted, and in a line or two for `minterm check`."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from minterm.storage.overlay import Overlay
from minterm.storage.packs.coverage import coverage, texts_of
from minterm.storage.packs.needs import may_be_needed

# What one file of a folder holds.
_FILES = {
    "citizens": ("citizen", "citizens"),
    "exhibits": ("exhibit", "exhibits"),
    "groups": ("group", "groups"),
    "questions": ("question", "questions"),
    "stories": ("story", "stories"),
    "quarter/events": ("event", "events"),
    "mincity/setups": ("setup", "setups"),
    "mincity/gangs": ("gang", "gangs"),
    "mincity/people": ("person for MinCity", "people for MinCity"),
    "words": ("file of wording", "files of wording"),
}
# What one table holds, in a file or in any file of a folder.
_TABLES = {
    "versions": ("version", "versions"),
    "materials.toml": ("paper", "papers"),
    "boosts.toml": ("boost", "boosts"),
    "kits.toml": ("kit", "kits"),
    "visitors.toml": ("visitor", "visitors"),
    "quarter/indictments.toml": ("indictment", "indictments"),
    "quarter/keepsakes.toml": ("keepsake", "keepsakes"),
    "quarter/opponents.toml": ("opponent", "opponents"),
}
_OTHER = ("other file", "other files")
# A pack that rewords so many texts, or has a words/language.toml, is taken for a translation.
_TEXTS_IN_A_TRANSLATION = 20
_NEEDED = "Keep the pack on to open the games that you save with it."
_NOT_NEEDED = "Your saved games will open with the pack on or off."

Tally = Counter[tuple[str, str]]


def added_and_changed(content: Overlay) -> tuple[Tally, Tally]:
    """Each kind of thing is counted under its noun, singular and plural."""
    pack, under = content.packs[-1], content.up_to(len(content.packs) - 1)
    added: Tally = Counter()
    changed: Tally = Counter()
    for name in filter(content.is_content, sorted(pack.files)):
        folder = name.rpartition("/")[0]
        if kind := _TABLES.get(name) or _TABLES.get(folder):
            old = under.document(name) if under.has(name) else {}
            for id, table in content.document(name).items():
                (changed if id in old else added)[kind] += table != old.get(id)
        elif not under.has(name):
            added[_FILES.get(folder, _OTHER)] += 1
        else:
            changed[_FILES.get(folder, _OTHER)] += _whole(under, name) != _whole(content, name)
    return +added, +changed


def summary(content: Overlay) -> Iterator[str]:
    pack, under = content.packs[-1], content.up_to(len(content.packs) - 1)
    old = (name for name in pack.files if content.is_content(name) and under.has(name))
    reworded = sum(len(set(texts_of(under, n)) - set(texts_of(content, n))) for n in old)
    tallies = zip(("adds", "changes"), added_and_changed(content), strict=True)
    does = ", and ".join(f"{verb} {_listed(tally)}" for verb, tally in tallies if tally)
    saves = _NEEDED if may_be_needed(content) else _NOT_NEEDED
    yield f'"{pack.name}" {does or "changes nothing"}. {saves}'
    if reworded >= _TEXTS_IN_A_TRANSLATION or "words/language.toml" in pack.files:
        yield _left_to_translate(content)


def _whole(content: Overlay, name: str) -> object:
    return content.document(name) if name.endswith(".toml") else content.text(name)


def _listed(tally: Tally) -> str:
    *others, last = (f"{count} {kind[count != 1]}" for kind, count in tally.items())
    return f"{', '.join(others)} and {last}" if others else last


def _left_to_translate(content: Overlay) -> str:
    left, total = coverage(content)
    if not left.total():
        return "Nothing is left untranslated."
    shares = ", ".join(
        f"{f'{folder}/' if folder else 'other files'} {ceil(100 * count / total[folder])}%"
        for folder, count in sorted((+left).items(), key=lambda each: (not each[0], each[0]))
    )
    return f"Left untranslated: {left.total():,} of {total.total():,} words ({shares})."
