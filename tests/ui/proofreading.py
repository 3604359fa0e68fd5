"""Plays a moment, keeps all that it shows, and finds what is wrong with a translation of it."""

import re
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field
from unittest.mock import patch

from textual import events

from minterm.ui.drawing.canvas import Canvas
from minterm.ui.keys import KEYMAP, YES_LETTER
from minterm.ui.scene import Scene
from scripts.scenes import app_at
from tests.ui.allowances import hints_excused, may_give_way
from tests.ui.pseudo_edition import read_back
from tests.ui.seated import play, screen_text

KEY_CAPS = {names[0] for names in KEYMAP.values() if len(names[0]) == 1} | {YES_LETTER}
MOST_PAGES = 30

_CHARACTERS = {"space": " ", "question_mark": "?", "full_stop": "."}
_PATH = re.compile(r"\S*/\S*\.(?:toml|story|md)\b|(?<!\S)[/~]\S*/\S+")
_CUT_SHORT = re.compile(r"[^\W\d]+…")
_OUTLINES = "│┃"


@dataclass
class Sight:
    """What is on show after one key: every page of it."""

    pages: list[str] = field(default_factory=list)
    blots: list[str] = field(default_factory=list)
    excused: Counter = field(default_factory=Counter)
    hints_excused: set[str] = field(default_factory=set)

    @property
    def hints(self):
        lines = (read_back(page).splitlines()[-1] for page in self.pages)
        return {hint for line in lines for hint in re.split(r"\s{2,}", line.strip())}

    def words_by_page(self):
        """A word that is cut short does not count."""
        return [words_in(_CUT_SHORT.sub("", page.rpartition("\n")[0])) for page in self.pages]


def words_in(text):
    return Counter(re.findall(r"[a-z]+|[0-9]+", read_back(text).lower()))


def latin_in(text):
    return set(re.findall(r"[A-Za-zÀ-ÖØ-öø-ÿ]+", _PATH.sub("", text))) - KEY_CAPS


def faults(english, translated):
    """Of the same sight in two editions."""
    found = [f"Latin: {word}" for word in sorted(latin_in("\n".join(translated.pages)))]
    found += sorted({*english.blots, *translated.blots})
    wanted = Counter()
    for page in english.words_by_page():
        wanted |= page  # what each page repeats is wanted once
    if lost := wanted - sum(translated.words_by_page(), translated.excused):
        found.append(f"lost: {' '.join(lost.elements())}")
    if lost := english.hints - translated.hints - translated.hints_excused:
        found.append(f"hints lost: {', '.join(sorted(lost))}")
    return found


def watch(moment, edition, size, home):
    """A sight for the moment's start, and one for each of its keys."""
    app, sights = app_at(moment, home, edition), []
    more = edition.words("reader.more")

    async def press(pilot, key):
        scene = app.screen
        with patch.object(scene, "redraw"):  # reading will paint it
            scene.on_key(events.Key(key, _CHARACTERS.get(key, key if len(key) == 1 else None)))
        # The pilot's own wait is slow, and is needed only for a change of screen.
        if scene._giving_way or app.screen is not scene:
            await pilot.pause()

    async def read(pilot):
        """From the top to the end, which keeps the editions in step however long each is."""
        sight = Sight()
        for bookmark in {"top_row", "sheet_at"} & vars(app.screen).keys():
            setattr(app.screen, bookmark, 0)
        while len(sight.pages) < MOST_PAGES:
            with _looking_on(sight.blots) as hints:
                app.screen.redraw()
            sight.hints_excused |= set(map(read_back, hints_excused(app.screen, hints)))
            sight.pages.append(screen_text(app))
            if len(sight.pages) == 1:
                sight.excused = words_in(" ".join(may_give_way(app.screen)))
            if more not in sight.pages[-1]:
                return sight
            await press(pilot, "pagedown")
        raise AssertionError(f"the pages never end:\n{sight.pages[-1]}")

    async def script(pilot):
        sights.append(await read(pilot))
        for key in moment.keys:
            await press(pilot, key)
            sights.append(await read(pilot))

    try:
        play(app, script, size)
    finally:
        if app.session:
            app.session.close()
    assert app.crash is None
    return sights


@contextmanager
def _looking_on(blots):
    """Notes each blot of a painting, and yields the hints that it meant to show."""
    write, paint_hints, hints = Canvas.write, Scene.paint_hints, []

    def noting_hints(scene, canvas, area, wanted, *args, **options):
        hints.extend(wanted)
        paint_hints(scene, canvas, area, wanted, *args, **options)

    def noting(canvas, x, y, text, pen, ground=None):
        if any(map(str.isalnum, text)) and (blot := _blot(canvas, x, y, text, ground)):
            blots.append(f"{blot}: {read_back(text).strip()}")
        return write(canvas, x, y, text, pen, ground)

    with (
        patch.object(Canvas, "write", noting),
        patch.object(Scene, "paint_hints", noting_hints),
        # What lies in the shadow of a sheet is not there to be read, and a longer sheet hides more.
        patch.object(Canvas, "shade", Canvas.wipe),
    ):
        yield hints


def _blot(canvas, x, y, text, ground):
    """A stamp or a tag has a ground of its own, and so may lie across the edge of a card."""
    if not (canvas.region.contains(x, y) and x + len(text.rstrip()) <= canvas.region.width):
        return "off the screen"
    for char, (under, pen, _) in zip(text, canvas.rows[y][x:], strict=False):
        if under.isalnum() and under != char:
            return "over other text"
        if not ground and (pen.is_edge or under in _OUTLINES):
            return "off its card"
    return None
