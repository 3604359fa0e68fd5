"""Seeded damage to the sample saves, and all that a save must be able to do if it loads."""

import re
import tomllib
from functools import cache
from pathlib import Path
from random import Random

import tomli_w

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.replay.page import replay_page
from minterm.storage.saves.folder import read_game
from minterm.ui.export.markdown import pages_markdown
from minterm.ui.export.sharing import audit_as

SAMPLES = Path(__file__).parents[1] / "saves"
NUMBERS = (-1, 0, 1, 2, 3, 7, 99, 10**6, 2**62, -(2**62))
MOVES_TRIED = 12


def use(file, edition, random):
    """Opens, shows and plays a save, or audits and replays it. Only opening may refuse."""
    game = read_game(file, edition)
    try:
        _play(game, edition, random)
    except UnusableError as error:
        raise AssertionError(error) from error


def _play(game, edition, random):
    if hasattr(game, "notebook"):
        game.notebook()
    for _ in range(MOVES_TRIED):
        game.progress()
        assert game.view
        if game.over:
            audit_as("md", game)
            pages_markdown([replay_page(game)], edition.words)
            game.summary()
            return
        assert all(map(game.label, game.offers))
        assert not game.choose(random.choice(game.offers).id, text="").refusal


@cache
def _samples():
    return [(file.name, file.read_text()) for file in sorted(SAMPLES.glob("*.toml"))]


def damaged_save(seed):
    """What was done to which sample, and the bytes that came of it."""
    random = Random(seed)
    name, text = random.choice(_samples())
    if random.random() < 0.05:
        data, at = text.encode(), random.randrange(len(text))
        return f"{name}: bytes at {at}", data[:at] + random.randbytes(2) + data[at + 2 :]
    document = tomllib.loads(text)
    damage = random.choice((_change_a_value, _change_a_value, _change_an_event, _move_events))
    return f"{name}: {damage(document, random)}"[:200], tomli_w.dumps(document).encode()


def set_history(document, events):
    """`events` are lines without their numbers."""
    document["history"]["events"] = [f"{place} {event}" for place, event in enumerate(events)]
    document["end"]["events"] = len(events)


def history_of(document):
    return [line.partition(" ")[2] for line in document["history"]["events"]]


def _places(value, path=()):
    for key in value if isinstance(value, dict) else range(len(value)):
        if key != "history":
            yield (*path, key), value
            if isinstance(value[key], dict | list):
                yield from _places(value[key], (*path, key))


def _change_a_value(document, random):
    """Fields are drawn by name, so that the two hundred cards of a deck count as one."""
    fields = {}
    for path, parent in _places(document):
        name = next(part for part in reversed(path) if isinstance(part, str))
        fields.setdefault((path[0], name, type(path[-1])), []).append((path, parent))
    path, parent = random.choice(random.choice(list(fields.values())))
    old = parent[path[-1]]
    if random.random() < 0.1:
        del parent[path[-1]]
        return f"{path} removed"
    words = [p[at[-1]] for at, p in _places(document) if isinstance(p[at[-1]], str)]
    if isinstance(old, bool):
        new = not old
    elif isinstance(old, int):
        new = random.choice((*NUMBERS, old + 1, old - 1))
    elif isinstance(old, list):
        new = random.choice(([], old[::-1], old[1:], old * 2, old[:1] * 4900, [*old, words[-1]]))
    else:
        new = random.choice(({}, "", random.choice(words), random.choice(words)))
    parent[path[-1]] = new
    return f"{path} = {new}"


def _change_an_event(document, random):
    events = history_of(document)
    kinds = {}
    for place, event in enumerate(events):
        for detail in re.finditer(r"(\w+)=(\S*)", event):
            kinds.setdefault((event.split()[0], detail[1]), []).append((place, detail))
    if not kinds:
        return "nothing"
    place, detail = random.choice(random.choice(list(kinds.values())))
    others = re.findall(rf"\b{detail[1]}=(\S*)", " ".join(events))
    number = str(random.choice(NUMBERS))
    new = random.choice(
        (random.choice(others), random.choice(others), number, f"{number},{number}", "", "x")
    )
    events[place] = events[place].replace(detail[0], f"{detail[1]}={new}")
    set_history(document, events)
    return f"event {place} is {events[place]}"


def _move_events(document, random):
    """One is put in place of another, or repeated at the end. It may be another sample's."""
    events = history_of(document)
    source = random.choice((document, tomllib.loads(random.choice(_samples())[1])))
    event = random.choice(history_of(source) or ["submitted"])
    if events and random.random() < 0.5:
        events[place := random.randrange(len(events))] = event
    else:
        place = len(events)
        events += [event] * random.choice((1, 2, 50))
    set_history(document, events)
    return f"from {place}, {event}"
