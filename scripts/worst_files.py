"""Files built to cost the most that the limits allow, for `scripts.fuzz_saves`."""

import tomllib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import tomli_w

from minterm.gameplay.player.profile import Archive
from minterm.storage.content import shipped_edition
from minterm.storage.documents import MEGABYTE
from minterm.storage.formats import ARCHIVE
from minterm.storage.mincity import read_setup
from minterm.storage.player import settings_file
from minterm.storage.player.records import read_record
from minterm.storage.player.stored import read_stored
from minterm.storage.quarter import read_zones
from minterm.storage.saves.size_soundness import MOST_EVENTS_IN_AN_ACTIVITY
from minterm.storage.saves.snapshot import MAX_MEGABYTES
from minterm.storage.toml_limits import MAX_DEPTH, MAX_KEYS, MAX_VALUES
from tests.damaged_files import SAMPLES, history_of, set_history, use

# Each leaves room for the sample that it is added to.
ROOM, KEYS, VALUES = MAX_MEGABYTES * MEGABYTE - 100_000, MAX_KEYS - 5000, MAX_VALUES - 20_000
SMALL_ROOM, CHANGED = MEGABYTE - 1000, settings_file.MOST_CHARACTERS_CHANGED


def _save(file: Path) -> None:
    use(file, shipped_edition(), Random(0))


def _settings(file: Path) -> None:
    words = shipped_edition().words
    settings_file.load_settings(file, words)
    settings_file.store_settings(file, {"keys.take": "u"}, words)


def _setup(file: Path) -> None:
    read_setup(file, shipped_edition().scenario.mincity().numbers.endings)


class Case(NamedTuple):
    text: Callable[[], str]
    read: Callable[[Path], object] = _save


def _sample(name: str) -> str:
    return (SAMPLES / f"{name}.toml").read_text()


def _swapped(name: str, old: str, new: str) -> str:
    assert old in _sample(name)
    return _sample(name).replace(old, new, 1)


def _lines(line: str, count: int) -> str:
    return "".join(map(line.format, range(count)))


def _long_history(name: str, *events: str) -> str:
    """The sample with the events repeated before its close, as often as there is room for."""
    document = tomllib.loads(_sample(name))
    cost = sum(len(f'    "123456 {event}",\n') for event in events)
    history = history_of(document)
    end = history.index("submitted") if "submitted" in history else len(history)
    if document["over"] and (campaign := document.get("campaign")):
        end = campaign["opened"]
        campaign["opened"] += len(events) * (ROOM // cost)
    history[end:end] = events * (ROOM // cost)
    set_history(document, history)
    return tomli_w.dumps(document)


def _repeating(name: str, *kinds: str) -> Case:
    """Repeats the sample's own first event of each kind."""

    def text() -> str:
        events = history_of(tomllib.loads(_sample(name)))
        chosen = (next(each for each in events if each.split()[0] == kind) for kind in kinds)
        return _long_history(name, *chosen)

    return Case(text)


def _long_morning() -> str:
    document = tomllib.loads(_sample("mincity-1-exile"))
    history = history_of(document)
    at = next(place for place, event in enumerate(history) if event.startswith("accused"))
    history[at:at] = [history[at]] * (MOST_EVENTS_IN_AN_ACTIVITY - len(history))
    set_history(document, history)
    return tomli_w.dumps(document)


def _chain_of_causes() -> str:
    document = tomllib.loads(_sample("desk-1-finished"))
    history = history_of(document)
    said = [event.partition(" cause=")[0] for event in history if event.startswith("said")]
    while len(history) < ROOM // 100:
        history += [f"{event} cause={place}" for place, event in enumerate(said, len(history) - 1)]
    set_history(document, history)
    return tomli_w.dumps(document)


_DOTS = ".a" * (MAX_DEPTH // 2 - 1)
_ACCENTS = "\u0301\u0316"
_PRESSING = (
    "prepared citizen=dubov-kondrat action=confess",
    "rolled dice=1,1",
    "pressed citizen=dubov-kondrat",
)
_HAND = "result_cards = ["

WORST_CASES = {
    "dotted-key": Case(lambda: "x = {a" + ".a" * 200_000 + " = 1}"),
    "dotted-keys": Case(lambda: f"[t{_DOTS}]\n" + _lines(f"k{{}}{_DOTS}=1\n", KEYS // 25)),
    "tables": Case(lambda: _lines("[t{}]\n", KEYS)),
    "too-many-tables": Case(lambda: "a=[" + "{}," * (ROOM // 3) + "]"),
    "numbers": Case(lambda: "a=[" + "1," * VALUES + "]"),
    "dates": Case(lambda: "a=[" + "1940-01-01," * VALUES + "]"),
    "long-number": Case(lambda: "format = 0x" + "f" * ROOM),
    "long-key": Case(lambda: "k" * ROOM + "=1\n" + _sample("desk-1-death")),
    "comments": Case(lambda: "#\n" * VALUES + "\n" * (ROOM - 2 * VALUES)),
    "escapes": Case(lambda: 'a="' + "\\t" * (ROOM // 2) + '"'),
    "numbers-and-escapes": Case(
        lambda: "a=[" + "1," * VALUES + ']\nb="' + "\\t" * (ROOM // 2 - VALUES) + '"'
    ),
    "open-quotes": Case(lambda: 'a="' + '\\"' * (ROOM // 2)),
    "wrong-items": Case(lambda: _swapped("desk-1-death", _HAND, _HAND + "1," * VALUES)),
    "unknown-ids": Case(lambda: _swapped("desk-1-death", _HAND, _HAND + '"x",' * VALUES)),
    "accents": Case(lambda: _swapped("desk-1-death", _HAND, f'{_HAND}"{_ACCENTS * (ROOM // 4)}",')),
    "empty-story-lines": Case(
        lambda: _swapped(
            "inquiry-1-outside", "source = [", "source = [" + '"",' * (SMALL_ROOM - 1000)
        )
    ),
    "long-story": Case(
        lambda: _swapped("inquiry-1-outside", '"Rain.",', '"Rain.","",' * (VALUES // 2))
    ),
    "long-event": Case(
        lambda: _long_history(
            "inquiry-1-finished", "moved verb=go scene=a passages=" + "a," * 400_000 + "a"
        )
    ),
    "escaped-event": Case(
        lambda: _long_history("inquiry-1-finished", "missed verb=" + "%41" * MEGABYTE)
    ),
    "misses": Case(lambda: _long_history("inquiry-1-shipped", "missed verb=link")),
    "story-moves": _repeating("inquiry-1-finished", "moved"),
    "short-events": Case(lambda: _long_history("desk-1-death", "submitted")),
    "hesitation": _repeating("desk-1-mid-roll", "prepared"),
    "rolls": _repeating("desk-1-death", "prepared", "rolled", "resolved"),
    "pressure": _repeating("desk-1-death", "pressed"),
    "pressure-by-turns": Case(lambda: _long_history("desk-1-death", *_PRESSING)),
    "remarks": _repeating("desk-1-death", "said"),
    "chain-of-causes": Case(_chain_of_causes),
    "papers": _repeating("desk-1-finished", "attached", "secured"),
    "suspicion": _repeating("quarter-1-three-acts", "suspicion_rose"),
    "halt": _repeating("quarter-1-reward", "reputation_changed"),
    "long-morning": Case(_long_morning),
    "night": _repeating("mincity-1-finished", "acted"),
    "record": Case(lambda: "format=1\ndeeds=[" + "1," * VALUES + ']\nend.of="record"', read_record),
    "archive": Case(
        lambda: (
            "format=1\nunsealed=[]\nlessons=[]\nend.of='archive'\nmet=["
            + _lines('"{}",', VALUES)
            + "]"
        ),
        partial(read_stored, format=ARCHIVE, kind=Archive),
    ),
    "settings-keys": Case(lambda: _lines("k{}=1\n", SMALL_ROOM // 10), _settings),
    "settings-tables": Case(lambda: _lines("[a.k{0}]\n[b.k{0}]\n", CHANGED // 21), _settings),
    "settings-dots": Case(lambda: _lines("a.a.a.a.k{}=1\n", CHANGED // 15), _settings),
    "settings-short-dots": Case(lambda: _lines("keys.k{}=1\n", CHANGED // 12), _settings),
    "setup": Case(lambda: "roles=[" + "1," * (SMALL_ROOM // 2) + "]", _setup),
    "zones": Case(
        lambda: (
            "floors=9\nzones=[]\nunknown={}\nanchors=["
            + _lines('{{floor=1,kind="shop",width={}}},', SMALL_ROOM // 34)
            + "]"
        ),
        read_zones,
    ),
}
